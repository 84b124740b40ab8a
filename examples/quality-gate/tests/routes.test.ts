import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@rstest/core';
import { events, type LoadOptions, loadPlugin } from 'agent-bundle/test';

async function setUp(settings: LoadOptions['settings'], files: Record<string, string> = {}) {
  const plugin = await loadPlugin({ settings });
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(plugin.cwd, path)), { recursive: true });
    writeFileSync(join(plugin.cwd, path), text, { mode: 0o755 });
  };
  for (const [path, text] of Object.entries(files)) write(path, text);
  return {
    ...plugin,
    read: (path: string) => readFileSync(join(plugin.cwd, path), 'utf8'),
    edit(path: string, content: string, ok = true) {
      write(path, content);
      return plugin.fire(events.toolAfter({ write: path, content }, { ok }));
    },
  };
}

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

test('by default it is silent in a project that has set up nothing', async () => {
  const placeholder = 'echo "Error: no test specified" && exit 1';
  const plugin = await setUp({}, { 'package.json': JSON.stringify({ scripts: { test: placeholder } }) });
  expect(await plugin.edit('a.py', 'x')).toMatchObject({ context: undefined, errors: [] });
  expect(await plugin.fire(events.stop())).toMatchObject({ decision: undefined, errors: [] });
});
