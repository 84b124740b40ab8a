import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@rstest/core';
import { events } from 'agent-bundle/test';
import { setUp } from './set-up.ts';

const squeeze = { 'squeeze.sh': 'for file; do text=$(tr -s " " <"$file"); printf %s "$text" >"$file"; done' };

test("it formats an edited file and says so, and a file's name stays text", async () => {
  const plugin = await setUp({ formatCommand: 'sh squeeze.sh' }, squeeze);
  const name = `it's $(touch ran) é.ts`;
  expect((await plugin.edit(name, 'a   b')).context).toContain(`The formatter changed ${name}.`);
  expect(plugin.read(name)).toBe('a b');
  expect(existsSync(join(plugin.cwd, 'ran'))).toBe(false);
  expect((await plugin.edit(name, 'a b')).context).toBeUndefined();
});

test('it leaves alone a failed edit, and a file outside the repository', async () => {
  const plugin = await setUp({ formatCommand: 'sh squeeze.sh' }, squeeze);
  await plugin.edit('a.ts', 'a   b', false);
  await plugin.edit('../outside.ts', 'a   b');
  expect([plugin.read('a.ts'), plugin.read('../outside.ts')]).toEqual(['a   b', 'a   b']);
});

test('type errors arrive with the next event, and a clean check says nothing', async () => {
  const plugin = await setUp({ typecheckCommand: '! grep -H wrong a.ts' });
  const next = async () => (await plugin.fire(events.toolAfter({ shell: 'ls' }))).context;
  expect((await plugin.edit('a.ts', 'wrong')).context).toBeUndefined();
  expect(await next()).toContain('a.ts:wrong');
  await plugin.edit('a.ts', 'right');
  expect(await next()).toBeUndefined();
});

test('failing tests send the agent back maxAttempts times, and then only the person is told', async () => {
  const plugin = await setUp({ testCommand: 'seq 20000; exit 1', maxAttempts: 2 });
  const { decision } = await plugin.fire(events.stop());
  expect(decision?.reason).toMatch(/^The tests fail\..*\n1\n2\n.*\n\[…\]\n.*\n20000$/s);
  expect(decision?.reason.length).toBeLessThan(3000);
  expect((await plugin.fire(events.stop({ continued: true }))).decision?.kind).toBe('continue');
  const last = await plugin.fire(events.stop({ continued: true }));
  expect(last).toMatchObject({ decision: undefined, message: 'quality-gate: the tests fail.' });
});

test('a process that the tests leave behind does not hold up the answer', async () => {
  const plugin = await setUp({ testCommand: 'sleep 600 & true' });
  expect(await plugin.fire(events.stop())).toMatchObject({ decision: undefined, errors: [] });
});

test("by default it runs what the project has set up, and 'off' runs nothing", async () => {
  const files = {
    'package.json': `\uFEFF${JSON.stringify({ scripts: { test: 'echo 3 failed; exit 1' } })}`,
    'node_modules/.bin/prettier': '#!/bin/sh\necho "cannot parse $3"; exit 2',
  };
  const plugin = await setUp({}, files);
  expect((await plugin.edit('a.ts', '')).context).toMatch(/^Formatting failed\..*cannot parse .*a\.ts/s);
  expect((await plugin.fire(events.stop())).decision?.reason).toContain('3 failed');
  const off = await setUp({ testCommand: 'off' }, files);
  expect((await off.fire(events.stop())).decision).toBeUndefined();
});

test('it tells the person, once, of each step that changed code went without', async () => {
  const placeholder = 'echo "Error: no test specified" && exit 1';
  const plugin = await setUp(
    {},
    { 'package.json': JSON.stringify({ scripts: { test: placeholder } }), 'tsconfig.json': '{}' },
  );
  const silent = { context: undefined, message: undefined, decision: undefined, errors: [] };
  expect(await plugin.edit('notes.md', 'x')).toMatchObject(silent);
  expect(await plugin.fire(events.stop())).toMatchObject(silent);
  expect((await plugin.edit('a.ts', 'x')).message).toMatch(/Prettier is not installed.*TypeScript is not installed/s);
  expect((await plugin.fire(events.stop())).message).toBe(
    'quality-gate: no tests ran in repo, because it has no "test" script.',
  );
  expect(await plugin.edit('a.ts', 'y')).toMatchObject(silent);
  expect(await plugin.fire(events.stop())).toMatchObject(silent);
});

test('an agent that is planning may stop, and the person hears if its earlier edits fail the tests', async () => {
  const plugin = await setUp({ testCommand: 'touch ran; false' });
  const stop = () => plugin.fire({ ...events.stop(), native: { permission_mode: 'plan' } });
  expect(await stop()).toMatchObject({ decision: undefined, message: undefined, errors: [] });
  expect(existsSync(join(plugin.cwd, 'ran'))).toBe(false);
  await plugin.edit('a.ts', '');
  expect(await stop()).toMatchObject({ decision: undefined, message: 'quality-gate: the tests fail.' });
});

test('a check also answers for the earlier edits, whose checks it may have cancelled', async () => {
  // Only the check of the second edit finds anything.
  const check = (_: unknown, files: string[]) => ({
    failure: undefined,
    unchecked: files.some((file) => file.endsWith('next.ts')) ? files.filter((file) => file.endsWith('stray.ts')) : [],
  });
  const plugin = await setUp({}, { 'tsconfig.json': '{}' }, { types: () => ({ check }) });
  plugin.install('typescript');
  await plugin.edit('stray.ts', '');
  await plugin.edit('next.ts', '');
  expect(await plugin.heard()).toContain('No tsconfig.json includes stray.ts');
});

test('a late type error wakes an agent that has stopped, and a clean check does not', async () => {
  const checker = {
    types: () => ({
      check: (_: unknown, [file]: string[]) => ({
        failure: file!.endsWith('bad.ts') ? 'TS2322' : undefined,
        unchecked: [],
      }),
    }),
  };
  const plugin = await setUp({}, { 'tsconfig.json': '{}' }, checker);
  plugin.install('typescript');
  await plugin.edit('good.ts', '');
  await plugin.fire(events.stop());
  expect(await plugin.wake()).toBeUndefined();
  await plugin.edit('bad.ts', '');
  await plugin.fire(events.stop());
  expect((await plugin.wake())?.context).toContain('TS2322');
});
