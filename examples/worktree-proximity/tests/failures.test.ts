import { readdirSync, readFileSync, statSync, utimesSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createRepository, git, numbered, put, sh } from './repository.ts';
import { createWorld, entryOf } from './world.ts';

let world;
beforeAll(() => void (world = createWorld()));
afterAll(() => world.close());

test("the hook's directory wins over CLAUDE_PROJECT_DIR and an inherited GIT_DIR", async () => {
  const { b, main, left } = await world.pair();
  const env = { CLAUDE_PROJECT_DIR: main, GIT_DIR: join(main, '.git'), GIT_WORK_TREE: main };
  const agent = await world.start('claude', left, { env });
  await agent.shell('echo a >> app.txt');
  expect(entryOf(await b.status(), agent)).toContain(`worktree: ${left} `);
  expect(await b.edit('app.txt', 'line 20;', 'b 20;')).toContain('collides with branch left');
});

test('an edit belongs to the worktree that holds its path, and its author is not warned about itself', async () => {
  const { a, b, main } = await world.pair();
  await a.edit(join(main, 'app.txt'), 'line 3;', 'main 3;');
  expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toContain('collides with branch main');
  expect(await a.hears()).toContain('collides with branch right');
  await a.write(join(main, 'new.txt'), 'one\n');
  expect(await a.write('new.txt', 'two\n')).toBe('');
});

test('every file of a patch counts', async () => {
  const names = ['edited.txt', 'deleted.txt', 'moved.txt'];
  // Git would take one of several equal files for the one that moved.
  const textOf = (name) => `${name}\n`.repeat(20) + numbered(9);
  const { a, b } = await world.pair(Object.fromEntries(names.map((name) => [name, textOf(name)])));
  for (const name of [...names, 'added.txt']) await a.write(name, textOf(name).replace('line 3;', 'a 3;'));
  const patch = [
    '*** Begin Patch',
    '*** Update File: edited.txt\n@@\n-line 3;\n+b 3;',
    '*** Delete File: deleted.txt',
    '*** Update File: moved.txt\n*** Move to: elsewhere.txt\n@@\n-line 8;\n+b 8;',
    '*** Add File: added.txt\n+b',
    '*** End Patch',
  ];
  const told = await b.call({ native: 'apply_patch', input: { command: patch.join('\n') } }).before();
  expect(told.match(/^Conflict: .*?\.txt/gm).sort()).toEqual([
    'Conflict: your change to edited.txt',
    'Conflict: your new file added.txt',
    'Conflict: your removal of deleted.txt',
  ]);
  expect(await a.hears()).not.toContain('moved.txt');
});

test('shell writes are noticed afterwards, in another worktree too', async () => {
  const { a, b } = await world.pair();
  await a.shell('echo a >> app.txt');
  await b.shell('echo b >> ../main/app.txt');
  expect(await b.hears()).toMatch(/Conflict: .* branch left/);
  expect(await a.hears()).toMatch(/Conflict: .* branch main/);
});

test('no shell call waits for a scan', async () => {
  const { main, left } = createRepository(world.folder);
  const a = await world.start('claude', main);
  await a.edit('app.txt', 'line 20;', 'a 20;');
  const b = await world.start('claude', left);
  // Git reads the file through this filter, so a scan stalls until it is released.
  const release = join(main, '.git/release');
  put(main, { '.git/info/attributes': 'app.txt filter=hold\n' });
  git(main, 'config', 'filter.hold.clean', `until [ -e "${release}" ]; do sleep 0.05; done; cat`);

  for (const command of ['echo b >> app.txt', 'true']) {
    const call = b.call({ shell: command });
    expect((await call.before()) + (await call.after())).toBe('');
  }
  writeFileSync(release, '');
  expect(await b.hears()).toContain('Conflict: ');
});

test('our git calls never lock or change the index', async () => {
  const { a, b, main, left, right } = await world.pair({ 'app.txt': numbered(20), 'stale.txt': 'same\n' });
  // A file whose time differs from the index's is what makes `git status` and `git diff` write it.
  for (const root of [main, left, right]) utimesSync(join(root, 'stale.txt'), 1, 1);
  const folders = ['.git', '.git/worktrees/left', '.git/worktrees/right'].map((folder) => join(main, folder));
  const indexes = () => folders.map((folder) => [statSync(`${folder}/index`).ctimeMs, readFileSync(`${folder}/index`)]);
  const before = indexes();
  const touched = [];
  const watchers = folders.map((folder) => watch(folder, (_, name) => name.startsWith('index') && touched.push(name)));

  await a.shell('echo a >> app.txt; printf "a\\r\\n" > new.txt');
  await b.send('prompt/submit');
  expect(await b.edit('app.txt', 'line 20;', 'b 20;')).toContain('Conflict: ');
  expect(await b.write('new.txt', 'b\n')).toContain('Conflict: ');
  await b.status();
  for (const watcher of watchers) watcher.close();
  expect(touched).toEqual([]);
  expect(indexes()).toEqual(before);
});

test('nothing is written to the refs or the object store, whatever is in play', async () => {
  const { a, b, main, left, right } = await world.pair();
  sh(left, 'echo a >> app.txt; git commit -am Work; echo aside > aside.txt; git stash -u; printf "a\\r\\n" > new.txt');
  sh(right, 'git mv app.txt moved.txt; echo b >> moved.txt');
  const listing = () => sh(main, 'find .git -path .git/agent-bundle -prune -o -type f -exec cksum {} + | sort');
  const before = listing();
  await a.send('prompt/submit');
  expect(await b.write('new.txt', 'b\n')).toContain('moved.txt');
  await b.status();
  expect(listing()).toBe(before);
});

test('an agent hears once that git refuses a checkout of another owner (row 27)', async () => {
  const { folder, left } = createRepository(world.folder);
  // Git's own switch for this case, since only root can give a folder away.
  const script = `#!/bin/sh\nGIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec "${sh(folder, 'command -v git').trim()}" "$@"\n`;
  writeFileSync(join(folder, 'git'), script, { mode: 0o755 });
  const a = await world.start('claude', left, { env: { PATH: `${folder}:${process.env.PATH}` } });
  const told = (await a.edit('app.txt', 'line 3;', 'a 3;')) + (await a.shell('true')) + (await a.hears());
  expect(told.match(/Unwatched: .*/g)).toEqual([expect.stringMatching(/safe\.directory.*dubious ownership/)]);
});

test('it never blocks, even when it fails', async () => {
  const { a, b, main } = await world.pair();
  await a.edit('app.txt', 'line 3;', 'a 3;');
  const warned = await b.call({ edit: 'app.txt', from: 'line 3;', to: 'b 3;' }).answer();
  expect(warned).toMatchObject({ code: 0, context: expect.stringContaining('Conflict: ') });
  expect(warned.decision).toBeUndefined();

  await world.settle();
  put(main, { '.git/config': '[broken' });
  const failed = await b.call({ edit: 'app.txt', from: 'line 3;', to: 'again;' }).answer();
  expect(failed).toMatchObject({ code: 0, message: expect.stringContaining('bad config') });
  expect(failed.decision).toBeUndefined();
});

test('a broken worktree hides no other', async () => {
  const { a, b, main } = await world.pair();
  put(main, { '.git/index': 'broken' });
  await a.shell('echo a >> app.txt; git commit -qam Work');
  expect(await a.hears()).toBe('');
  expect(await b.edit('app.txt', 'line 20;', 'b 20;')).toContain('Conflict: ');
});

test('the conflicts of a large patch are one sum', async () => {
  const { a, b } = await world.pair();
  await a.shell('for n in $(seq 80); do seq 9 > $n.txt; done');
  const added = Array.from({ length: 80 }, (_, n) => `*** Add File: ${n + 1}.txt\n+b\n`).join('');
  const told = await b.call({ native: 'apply_patch', input: `*** Begin Patch\n${added}*** End Patch` }).before();
  expect(told).toMatch(/^Conflict: your work collides with branch left in 80 files \(.* and 77 more\)\. .*$/);
  expect(await b.hears()).toBe('');
});

test("the store holds no file's contents and no command", async () => {
  const { a, main } = await world.pair();
  await a.write('src/new.ts', 'export const marker = "needle";\n');
  await a.shell('TOKEN=needle; echo $TOKEN >> app.txt');
  await world.settle();
  const files = readdirSync(join(main, '.git/agent-bundle'), { recursive: true, withFileTypes: true });
  const stored = files
    .filter((file) => file.isFile())
    .map((file) => readFileSync(join(file.parentPath, file.name)))
    .join();
  expect(stored).toContain('src/new.ts');
  expect(stored).not.toContain('needle');
});
