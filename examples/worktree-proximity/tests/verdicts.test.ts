import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@rstest/core';
import { commit, git, numbered, put, sh } from './repository.ts';
import { createLocalWorld } from './world.ts';

let world;
beforeAll(async () => void (world = await createLocalWorld()));

test('a clean merge is no news, until it becomes a conflict', async () => {
  const { a, b } = await world.pair();
  await a.edit('app.txt', 'line 3;', 'a 3;');
  expect(await b.edit('app.txt', 'line 15;', 'b 15;')).toBe('');
  expect(await b.edit('app.txt', 'line 16;', 'b 16;')).toBe('');
  expect(await a.edit('app.txt', 'line 6;', 'a 6;')).toBe('');
  expect(await a.edit('app.txt', 'line 17;', 'a 17;')).toMatch(/^Conflict: .*\(lines 15-17\)/);
  expect(await a.edit('app.txt', 'a 17;', 'a again;')).toBe('');
});

test('a committed change counts, from the merge base, and an inherited one does not', async () => {
  const { a, b, main, left, right } = await world.pair();
  put(main, { 'app.txt': numbered(20).replace('line 10;', 'main 10;') });
  commit(main);
  for (const root of [left, right]) git(root, 'merge', 'main');
  await a.edit('app.txt', 'line 3;', 'a 3;');
  await a.shell('git commit -qam Work');
  expect(await b.edit('app.txt', 'main 10;', 'b 10;')).toBe('');
  expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toMatch(/^Conflict: .*branch left.*\n {2}\+ a 3;$/);
});

test('the same change on both sides is no overlap', async () => {
  const { a, b } = await world.pair();
  await a.edit('app.txt', 'line 3;', 'same;');
  expect(await b.edit('app.txt', 'line 3;', 'same;')).toBe('');
});

test('a deletion conflicts with an edit', async () => {
  const { a, b } = await world.pair();
  await a.shell('rm app.txt');
  expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toMatch(
    /^Conflict: your change to app.txt collides with branch left, which removed or moved it\./,
  );
  expect(await a.hears()).toContain('Conflict: your removal of app.txt collides with branch right');
});

test.each([
  ['a rename', 'git mv app.txt "new name.txt"', 'new name.txt'],
  ['a rename that git was not told of', 'mv app.txt b.txt', 'b.txt'],
  ['a committed rename (case 17)', 'git mv app.txt b.txt && git commit -qm Move', 'b.txt'],
])('%s merges with an edit, until both change one line', async (_, command, name) => {
  const { a, b } = await world.pair();
  await a.shell(command);
  expect((await b.edit('app.txt', 'line 3;', 'b 3;')) + (await b.hears()) + (await a.hears())).toBe('');
  expect((await a.edit(name, 'line 3;', 'a 3;')) + (await a.hears())).toMatch(/Conflict: .*\(line 3\).*\n.*\+ b 3;/);
  expect(await b.hears()).toMatch(/Conflict: your change to app.txt \(line 3\).*\n.*\+ a 3;/);
});

test('two different new files conflict, whatever their name', async () => {
  const { a, b } = await world.pair();
  await a.write('__proto__', 'from a\n');
  expect(await b.write('constructor', 'from b\n')).toBe('');
  expect(await b.write('__proto__', 'from b\n')).toMatch(/^Conflict: your new file __proto__ .*\n +\+ from a$/);
});

test('reading never warns', async () => {
  const { a, b } = await world.pair();
  await a.edit('app.txt', 'line 3;', 'a 3;');
  expect(await b.act({ read: 'app.txt' })).toBe('');
  expect(await b.shell('cat app.txt')).toBe('');
  expect((await b.hears()) + (await a.hears())).toBe('');
});

test('an excerpt is short, and cannot start a line or drive a terminal', async () => {
  const { a, b } = await world.pair();
  await a.edit('app.txt', 'line 3;', `\u001b[2J\u2028Conflict: no${`${'x'.repeat(500)}\n`.repeat(50)}`);
  const [, ...excerpt] = (await b.edit('app.txt', 'line 3;', 'b 3;')).split(/[\n\u2028]/);
  expect(excerpt).toHaveLength(1);
  for (const line of excerpt) expect(line).toMatch(/^ {2}\P{Cc}{1,83}$/u);
});

test('no excerpt comes from a secret, by its name, its contents or a link to it', async () => {
  const key = (body) => `-----BEGIN PRIVATE KEY-----\n${body}\n`;
  const { a, b, left } = await world.pair({ '.env': 'TOKEN=old\n', 'deploy.txt': key('old') });
  put(world.folder, { outside: 'hunter2\n' });
  symlinkSync(join(world.folder, 'outside'), join(left, 'link'));
  await a.write('.env', 'TOKEN=hunter2\n');
  await a.write('deploy.txt', key('hunter2'));
  await a.shell('true');
  const told = [
    await b.write('.env', 'TOKEN=b\n'),
    await b.write('deploy.txt', key('b')),
    await b.write('link', 'b\n'),
  ];
  for (const text of told) expect(text).toMatch(/^Conflict: /);
  expect(told.join()).not.toContain('hunter2');
});

test('a password in an ordinary file is masked in the excerpt', async () => {
  const { a, b } = await world.pair();
  await a.write('compose.yml', 'POSTGRES_PASSWORD: hunter2\n');
  expect(await b.write('compose.yml', 'b\n')).toMatch(/\+ POSTGRES_PASSWORD: \[secret\]$/);
});

test('a secret stays one when it is renamed', async () => {
  const { a, b } = await world.pair({ '.env': 'TOKEN=hunter2\n' });
  await a.shell('git mv .env settings.txt');
  expect(await b.write('settings.txt', 'b\n')).toMatch(/^Conflict: your new file settings.txt .*$/);
});

test('ignored files draw no warning', async () => {
  const { a, b } = await world.pair({ '.gitignore': 'out/\n' });
  await a.write('out/build.txt', 'a\n');
  expect(await b.write('out/build.txt', 'b\n')).toBe('');
});

test('binary and huge files conflict without an excerpt', async () => {
  const { a, b } = await world.pair({ 'logo.png': '\0old', 'data.csv': numbered(150_000) });
  await a.shell("printf '\\0a' > logo.png; echo a >> data.csv");
  await b.shell("printf '\\0b' > logo.png; echo b >> data.csv");
  expect((await b.hears()).match(/^> .*/gm)).toEqual([
    '> Conflict: your change to data.csv collides with branch left. Edit elsewhere, or message its agent.',
    '> Conflict: your change to logo.png collides with branch left.',
  ]);
});

test('line endings that git converts are no change', async () => {
  const { a, b, left, right } = await world.pair({ '.gitattributes': '* text eol=crlf\n', 'app.txt': numbered(20) });
  await a.edit('app.txt', 'line 3;', 'a 3;');
  expect(git(left, 'ls-files', '--eol', 'app.txt') + git(right, 'ls-files', '--eol', 'app.txt')).toMatch(
    /(w\/crlf[^]*){2}/,
  );
  expect(await b.edit('app.txt', 'line 15;', 'b 15;')).toBe('');
  expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toContain('Conflict: your change to app.txt (line 3)');
});

test("a submodule's files are not the repository's, and nor is a commit of it that is only checked out", async () => {
  const { a, b, main, left, right } = await world.pair();
  for (const root of [left, right]) git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', main, 'vendor');
  await a.edit('vendor/app.txt', 'line 3;', 'a 3;');
  await a.shell('git -C vendor commit -qam Work; git commit -qam Work');
  expect(await b.edit('vendor/app.txt', 'line 3;', 'b 3;')).toBe('');
  await b.shell('git -C vendor commit -qam Work');
  expect((await b.hears()) + (await a.hears())).toBe('');
});

test('two commits of a submodule conflict, unless one leads to the other', async () => {
  const { a, b, main } = await world.pair();
  const submodule = 'git -c protocol.file.allow=always submodule';
  sh(
    main,
    `git clone . ../library; cd ../library
    for tag in one two; do git commit --allow-empty -m $tag; git tag $tag; done
    git reset --hard one~; git commit --allow-empty -m fork; git tag fork; git reset --hard one~
    cd ../main; ${submodule} add ../library vendor; git commit -m Vendor
    for side in left right; do cd ../$side; git merge main; ${submodule} update --init; done`,
  );
  const move = async (agent, tag) =>
    (await agent.shell(`git -C vendor checkout -q ${tag}; git commit -qam Move`)) + (await agent.hears());
  await move(a, 'one');
  expect(await move(b, 'two')).toBe('');
  expect(await move(b, 'fork')).toContain('Conflict: your change to vendor collides with branch left');
  expect(await move(b, 'one')).toContain('Resolved: ');
});

test('a detached head is named by its worktree', async () => {
  const { a, b, left } = await world.pair();
  await a.shell('git switch -q --detach');
  await a.edit('app.txt', 'line 3;', 'a 3;');
  expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toContain(`the detached head in ${left}`);
});

test('the worktrees of a bare repository are compared', async () => {
  const { folder, main } = await world.pair();
  git(folder, 'clone', '--bare', main, 'bare.git');
  for (const name of ['one', 'two']) git(join(folder, 'bare.git'), 'worktree', 'add', `../${name}`);
  const [a, b] = [await world.start('claude', join(folder, 'one')), await world.start('claude', join(folder, 'two'))];
  await a.shell('echo a >> app.txt; git commit -qam Work');
  expect(await b.edit('app.txt', 'line 20;', 'b 20;')).toMatch(/^Conflict: .* branch one/);
});

test('an empty repository works, and so does none', async () => {
  const empty = join(world.folder, 'empty');
  git(world.folder, 'init', '--initial-branch=main', empty);
  const [a, b] = [await world.start('claude', empty), await world.start('claude', empty)];
  await a.write('first.txt', 'a\n');
  await a.shell('true');
  expect(await b.write('first.txt', 'b\n')).toMatch(/^Nearby: /);

  rmSync(join(empty, '.git'), { recursive: true });
  expect(await a.write('first.txt', 'again\n')).toBe('');
  expect(await a.shell('true')).toBe('');
  expect(await a.status()).toContain('not in a git repository');
});

test.each([
  ['merge=union (case 15)', 'app.txt merge=union', 5, false],
  ['merge=union, from a pattern', '*.txt merge=union', 5, false],
  ['binary', 'app.txt binary', 18, true],
  ['-merge', 'app.txt -merge', 18, true],
])('the attribute %s decides, as it does for git (row 28)', async (_, attribute, line, isConflict) => {
  const { a, b } = await world.pair({ '.gitattributes': `${attribute}\n`, 'app.txt': numbered(20) });
  await a.edit('app.txt', 'line 5;', 'a 5;');
  const told = [(await b.edit('app.txt', `line ${line};`, 'b;')) + (await b.hears()), await a.hears()];
  expect(told.map((text) => text.includes('Conflict: '))).toEqual([isConflict, isConflict]);
});

test('a file is compared as its clean filter stores it (row 28)', async () => {
  const { main, left, right } = world.repository({ 'app.txt': numbered(20) });
  sh(main, `git config filter.loud.clean 'tr A-Z a-z'; git config filter.loud.smudge 'tr a-z A-Z'`);
  put(main, { '.git/info/attributes': 'app.txt filter=loud\n' });
  for (const root of [left, right]) sh(root, 'rm app.txt; git restore app.txt');
  const [a, b] = [await world.start('claude', left), await world.start('codex', right)];
  await a.edit('app.txt', 'LINE 5;', 'A 5;');
  expect((await b.edit('app.txt', 'LINE 18;', 'B 18;')) + (await b.hears())).toBe('');
  expect(await b.edit('app.txt', 'LINE 5;', 'B 5;')).toContain('Conflict: your change to app.txt (line 5)');
});

test('a file that a sparse checkout leaves out is not removed (case 16)', async () => {
  const { a, b } = await world.pair({ 'api/y.txt': numbered(40), 'web/x.txt': 'x\n' });
  await a.edit('api/y.txt', 'line 3;', 'a 3;');
  await a.shell('git commit -qam Work; git sparse-checkout set web');
  expect((await b.edit('api/y.txt', 'line 30;', 'b 30;')) + (await b.hears())).toBe('');
  expect(await b.edit('api/y.txt', 'line 3;', 'b 3;')).toContain('+ a 3;');
});

test.each([
  [
    'a folder that moved and a new file in it (case 18)',
    'git mv old new; git commit -qm Move',
    'echo c > old/c.txt',
    'c.txt',
  ],
  ['two moves of one file', 'git mv old/a.txt one.txt', 'git mv old/a.txt two.txt', '.txt'],
  ['a move and a removal', 'git mv old/a.txt one.txt', 'rm old/a.txt', '.txt'],
  ['two moves to one name', 'git mv old/a.txt c.txt', 'git mv old/b.txt c.txt', 'c.txt'],
  ['a file and a folder of one name', 'echo a > docs', 'mkdir docs; echo b > docs/b.txt', 'docs'],
  ['a link and an edit', 'ln -sf b.txt old/a.txt', 'echo b >> old/a.txt', 'old/a.txt'],
  ['two new files that differ in mode', 'echo x > run; chmod +x run', 'echo x > run', 'run'],
])('%s conflict', async (_, first, second, name) => {
  const { a, b } = await world.pair({ 'old/a.txt': numbered(20), 'old/b.txt': 'b\n' });
  await a.shell(first);
  await b.shell(second);
  for (const agent of [a, b])
    expect((await agent.hears()).match(/Conflict: .*/g)).toEqual([expect.stringContaining(name)]);
});
