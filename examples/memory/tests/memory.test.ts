import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@rstest/core';
import { createSandbox, events } from 'agent-bundle/test';

let sandbox, claude, codex;
beforeEach(() => {
  sandbox = createSandbox();
  [claude, codex] = [sandbox.plugin('claude'), sandbox.plugin('codex')];
});
afterEach(() => sandbox.close());

const remember = async (text, paths) => (await claude.call('memory/remember', { text, paths })).text;
const idsIn = (text) => text?.match(/(?<=^- #)\d+/gm)?.map(Number) ?? [];
const found = async (query) => idsIn((await claude.call('memory/search', { query })).text);

test('a new session on another host gets the decisions about its work first, then the general ones', async () => {
  expect((await codex.fire(events.sessionStart())).context).toBeUndefined();
  await remember('Keep money in integer cents.', [join(sandbox.repo, 'billing/')]);
  await remember('Use pnpm.');
  await remember('Sessions last a week.', ['auth']);
  await remember('The bill goes by post.', ['bill']);
  mkdirSync(join(sandbox.repo, 'billing'));
  writeFileSync(join(sandbox.repo, 'billing/invoice é.ts'), '');
  expect(idsIn((await codex.fire(events.sessionStart())).context)).toEqual([1, 2]);

  sandbox.git(['add', '.']);
  sandbox.git(['commit', '--message=Invoice']);
  expect(idsIn((await codex.fire(events.sessionStart())).context)).toEqual([1, 2]);

  sandbox.git(['init', '../other']);
  expect((await codex.fire(events.sessionStart(), { cwd: join(sandbox.path, 'other') })).context).toBeUndefined();
});

test('search ranks by words and paths, forgives typos and reads text without spaces', async () => {
  await remember('Use PostgreSQL for the queue.', ['services/worker.ts']);
  await remember('Retry the queue with backoff.');
  await remember('数据库迁移必须可以回滚');
  expect(await found('queue postgres')).toEqual([1, 2]);
  expect(await found('backof worker')).toEqual(expect.arrayContaining([1, 2]));
  expect(await found('bakcoff')).toEqual([2]);
  expect(await found('迁移')).toEqual([3]);
  expect(await found('kubernetes')).toEqual([]);
  expect(await found('')).toEqual([3, 2, 1]);
});

test('a decision is kept once, on one line, and only for paths in the repository', async () => {
  expect([await remember('Use\npnpm.'), await remember(' Use pnpm. ')]).toEqual(Array(2).fill('Remembered as #1.'));
  expect(await remember('Elsewhere.', ['../other'])).toBe('../other is outside the repository.');
  expect(await found('')).toEqual([1]);
});

test('what was forgotten is gone from every file', async () => {
  const isOnDisk = (text) =>
    readdirSync(sandbox.path, { recursive: true, withFileTypes: true }).some(
      (entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(text),
    );
  await remember('The codename is Bluebird.');
  await remember('Use pnpm.');
  expect(isOnDisk('Bluebird')).toBe(true);
  expect((await codex.call('memory/forget', { id: 1 })).text).toBe('Forgot #1.');
  expect([isOnDisk('Bluebird'), await found('')]).toEqual([false, [2]]);
  expect((await codex.call('memory/forget', { id: 1 })).isError).toBe(true);
});

test('a submodule has the memory of the repository around it, and a clone that merely lies inside does not', async () => {
  sandbox.git(['clone', '.', '../lib']);
  sandbox.git(['-c', 'protocol.file.allow=always', 'submodule', 'add', '../lib', 'vendor/lib']);
  sandbox.git(['clone', '../lib', 'scratch']);
  const inside = { cwd: join(sandbox.repo, 'vendor/lib') };
  await remember('Never patch vendored code.', ['vendor']);
  expect(idsIn((await codex.fire(events.sessionStart(), inside)).context)).toEqual([1]);
  expect(idsIn((await codex.call('memory/search', { query: 'vendored' }, inside)).text)).toEqual([1]);

  await codex.call('memory/remember', { text: 'The parser is generated.', paths: ['src/parser.c'] }, inside);
  expect((await claude.call('memory/search', { query: 'parser' })).text).toContain('vendor/lib/src/parser.c');
  expect((await codex.fire(events.sessionStart(), { cwd: join(sandbox.repo, 'scratch') })).context).toBeUndefined();
});

test('the command line remembers, searches, backs up and forgets', async () => {
  const cli = async (...args) => (await claude.cli(args)).stdout.trim();
  expect(await cli('remember', 'Deploy on Tuesdays.', '--paths', 'ops')).toBe('Remembered as #1.');
  expect(JSON.parse(await cli('search', 'deploying', 'when', '--json'))).toMatchObject([{ id: 1, paths: ['ops'] }]);
  await cli('export', '../backup.json');
  expect((await claude.cli(['export', '../backup.json'])).stderr).toContain('exists already');
  expect([await cli('import', '../backup.json'), await cli('forget', '1')]).toEqual(['Added 0 of 1.', 'Forgot #1.']);
  expect([await cli('import', '../backup.json'), idsIn(await cli('search'))]).toEqual(['Added 1 of 1.', [2]]);
});

test('no hook stands in front of a shell command', async () => {
  const fired = [events.toolBefore({ shell: 'ls' }), events.toolAfter({ shell: 'ls' })].map((each) =>
    claude.fire(each),
  );
  expect((await Promise.all(fired)).map(({ ran }) => ran)).toEqual([false, false]);
});
