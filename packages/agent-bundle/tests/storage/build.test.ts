import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';
import { collect, postOffice, quoted } from './post-office.ts';

const state = postOffice['src/state.ts'];
const route = (body) => `import { agent } from '@agent-bundle/runtime';
  export default async function Route() { ${body} }`;

function scratchProject(files, config) {
  const project = createProject(files, { targets: ['claude'], ...config });
  onTestFinished(project.remove);
  return project;
}

async function built(files, config) {
  const project = scratchProject(files, config);
  await project.build();
  const sandbox = createSandbox();
  onTestFinished(sandbox.close);
  const read = (name) => readFileSync(join(project.root, 'artifact/claude/runtime', name), 'utf8');
  expect(read('libraries.cjs')).not.toMatch(/foreign_key_check|has no method/);
  expect(() => read('service-keeper.cjs')).toThrow('ENOENT');
  return {
    sandbox,
    plugin: sandbox.plugin('claude', project.root),
    holds: {
      sqlite: read('libraries.cjs').includes('PRAGMA'),
      kernel: read('libraries.cjs').includes('state/snapshot/'),
      ledger: read('libraries.cjs').includes('ledger/mailbox/'),
    },
  };
}

test('a bundle without state or notices holds no store, and says how to get one', async () => {
  const { holds, plugin } = await built({
    'src/events/stop.ts': route('await (await agent()).state.read({ defer: true });'),
    'src/unused.ts': route('(await agent()).defer(() => null);'),
  });
  expect(holds).toEqual({ sqlite: false, kernel: false, ledger: false });
  expect((await plugin.fire(events.stop())).message).toContain('Default-export defineState');
});

test('a bundle with state holds no ledger, and user-durable state spans repositories', async () => {
  const { holds, plugin, sandbox } = await built({
    'src/state.ts': state.replace('workspace-durable', 'user-durable'),
    'src/events/prompt/submit.ts': route(`return (await (await agent()).state.dispatch('logged', '')).revision;`),
  });
  expect(holds).toEqual({ sqlite: true, kernel: true, ledger: false });
  await plugin.fire(events.promptSubmit('In the repository.'));
  expect((await plugin.fire(events.promptSubmit('Outside it.'), { cwd: sandbox.home })).context).toBe('2');
});

test('defer alone brings delivery, and a provider that defers does so once', async () => {
  const { holds, plugin } = await built({
    'src/providers/check.ts': `export { default } from '../../lib/check.ts';`,
    'lib/check.ts': `export default ({ defer }) => defer(() => 'Checked.');`,
    'src/events/stop.ts': 'export default () => null;',
  });
  expect(holds).toEqual({ sqlite: true, kernel: false, ledger: true });
  await plugin.fire(events.stop());
  await expect.poll(async () => quoted(await collect(plugin)), { timeout: 30_000 }).toEqual(['Checked.']);
  expect(await collect(plugin)).toBe('');
});

test.each([
  ['has no definition', 'export const count = 1;', /AB1030 {2}src\/state.ts:1\n.*does not default-export/],
  ['has a bad lifetime', state.replace('workspace-durable', 'forever'), /src\/state.ts:\d+\n.*`lifetime` must be/],
  [
    'starts invalid',
    state.replace('initial: []', 'initial: [1]'),
    /AB1030.*\n.*initial state of "log" is invalid: 0: /,
  ],
  ['lacks a migration', state.replace('version: 1', 'version: 2'), /AB1030.*\n.*no migrations\[2\]/],
])('a src/state.ts that %s fails the build', async (_name, source, diagnostic) => {
  const { code, stderr } = await scratchProject({ 'src/state.ts': source }).cli('build');
  expect([code, stderr]).toEqual([1, expect.stringMatching(diagnostic)]);
});

test("the handle's state is typed from src/state.ts", async () => {
  const project = scratchProject({
    'tsconfig.json': JSON.stringify({
      extends: resolve('tsconfig.plugin.json'),
      compilerOptions: { typeRoots: [resolve('../../node_modules/@types')] },
    }),
    'src/state.ts': state,
    'src/events/stop.ts': route(`const { state } = await agent();
      const entries: readonly string[] = (await state.dispatch('logged', 'text')).state;
      // @ts-expect-error
      await state.dispatch('logged', 1);
      // @ts-expect-error
      await state.dispatch('unknown', 'text');
      // @ts-expect-error
      (await state.read()).state.push('text');
      return [...entries, ...(await state.changes(0)).map(({ payload }) => payload.trim())];`),
  });
  await project.cli('validate');
  const { status, stdout } = spawnSync(resolve('../../node_modules/.bin/tsc'), { cwd: project.root, encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, '']);
});
