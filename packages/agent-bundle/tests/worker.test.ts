import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@rstest/core';
import { createSandbox, events } from 'agent-bundle/test';
import { createProbe, denied, eventually, probeFiles, shell } from './probe.ts';

const project = createProbe();
beforeAll(() => project.build());
afterAll(() => project.remove());

let sandbox;
let plugin;
beforeEach(() => {
  sandbox = createSandbox();
  plugin = sandbox.plugin('claude', project.root);
});
afterEach(() => sandbox.close());

const logFile = () => join(sandbox.home, '.agent-bundle/scratch/log');
const log = () => readFileSync(logFile(), 'utf8');
const starts = () => log().match(/worker \d+ started/g).length;
const pidsOf = (role) => sandbox.processes().flatMap((found) => (found.role === role ? [found.pid] : []));

async function warmWorker() {
  expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
  return sandbox.workers()[0];
}

async function killWorker({ pid }) {
  process.kill(pid, 'SIGKILL');
  await eventually(() => sandbox.processes()).toEqual([]);
}

test('one worker and one renderer serve hook after hook, and its pipes close while they live', async () => {
  const { pid } = await warmWorker();
  const [renderer] = pidsOf('renderer');
  await eventually(() => existsSync(join(sandbox.home, '.agent-bundle/.node'))).toBe(true);
  expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
  expect([pidsOf('dispatcher'), pidsOf('renderer')]).toEqual([[pid], [renderer]]);
  expect(await sandbox.plugin('codex', project.root).fire(shell('x'))).toMatchObject(denied('one'));
  expect(starts()).toBe(1);
});

test("rendering does not load Node's fetch stack, which would cost more than the rest of a start", async () => {
  await warmWorker();
  const { context } = await plugin.fire(shell('modules'));
  expect(context).toContain('NativeModule net');
  expect(context).not.toContain('undici');
});

test('a deaf worker is replaced, and leaves when it wakes', async () => {
  const deaf = await warmWorker();
  process.kill(deaf.pid, 'SIGSTOP');
  try {
    expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
    expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
    expect(starts()).toBe(2);
  } finally {
    process.kill(deaf.pid, 'SIGCONT');
  }
  await eventually(() => pidsOf('dispatcher')).toEqual([sandbox.workers()[0].pid]);
});

test('20 hooks on a stale endpoint start one worker, and a stranger on the old port sees no payload', async () => {
  const old = await warmWorker();
  await killWorker(old);
  let heard = '';
  const stranger = createServer((socket) => {
    socket.on('error', () => {}).on('data', (chunk) => (heard += chunk));
    socket.write('AAAAAAAAAAAAAAAAAAAAAA nonce\n');
  });
  await once(stranger.listen(old.port, '127.0.0.1'), 'listening');
  const answers = await Promise.all(Array.from({ length: 20 }, () => plugin.fire(shell('private'))));
  stranger.close();
  for (const answer of answers) expect(answer).toMatchObject(denied('one'));
  expect(starts()).toBe(2);
  // The secret, and what the launcher says of its umask and limits.
  expect(heard).toMatch(/^([\w-]{22}(\?(\d|\s|\.|unlimited)*)?)+$/);
});

test('a process that has the old pid is neither trusted nor killed', async () => {
  const old = await warmWorker();
  await killWorker(old);
  const bystander = spawn('sleep', ['100']);
  const endpoint = join(old.folder, 'endpoint');
  writeFileSync(endpoint, readFileSync(endpoint, 'utf8').replace(/\d+\n/, `${bystander.pid}\n`));
  expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
  bystander.kill('SIGUSR2');
  expect(await once(bystander, 'exit')).toEqual([null, 'SIGUSR2']);
});

test('a rebuild runs on the next hook, and two builds in turn start two workers', async () => {
  const other = createProbe();
  await other.build();
  const second = sandbox.plugin('claude', other.root);
  expect(await second.fire(shell('x'))).toMatchObject(denied('one'));
  other.write(probeFiles('two'));
  await other.build();
  for (let turn = 0; turn < 50; turn++) {
    expect(await second.fire(shell('x'))).toMatchObject(denied('two'));
    expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
  }
  expect(starts()).toBe(2);
  other.remove();
});

test('deleting the directory that started the worker breaks no other, and making it again works', async () => {
  const cwd = join(sandbox.path, 'first');
  mkdirSync(cwd);
  expect((await plugin.fire(shell('ls'), { cwd })).context).toBe('[]');
  rmSync(cwd, { recursive: true });
  expect((await plugin.fire(shell('ls'))).context).toBe('[".git"]');
  mkdirSync(join(cwd, 'new'), { recursive: true });
  expect((await plugin.fire(shell('ls'), { cwd })).context).toBe('["new"]');
  expect(starts()).toBe(1);
});

test('a killed worker blocks the call in hand, and leaves no renderer or child behind', async () => {
  const worker = await warmWorker();
  const answer = plugin.fire(shell('spin'));
  await eventually(() => existsSync(join(sandbox.repo, 'spinning'))).toBe(true);
  expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
  await killWorker(worker);
  expect(await answer).toMatchObject({
    ...denied('Its worker stopped'),
    message: expect.stringContaining('switch it off'),
  });
  expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
});

test('a worker that stalls in the middle of a large payload is given up on by the launcher', async () => {
  const worker = await warmWorker();
  const { launches, payload } = plugin.prepare(events.permissionRequest({ shell: 'x'.repeat(20e6) }));
  const [{ argv, cwd, env }] = launches;
  const launcher = spawn(argv[0], argv.slice(1), { cwd, env });
  // More than a pipe holds, so the launcher is past its handshake when this write ends.
  await new Promise((resolve) => launcher.stdin.write(payload.slice(0, 1e6), resolve));
  process.kill(worker.pid, 'SIGSTOP');
  launcher.stdin.end(payload.slice(1e6));
  try {
    const [[output]] = await Promise.all([
      once(launcher.stdout, 'data'),
      once(launcher, 'close', { signal: AbortSignal.timeout(20_000) }),
    ]);
    expect(JSON.parse(output).hookSpecificOutput.decision.behavior).toBe('deny');
  } finally {
    process.kill(worker.pid, 'SIGCONT');
  }
});

test.each(['spin', 'wait'])('a route that does nothing but %s is stopped, and the next route runs', async (prompt) => {
  await warmWorker();
  const [renderer] = pidsOf('renderer');
  expect(await plugin.fire(events.promptSubmit(prompt))).toMatchObject({
    context: 'the next route',
    message: expect.stringMatching(/a-slow\.tsx: It timed out after 2 s/),
  });
  await eventually(() => pidsOf('renderer')).not.toContain(renderer);
  expect(existsSync(join(sandbox.repo, 'aborted'))).toBe(prompt === 'wait');
});

test.each([
  ['exit', 'Its process exited'],
  ['uncaught', 'from a timer (at src/events/tool/before.tsx:'],
])('a route that ends in %s blocks its own call only', async (command, cause) => {
  expect(await plugin.fire(shell(command))).toMatchObject(denied(cause));
  expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
});

test('what routes print goes to a bounded log, and not into the answer', async () => {
  const answer = await plugin.fire(shell('noise'));
  expect(answer).toMatchObject({ ...denied('one'), stderr: '' });
  for (const place of ['at import', 'in a route', 'by raw write', 'from a child'])
    expect(log()).toContain(`noise ${place}`);
  await plugin.fire(shell('flood'));
  await eventually(() => statSync(logFile()).size).toBeLessThan(1e6);
});

test('a client that can read the secret but not write beside it is refused, and a wrong secret learns nothing', async () => {
  const { folder, port } = await warmWorker();
  const [, hello] = readFileSync(join(folder, 'endpoint'), 'utf8').split(' ');
  async function talk(greeting) {
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    let heard = '';
    socket.write(`${greeting}\n`);
    socket.on('data', (chunk) => {
      heard += chunk;
      socket.write(`claude\0PreToolUse\0${plugin.root}\0/\0key\0{}${heard.split(/\s/)[1]}`);
    });
    await new Promise((resolve) => socket.on('close', resolve));
    return heard;
  }
  expect(await talk('A'.repeat(22))).toBe('');
  expect(await talk(hello)).toMatch(/^[\w-]+ [\w-]+\n$/);
  expect(statSync(folder).mode & 0o077).toBe(0);
  expect(statSync(join(folder, 'endpoint')).mode & 0o077).toBe(0);
});

test('a crowd of silent connections learns nothing, is thinned out, and holds up no hook', async () => {
  const { port } = await warmWorker();
  const heard = [];
  const crowd = Array.from({ length: 400 }, () =>
    connect(port, '127.0.0.1')
      .on('error', () => {})
      .on('data', (chunk) => heard.push(chunk)),
  );
  await eventually(() => crowd.filter(({ destroyed }) => !destroyed).length).toBeLessThanOrEqual(256);
  expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
  for (const socket of crowd) socket.destroy();
  expect([heard, starts()]).toEqual([[], 1]);
});

test('a worker whose folder is removed exits', async () => {
  rmSync((await warmWorker()).folder, { recursive: true });
  await eventually(() => sandbox.processes()).toEqual([]);
});

test('with the worker off, nothing is left running or lying about', async () => {
  expect(await plugin.fire(shell('x'), { env: { AGENT_BUNDLE_WORKER: 'off' } })).toMatchObject(denied('one'));
  await eventually(() => sandbox.processes()).toEqual([]);
  expect(readdirSync(join(sandbox.home, '.agent-bundle/scratch/run'))).toEqual([]);
});
