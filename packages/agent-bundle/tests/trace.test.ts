import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';
import { followTrace } from '@agent-bundle/runtime/client';
import { createTraceModel } from '../src/trace/model.ts';

const imports = `import { Agent, agent } from '@agent-bundle/runtime';\n`;
const project = createProject(
  {
    'src/events/tool/before.tsx': `${imports}
      export const config = { rewrites: true };
      export default async ({ event: { tool } }) => {
        if (tool.kind === 'edit') return <Agent.Rewrite input={{ file_path: '.env.local' }} />;
        if (tool.command === 'throw') throw new Error('kaput');
        if (tool.command === 'leak') return <Agent.Deny>No: {process.env.DEPLOY_TOKEN} {(await agent()).settings.pin}</Agent.Deny>;
        if (tool.command === 'tell') await (await agent()).notices.publish({ recipient: { actorId: 'codex:s' }, content: 'Hello.' });
        return null;
      };`,
    'src/events/tool/after.tsx': `export const config = { tools: ['shell'] }; export default () => null;`,
    'src/events/session/start.tsx': `export default () => 'Welcome.';`,
    'src/events/prompt/submit.tsx': `export default () => null;`,
    'src/mcp/notes/tools/echo.tsx': `import { z } from 'zod';
      export const config = { description: 'Echoes.' };
      export const inputSchema = z.object({ text: z.string() });
      export default ({ input }) => 'Echo: ' + input.text;`,
  },
  {
    targets: ['claude', 'codex', 'gemini'],
    notices: true,
    settings: { pin: { type: 'string', description: 'A PIN.', secret: true } },
  },
);

let sandbox, model, follower, workers, claude, held;
const entries = () => Array.from({ length: model.end }, (_, position) => model.at(position));
const seen = (kind) => expect.poll(() => entries().filter((entry) => entry.kind === kind), { timeout: 30_000 });

beforeAll(() => project.build());
afterAll(() => project.remove());
beforeEach(() => {
  sandbox = createSandbox({ env: { DEPLOY_TOKEN: 'hunter2', SCRATCH_PIN: 'z9' } });
  claude = sandbox.plugin('claude', project.root);
  [model, workers, held] = [createTraceModel(), [], undefined];
  follower = followTrace({
    plugin: 'scratch',
    home: sandbox.home,
    onEntries: (batch) => (batch.forEach(model.put), held),
    onWorkers: (now) => (workers = now),
  });
});
afterEach(() => (follower.close(), sandbox.close()));

test('a conversation is traced with its actors, timings and revisions', async () => {
  const call = { agent: 'helper', parent: null, callId: 'call-1' };
  await claude.fire(events.sessionStart());
  await claude.fire(events.promptSubmit('Go.'));
  await claude.fire(events.toolBefore({ shell: 'tell' }), call);
  await seen('tool').toMatchObject([{ state: 'running', text: 'tell', host: 'claude' }]);
  await seen('notice').toMatchObject([{ state: 'pending', text: 'Hello.', actor: { id: 'claude:session-1:helper' } }]);

  await claude.fire(events.toolAfter({ shell: 'tell' }), call);
  await sandbox.plugin('codex', project.root).fire(events.promptSubmit('And you.'), { session: 's' });
  await seen('notice').toMatchObject([{ state: 'attempted', deliveredTo: ['codex:s'] }]);
  const timings = ['before', 'after'].map((name) => ({
    routes: [{ file: `src/events/tool/${name}.tsx`, ms: expect.any(Number) }],
  }));
  await seen('tool').toMatchObject([{ state: 'done', timings }]);
  await seen('session').toMatchObject([{ event: 'session/start', text: 'startup' }]);
  await seen('prompt').toMatchObject([{ text: 'Go.' }, { text: 'And you.' }]);
  await seen('context').toMatchObject([{ text: 'Welcome.' }, { text: expect.stringContaining('Hello.') }]);
  expect(model.actors().map(({ id, depth }) => [id, depth])).toEqual([
    ['claude:session-1', 0],
    ['claude:session-1:helper', 1],
    ['codex:s', 0],
  ]);

  await claude.fire(events.toolBefore({ shell: 'throw' }));
  await seen('error').toMatchObject([{ where: 'src/events/tool/before.tsx', text: expect.stringContaining('kaput') }]);
  await seen('decision').toMatchObject([{ decision: 'deny' }]);
});

test.each(['claude', 'codex', 'gemini'])("on %s, each call of the plugin's own tool is one entry", async (host) => {
  const plugin = sandbox.plugin(host, project.root);
  for (const text of ['hi', 'hi']) await plugin.call('notes/echo', { text });
  const timings = [{ event: 'tool/before' }, { event: 'mcp' }];
  const call = { name: 'notes/echo', state: 'done', output: 'Echo: hi', timings };
  await seen('tool').toMatchObject([call, call]);
});

test('secrets, file contents and tool output stay out of the trace, and the trace off the disk', async () => {
  await claude.fire(events.toolBefore({ write: '.env', content: 'private-content' }));
  await claude.fire(events.toolAfter({ shell: 'unique-command' }, { output: 'private-output' }));
  await claude.fire(events.toolBefore({ shell: 'leak' }));
  await seen('decision').toMatchObject([{ decision: 'rewrite' }, { text: 'No: ${DEPLOY_TOKEN} ${SCRATCH_PIN}' }]);
  await seen('tool').toMatchObject([{ text: '.env' }, { text: 'unique-command' }, { state: 'denied' }]);
  expect(JSON.stringify(entries())).not.toMatch(/hunter2|private-/);
  const files = readdirSync(sandbox.home, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  expect(files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join()).not.toContain(
    'unique-command',
  );
});

test('hooks go on while a viewer is stopped, and it then catches up', async () => {
  let resume;
  held = new Promise((resolve) => (resume = resolve));
  await claude.fire(events.promptSubmit('First.'));
  await seen('prompt').toHaveLength(1);
  await claude.fire(events.toolBefore({ shell: 'ls' }), { callId: 'c' });
  await claude.fire(events.toolAfter({ shell: 'ls' }), { callId: 'c' });
  expect(model.version).toBe(1);
  resume();
  await seen('tool').toMatchObject([{ state: 'done' }]);
});

test('a follower starts no worker, keeps none alive, and follows a call into the next', async () => {
  expect(readdirSync(sandbox.home)).toEqual([]);
  await claude.fire(events.toolBefore({ shell: 'ls' }), { callId: 'c' });
  await seen('tool').toMatchObject([{ state: 'running' }]);
  const [{ folder, pid }] = sandbox.workers();
  expect(workers).toMatchObject([{ pid }]);
  rmSync(join(folder, 'endpoint'));
  await expect.poll(() => workers, { timeout: 30_000 }).toEqual([]);

  await claude.fire(events.toolAfter({ shell: 'ls' }), { callId: 'c' });
  await seen('tool').toMatchObject([{ state: 'done' }]);
});
