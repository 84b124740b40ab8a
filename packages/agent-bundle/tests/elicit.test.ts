import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { createHostHome, createProject, createSandbox, events, runHost } from 'agent-bundle/test';
import { accepted, askingPlugin } from './hosts/suites/elicit.ts';
import { openSession, until } from './hosts/suites/open-session.ts';

const head = `import { agent } from '@agent-bundle/runtime';\nimport { z } from 'zod';\n`;
const confirm = `return JSON.stringify(await (await agent()).elicit('Sure?', z.object({})));`;
const project = createProject(
  {
    ...askingPlugin,
    'src/mcp/office/tools/hasty.tsx': `${head}export const config = { description: 'Asks.', timeout: 2 };
      export default async () => { ${confirm} };`,
    'src/events/prompt/submit.tsx': `${head}export default async ({ event }) => { if (event.prompt === 'Ask.') ${confirm} };`,
  },
  { targets: ['claude', 'codex', 'gemini'] },
);
const sandbox = createSandbox();
let claude;

beforeAll(async () => {
  await project.build();
  claude = sandbox.plugin('claude', project.root);
});
afterAll(() => sandbox.close().then(project.remove));

const ask = async (elicit, plugin = claude) => JSON.parse((await plugin.call('office/ask', {}, { elicit })).text);
const answer = { stage: 'live', regions: ['us'] };

test("a tool gets the person's values, or learns how they refused", async () => {
  expect(await ask(answer)).toEqual(accepted);
  expect(await ask('decline')).toEqual({ available: true, action: 'decline' });
  expect(await ask(undefined)).toEqual({ available: true, action: 'cancel' });
});

test('it is unavailable where the host cannot ask, and in a hook', async () => {
  const reason = 'This host cannot show a form to the person.';
  expect(await ask(answer, sandbox.plugin('gemini', project.root))).toEqual({ available: false, reason });
  expect((await claude.fire(events.promptSubmit('Ask.'))).context).toMatch(/"available":false.*Only a tool/);
});

test('an answer that does not fit is asked for again, and fails the tool the third time', async () => {
  const messages = [];
  const mend = ({ message }) => ({ ...answer, tag: messages.push(message) > 1 ? 'v1' : 'latest' });
  expect(await ask(mend)).toEqual(accepted);
  expect(messages).toEqual([
    'Deploy where?',
    expect.stringMatching(/^Deploy where\?\n\nThat answer did not fit. tag: /),
  ]);
  const { isError, text } = await claude.call('office/ask', {}, { elicit: { stage: 'moon', regions: [] } });
  expect([isError, text]).toEqual([true, expect.stringContaining('did not fit the schema in 3 tries. stage: ')]);
});

test("the route's timeout and the caller's cancel each close the form", async () => {
  const args = [join(project.root, 'artifact/claude/runtime/mcp.cjs'), 'claude', 'office'];
  const client = new Client({ name: 'test', version: '0' }, { capabilities: { elicitation: {} } });
  const forms = [];
  client.setRequestHandler(ElicitRequestSchema, (_request, { signal }) => new Promise(() => forms.push(signal)));
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: sandbox.env, cwd: sandbox.repo }),
  );
  onTestFinished(() => client.close());

  const caller = new AbortController();
  client.callTool({ name: 'ask' }, undefined, { signal: caller.signal }).catch(() => {});
  await until(() => forms.length === 1);
  caller.abort();
  await until(() => forms[0].aborted);
  expect((await client.callTool({ name: 'hasty' })).content[0].text).toContain('It timed out after 2 s.');
  await until(() => forms.every(({ aborted }) => aborted));
}, 90_000);

test('invoke answers for the person, and the build names the host that cannot ask', async () => {
  const { stdout } = await project.cli('invoke', 'office/ask', '--host=claude', `--elicit=${JSON.stringify(answer)}`);
  expect(stdout).toMatch(/asked +Deploy where\?\n +text +.*"stage":"live"/);
  expect((await project.cli('invoke', 'office/ask', '--elicit=yes')).stderr).toContain('must be decline, cancel, or');
  expect((await project.cli('build')).stdout).toMatch(/Gemini CLI cannot take everything:\n +elicit: /);
  expect(readFileSync(join(project.root, 'artifact/claude/runtime/libraries.cjs'), 'utf8')).toContain(
    'cannot make a form',
  );
}, 60_000);

describe('real hosts', () => {
  let home;
  const [cwd, steps] = [sandbox.repo, [{ mcp: 'office/ask' }]];
  beforeAll(async () => {
    home = await createHostHome({ hosts: ['claude', 'codex'] });
    for (const host of ['claude', 'codex']) await home.install(host, join(project.root, 'artifact', host));
  }, 60_000);
  afterAll(() => home.close());

  test.each(['claude', 'codex'])(
    'a headless %s accepts nothing',
    async (host) => {
      expect((await runHost(host, { home, cwd, steps })).steps[0].result).toMatch(
        /available\W+true\W+action\W+(cancel|decline)/,
      );
    },
    60_000,
  );

  test.each([
    [
      'claude',
      ({ request }) => request?.subtype === 'elicitation',
      ({ request_id }) => ({
        type: 'control_response',
        response: { subtype: 'success', request_id, response: { action: 'accept', content: answer } },
      }),
    ],
    [
      // It speaks the revision that has no lists.
      'codex',
      ({ method, params }) => method === 'mcpServer/elicitation/request' && params.message === 'Deploy where?',
      ({ id }) => ({ id, result: { action: 'accept', content: { stage: 'live', 'regions[us]': true } } }),
    ],
  ])(
    '%s shows the form, and the tool gets the answer',
    async (host, isForm, reply) => {
      const session = await openSession(home, host, { cwd, steps });
      if (host === 'codex') {
        await until(() => session.output.stdout.includes('Allow the office MCP server'));
        session.send({ id: 0, result: { action: 'accept', content: {} } });
      }
      const form = () =>
        session.output.stdout
          .split('\n')
          .slice(0, -1)
          .map((line) => JSON.parse(line))
          .find(isForm);
      await until(form, () => session.output.stdout.slice(-1500));
      expect(JSON.stringify(form())).toContain(host === 'codex' ? '"regions[eu]"' : '"enum":["eu","us"]');
      session.send(reply(form()));
      await until(() => session.transcript().steps[0].result);
      expect(session.transcript().steps[0].result.replaceAll('\\', '')).toContain(JSON.stringify(accepted));
      session.input.end();
    },
    90_000,
  );
});
