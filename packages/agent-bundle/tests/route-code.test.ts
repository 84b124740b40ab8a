import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const project = createProject(
  {
    'src/events/session/start.ts': [
      `import { readFile } from 'node:fs/promises';`,
      `import { z } from 'zod';`,
      `import { imported, lengthOf } from '../../length.ts';`,
      `export default async function Start({ event }: any) {`,
      `  if (event.source === 'library') z.string().parse(1);`,
      `  if (event.source === 'module') return lengthOf(event.missing);`,
      `  if (event.source === 'system') await readFile('missing');`,
      `  if (event.source === 'text') throw 'only text';`,
      `  if (event.source === 'shadow') return [{ env: 'its own' }].map((process) => process.env);`,
      `  class NotFound extends Error { name = this.constructor.name; }`,
      `  if (event.source === 'class') return new NotFound().name;`,
      `  const { NODE_ENV } = process.env;`,
      `  return [process.env.NODE_ENV, process.env['NODE_ENV'], NODE_ENV, process.env.NODE_ENV === 'production', imported()].join();`,
      `}`,
    ].join('\n'),
    'src/length.ts': `import process from 'node:process';
      export const lengthOf = (text: string) => text.length;
      export const imported = () => process.env.NODE_ENV;`,
    'src/events/tool/before/node_modules.tsx': `import { Agent, useAgent } from '@agent-bundle/runtime';
      import { setTimeout as sleep } from 'node:timers/promises';
      export const config = { tools: ['shell'], timeout: 1 };
      async function* Returns() { yield null; return <Agent.Deny>Returned.</Agent.Deny>; }
      async function* Polls() { const { signal } = useAgent(); yield <b />; while (!signal.aborted) await sleep(10); }
      export default function* ({ event: { tool } }) {
        if (tool.command === 'throw') throw new Error('Thrown.');
        return { async: <Returns />, sync: <Agent.Deny>Returned.</Agent.Deny>, poll: <Polls /> }[tool.command];
      }`,
    'src/events/compact/after.ts': `export default () => 'after the compaction';`,
    'src/events/notification.ts': `export default () => 'after the notification';`,
    'src/events/permission/request.ts': `export default () => 'after the permission';`,
  },
  { targets: ['claude'] },
);
const sandbox = createSandbox({ env: { NODE_ENV: 'staging' } });
beforeAll(() => project.build());
afterAll(() => sandbox.close().finally(project.remove));

const fire = (event) => sandbox.plugin('claude', project.root).fire(event);

test.each([
  ['library', '(at src/events/session/start.ts:5)'],
  ['module', '(at src/length.ts:2)'],
  ['system', '(at src/events/session/start.ts:7)'],
  ['text', 'src/events/session/start.ts: only text'],
])("an error from a %s is placed at the author's nearest line", async (source, ending) => {
  const { message } = await fire(events.sessionStart(source));
  expect(message).toContain(`${ending}\nMend that cause, or tell the plugin's author. (AB2001)`);
});

test.each([
  ['async', 'Returned.'],
  ['sync', 'Returned.'],
  ['poll', 'It timed out after 1 s.'],
  ['throw', 'Thrown. (at src/events/tool/before/node_modules.tsx:7)'],
])('a generator is read to its end, or stopped at its deadline: %s', async (shell, reason) => {
  expect((await fire(events.toolBefore({ shell }))).decision.reason).toContain(reason);
});

test('a project works wherever it lies, even below a node_modules', async () => {
  const copy = join(sandbox.path, 'node_modules/plugin');
  cpSync(project.root, copy, { recursive: true, verbatimSymlinks: true });
  expect((await project.cli('build', '--root', copy)).code).toBe(0);
  expect((await sandbox.plugin('claude', copy).fire(events.sessionStart('class'))).context).toBe('NotFound');
  const build = (root) => JSON.parse(readFileSync(join(root, 'artifact/claude/runtime/manifest.json'), 'utf8')).build;
  expect(build(copy)).toBe(build(project.root));
});

test('a class keeps its name', async () => {
  expect((await fire(events.sessionStart('class'))).context).toBe('NotFound');
});

test("NODE_ENV is the hook's own, and not the bundler's", async () => {
  expect((await fire(events.sessionStart())).context).toBe('staging,staging,staging,false,staging');
  expect((await fire(events.sessionStart('shadow'))).context).toBe('its own');
});

test.each([
  ['compaction', events.compactAfter(), events.toolAfter({ read: 'a' })],
  ['compaction', events.compactAfter(), events.promptSubmit('Go on.')],
  ['notification', events.notification('Waiting.'), events.promptSubmit('Go on.')],
  ['permission', events.permissionRequest({ shell: 'ls' }), events.toolAfter({ shell: 'ls' })],
])('context from a %s arrives with a later event that has no route', async (what, first, later) => {
  expect((await fire(first)).context).toBeUndefined();
  expect((await fire(later)).context).toBe(`after the ${what}`);
});
