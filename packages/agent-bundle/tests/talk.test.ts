import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hostNames } from '@agent-bundle/hosts';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';
import { linkPrograms } from '../src/test/host/programs.ts';
import { eventually } from './probe.ts';

// `transcript` and `model` in a built plugin. The real hosts are in hosts/suites/talk.ts.

const project = createProject(
  {
    'src/talk.ts': `import { agent } from '@agent-bundle/runtime';
      import { z } from 'zod/mini';
      const schema = z.object({ risky: z.boolean() });
      export async function talk(what) {
        const { transcript, model } = await agent();
        const ways = {
          read: async () => [await transcript.messages({ last: 2 }), await transcript.usage()],
          has: async () => [transcript, model],
          ask: () => model.ask('Well?', { model: 'small' }),
          judge: () => model.ask('Risky?', { schema }),
          leave: () => void model.ask('Well?').catch(() => {}) ?? new Promise((done) => setTimeout(done, 500, 'left')),
          die: () => (process.getBuiltinModule('fs').writeFileSync(process.env.HOME + '/renderer', String(process.pid)), model.ask('Well?')),
        };
        return JSON.stringify(await ways[what]().catch((error) => error.message));
      }`,
    'src/events/tool/after.ts': `import { talk } from '../../talk.ts';
      export const config = { timeout: 60 };
      export default ({ event }) => talk(event.tool.command);`,
    'src/events/session/start.ts': `import { talk } from '../../talk.ts';
      export const config = { timeout: 3 };
      export default () => talk('ask');`,
    'src/mcp/talk/tools/do.ts': `import { z } from 'zod';
      import { talk } from '../../../talk.ts';
      export const config = { description: 'Talks.' };
      export const inputSchema = z.object({ what: z.string() });
      export default ({ input }) => talk(input.what);`,
  },
  { targets: hostNames },
);
const sandbox = createSandbox();
beforeAll(project.build);
afterAll(() => sandbox.close().finally(project.remove));

const doing = (what) => events.toolAfter({ shell: what });
const fire = async (plugin, what, caller) => JSON.parse((await plugin.fire(doing(what), caller)).context);
const transcript = [
  { role: 'user', text: 'Hello.' },
  { role: 'tool', text: 'ok', tool: 'Bash' },
  { role: 'assistant', text: 'Done.' },
];

describe('a simulated host', () => {
  test.each(['claude', 'copilot', 'pi'])('gives each agent the conversation of its caller: %s', async (host) => {
    const plugin = sandbox.plugin(host, project.root);
    const usage = { tokens: 9, contextWindow: 10 };
    expect(await fire(plugin, 'read', { transcript, usage })).toEqual([transcript.slice(1), usage]);
    expect(await fire(plugin, 'read', { session: 'other' })).toEqual([[], { tokens: 0 }]);
  });

  test("gives a tool the subagent's own", async () => {
    const caller = { agent: 'child', parent: null, transcript: transcript.slice(0, 1) };
    const { text } = await sandbox.plugin('claude', project.root).call('talk/do', { what: 'read' }, caller);
    expect(JSON.parse(text)[0]).toEqual(caller.transcript);
  });

  test('answers only as scripted, and records the questions', async () => {
    const plugin = sandbox.plugin('claude', project.root);
    expect(await fire(plugin, 'ask')).toContain('no answer was scripted');
    expect(await fire(plugin, 'ask', { answers: ['Fine.'] })).toBe('Fine.');
    expect(plugin.questions().at(-1)).toEqual({ text: 'Well?', model: 'small' });
  });

  test.each([
    [{ risky: true, more: 1 }, { risky: true }],
    ['Here [1] it is: {"risky": false}. Done.', { risky: false }],
    ['{a}\r\n```json\r\n{"risky": true}\r\n```', { risky: true }],
    ['{"risky": "yes"}', expect.stringMatching(/does not fit its schema. risky: .*AB2031/)],
    ['I cannot say.', expect.stringContaining('does not fit its schema')],
  ])('has the answer %j checked against the schema', async (answer, value) => {
    const plugin = sandbox.plugin('claude', project.root);
    expect(await fire(plugin, 'judge', { answers: [answer] })).toEqual(value);
    expect(plugin.questions().at(-1).text).toContain('"risky":{"type":"boolean"}');
  });

  test('says why it has neither', async () => {
    const call = async (what) =>
      JSON.parse((await sandbox.plugin('portable', project.root).call('talk/do', { what })).text);
    const missing = { available: false, reason: 'The standard does not say which client runs a plugin.' };
    expect(await call('has')).toEqual([missing, missing]);
    expect(await call('read')).toContain(missing.reason);
  });

  test('takes both from the options of invoke', async () => {
    const invoke = async (what, ...options) => {
      const { stdout } = await project.cli(
        'invoke',
        'tool/after',
        '--shell',
        what,
        '--host=codex',
        '--json',
        ...options,
      );
      return JSON.parse(JSON.parse(stdout)[0].hook.context);
    };
    expect((await invoke('read', '--transcript', 'user: Hello.\ntool Bash: ok\nassistant: Done.'))[0]).toEqual(
      transcript.slice(1),
    );
    expect(await invoke('ask', '--answer', 'Fine.')).toBe('Fine.');
  });

  test('reads under invoke the file that the payload names', async () => {
    const file = join(sandbox.path, 'named.jsonl');
    writeFileSync(file, JSON.stringify({ type: 'user', uuid: 'a', message: { content: 'From a file.' } }));
    const event = JSON.stringify({ tool: { shell: 'read' }, native: { transcript_path: file } });
    const { stdout } = await project.cli('invoke', 'tool/after', event, '--host=claude', '--json');
    expect(JSON.parse(stdout)[0].hook.context).toContain('From a file.');
  });
});

describe('a host that never answers', () => {
  const bin = join(sandbox.path, 'bin');
  const own = createSandbox({ env: { PATH: bin } });
  const marks = join(own.home, 'started');
  const isAlive = (pid) => existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const started = () => readFileSync(marks, 'utf8').split(/\s+/).filter(Boolean);
  const claude = () => (writeFileSync(marks, ''), own.plugin('claude', project.root));
  beforeAll(() => {
    linkPrograms(bin, [], '.');
    writeFileSync(join(bin, 'claude'), '#!/bin/sh\nsleep 300 &\necho $$ $! >> "$HOME/started"\nwait\n');
    chmodSync(join(bin, 'claude'), 0o755);
  });
  afterAll(own.close);

  test('is not available if PATH lacks it', async () => {
    const [, model] = await fire(own.plugin('codex', project.root), 'has');
    expect(model).toEqual({ available: false, reason: expect.stringContaining('"codex", and PATH has none') });
  });

  test.runIf(process.platform === 'linux').each([
    ["at the route's deadline", (plugin) => plugin.fire(events.sessionStart())],
    ['with a request that did not wait for it', (plugin) => plugin.fire(doing('leave'))],
    [
      'with a renderer that is killed',
      async (plugin) => {
        const fired = plugin.fire(doing('die'));
        await eventually(() => started().length).toBe(2);
        process.kill(Number(readFileSync(join(own.home, 'renderer'), 'utf8')), 'SIGKILL');
        await fired;
      },
    ],
  ])('ends %s, and so do its children', async (_when, act) => {
    await act(claude());
    expect(started()).toHaveLength(2);
    await eventually(() => started().filter(isAlive)).toEqual([]);
  });
});

test('a hook inside a question runs no route', async () => {
  const plugin = sandbox.plugin('claude', project.root);
  expect(await plugin.fire(doing('has'), { env: { AGENT_BUNDLE_CALLERS: '*' } })).toMatchObject({
    code: 0,
    stdout: '',
  });
});
