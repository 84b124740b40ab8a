import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { runDev } from './dev.ts';

let dev, address, authorization;
beforeAll(async () => {
  dev = await runDev({
    'src/events/permission/request.tsx': `import { homedir } from 'node:os';
      import { Agent } from '@agent-bundle/runtime';
      export const config = { targets: ['claude'], tools: ['read'], paths: ['~/.aws'] };
      export default () => <Agent.Deny>Keys of {homedir()}</Agent.Deny>;`,
  });
  address = new URL(dev.url);
  authorization = `Bearer ${address.hash.slice('#token='.length)}`;
});
afterAll(() => dev.close());

async function send(path, headers = {}, body = '{}') {
  const method = path.startsWith('/api') ? 'POST' : 'GET';
  const sent = request({ host: address.hostname, port: address.port, path, method, headers, agent: false });
  const [response] = await once(sent.end(method === 'POST' ? body : undefined), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test.each([
  'feed',
  'simulate',
  'call',
  'progress',
  'drafts',
  'reset',
  'stores',
  'revision',
  'notices',
  'noticeStatuses',
])('%s needs the token', async (name) => {
  expect((await send(`/api/${name}`)).status).toBe(401);
  expect((await send(`/api/${name}`, { authorization: `${authorization}x` })).status).toBe(401);
});

test('another Host or Origin is refused, even with the token', async () => {
  expect(address.hostname).toBe('127.0.0.1');
  expect((await send('/api/stores', { authorization, origin: address.origin })).status).toBe(200);
  const others = [
    { host: `elsewhere.invalid:${address.port}` },
    { host: '127.0.0.1:1' },
    { origin: 'http://elsewhere.invalid' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ];
  for (const path of ['/', '/api/stores']) {
    for (const headers of others) expect((await send(path, { authorization, ...headers })).status).toBe(403);
  }
});

test('the page holds nothing of the project, and no other file is served', async () => {
  const page = await send('/');
  expect(page.headers['content-security-policy']).toContain("default-src 'none'");
  expect(page.body).not.toContain('teammate');
  for (const path of ['/../server.js', '/api/constructor'])
    expect((await send(path, { authorization })).status).toBe(404);
});

test('a bad request is refused with its cause', async () => {
  const ask = (name, body, headers) => send(`/api/${name}`, { authorization, ...headers }, JSON.stringify(body));
  expect(await ask('notices', { location: dev.sandbox.path })).toMatchObject({
    status: 400,
    body: 'The plugin has no such store.',
  });
  expect((await ask('simulate', { event: { name: 'stop' }, caller: { cwd: 'missing' } })).body).toContain(
    'There is no folder',
  );
  expect((await ask('stores', {}, { 'content-length': 9 * 2 ** 20 })).status).toBe(413);
  expect((await send('/api/stores', { authorization }, '{')).status).toBe(400);
});

test("a simulated route sees the person's home, in which nothing is kept", async () => {
  const { home } = dev.sandbox;
  const event = { name: 'permission/request', tool: { read: `${home}/.aws/config` } };
  const { body } = await send('/api/simulate', { authorization }, JSON.stringify({ event, caller: { cwd: '' } }));
  expect(JSON.parse(body).answers[0].result.decision).toEqual({ kind: 'deny', reason: `Keys of ${home}` });
  expect(existsSync(`${home}/.agent-bundle`)).toBe(false);
});

test('invoke, like a form, does not run a tool that a guard denies', async () => {
  const { code, stdout } = await dev.project.cli('invoke', 'team/tell', '{"to":"a","text":"password"}', '--host=codex');
  expect([code, stdout]).toEqual([0, expect.stringMatching(/deny +No secrets\./)]);
  expect(stdout).not.toContain('Told');
});

test('a port that is taken is an error', async () => {
  const { code, stderr } = await dev.project.cli('dev', '--port', address.port);
  expect(code).toBe(1);
  expect(stderr).toContain(`error AB3006  Port ${address.port} is in use.\n  Choose another`);
});

test('stopping dev removes the scratch stores', async () => {
  const body = { event: { name: 'prompt/submit', prompt: 'Hello.' }, caller: { cwd: '' } };
  expect((await send('/api/simulate', { authorization }, JSON.stringify(body))).body).toContain('This is note 1.');
  expect(readdirSync(dev.temporary)).not.toEqual([]);
  expect(await dev.stop()).toBe(0);
  expect(readdirSync(dev.temporary)).toEqual([]);
});

test('so does the end of whatever reads its output', async () => {
  const piped = await runDev();
  try {
    expect(readdirSync(piped.temporary)).not.toEqual([]);
    piped.output.destroy();
    piped.project.write({ 'src/events/session/end.tsx': 'export default () => null;' });
    await piped.exited;
    expect(readdirSync(piped.temporary)).toEqual([]);
  } finally {
    await piped.close();
  }
});
