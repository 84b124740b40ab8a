import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { before, say, shell } from './stand-ins.ts';

const pattern = (...expressions) => [{ text: '', expressions }];
const files = (tool, ...paths) => ({ tool, input: { files: paths.map((path) => ({ path, op: 'read', edits: [] })) } });
const runs = async (config, payload) =>
  (await before({ a: { ...config, render: () => say('context', 'Ran.') } }, payload)).context === 'Ran.';

test.each([
  ['git -C app push', true],
  ['cd app&&/usr/bin/git push', true],
  [`bash -c 'g"i"t pu\\sh'`, true],
  [`printf 'ls\\ngit push' | sh`, true],
  ['find --exec=git push', true],
  ['push git', false],
  ['legit pushy', false],
])('whether `git push` is in %s: %s', async (command, found) => {
  expect(await runs({ commands: pattern('^git$', '^push$') }, shell(command))).toBe(found);
});

test('a path matches from ~, and where a link leads', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'patterns-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync('.env', join(folder, 'notes'));

  expect(await runs({ paths: pattern('^~/notes$') }, files('read', join(homedir(), 'notes')))).toBe(true);
  expect(await runs({ paths: pattern('/\\.env$') }, files('read', join(folder, 'notes')))).toBe(true);
  expect(await runs({ paths: pattern('/\\.env$') }, files('read', join(folder, 'other')))).toBe(false);
});

test('each list of patterns judges only its own kind of call', async () => {
  expect(await runs({ commands: pattern('^git$') }, files('read', '/work/a'))).toBe(true);
  expect(await runs({ paths: pattern('\\.md$') }, shell('ls'))).toBe(true);
});

test('an allow counts only if every file of the call matches', async () => {
  const routes = { a: { paths: pattern('\\.md$'), render: () => [say('allow'), say('context', 'Ran.')] } };
  expect((await before(routes, files('edit', '/work/a.md', '/work/b.md'))).decision.kind).toBe('allow');
  expect(await before(routes, files('edit', '/work/a.md', '/work/b.sh'))).toEqual({ context: 'Ran.' });
});

test('a route for reads sees another tool that reads as a read, and cannot allow it', async () => {
  const outcome = await before(
    {
      a: { tools: ['read'], render: ({ tool }) => [say('allow'), say('context', tool.kind)] },
      b: ({ tool }) => say('context', tool.kind),
    },
    files('other', '/work/a.md'),
  );
  expect(outcome).toEqual({ context: 'read\n\nother' });
});
