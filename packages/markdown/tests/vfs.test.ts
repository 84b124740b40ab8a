import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@rstest/core';
import {
  createVfs,
  folderStore,
  memoryStore,
  overlayStore,
  type Store,
  type Vfs,
  worktreeStore,
} from '../src/index.ts';
import { errorOf, folder, render } from './harness.ts';

const mounted = (store: Store) => createVfs([{ at: '/', store, writable: true }]);
const everything = async (vfs: Vfs) => (await vfs.find('.', { choose: (all) => all })).sort();
const FILES = { 'a.txt': 'A', 'd/b.txt': 'B' };

describe.each([
  ['memory', () => memoryStore(FILES)],
  ['a folder', () => folderStore(folder(FILES))],
  ['an overlay', () => overlayStore(memoryStore(), folderStore(folder(FILES)))],
])('%s', (_name, create) => {
  test('reads, writes, lists, renames and removes, and records each operation', async () => {
    const vfs = mounted(create());
    vfs.write('d/e/c.txt', vfs.read('/d/../a.txt'));
    vfs.rename('d', 'moved');
    vfs.remove('a.txt');
    vfs.mkdir('d');
    expect([vfs.exists('a.txt'), vfs.list('d'), vfs.stat('moved/e/c.txt')]).toEqual([
      false,
      [],
      { kind: 'file', size: 1 },
    ]);
    expect(await everything(vfs)).toEqual(['moved/b.txt', 'moved/e/c.txt']);
    expect(vfs.operations.map(({ op }) => op).join(' ')).toBe('read write rename remove mkdir exists list stat find');
  });

  test.each([
    ['../x', 'outside'],
    ['d/../../x', 'outside'],
    ['/../x', 'outside'],
    ['a.txt/x', 'missing'],
    ['d', 'invalid'],
    ['a\0', 'invalid'],
  ])('refuses %j as %s', (path, code) => {
    const vfs = mounted(create());
    expect(() => vfs.read(path)).toThrow(expect.objectContaining({ code }));
    expect(() => vfs.write(path, '')).toThrow(expect.objectContaining({ code }));
  });

  test('is read-only unless mounted as writable', () => {
    const vfs = createVfs([{ at: '/', store: create() }]);
    const changes = [
      () => vfs.write('a.txt', ''),
      () => vfs.remove('a.txt'),
      () => vfs.mkdir('x'),
      () => vfs.rename('d', 'x'),
    ];
    for (const change of changes) expect(change).toThrow(/is read-only/);
  });

  test('keeps its root, and a folder out of itself', () => {
    const vfs = mounted(create());
    expect(() => vfs.remove('.')).toThrow(/is where a store is mounted/);
    expect(() => vfs.rename('d', 'd/x')).toThrow(/is inside what is being moved/);
  });
});

test('an overlay never changes its lower store', () => {
  const root = folder(FILES);
  const vfs = mounted(overlayStore(memoryStore(), folderStore(root)));
  vfs.write('a.txt', 'new');
  vfs.remove('d');
  expect([vfs.read('a.txt'), readFileSync(join(root, 'a.txt'), 'utf8'), readdirSync(join(root, 'd'))]).toEqual([
    'new',
    'A',
    ['b.txt'],
  ]);
});

test('stores mount anywhere, and the deepest mount wins', async () => {
  const vfs = createVfs([
    { at: '/x/y/out', store: memoryStore(), writable: true },
    { at: '/d', store: memoryStore({ cover: '' }) },
    { at: '/', store: memoryStore(FILES) },
  ]);
  vfs.write('x/y/out/o', '');
  expect(await everything(vfs)).toEqual(['a.txt', 'd/cover', 'x/y/out/o']);
  expect(vfs.list('x')).toEqual([{ name: 'y', kind: 'directory' }]);
  expect(() => vfs.write('x/y/o', '')).toThrow(/is read-only/);
});

test('only text is read: not bytes, and not a pipe, which would never end', () => {
  const root = folder({ image: Uint8Array.of(0xff, 0xd8) });
  execFileSync('mkfifo', [join(root, 'pipe')]);
  expect(() => mounted(folderStore(root)).read('image')).toThrow('"image" is not UTF-8 text.');
  expect(() => mounted(folderStore(root)).read('pipe')).toThrow('"pipe" is not a file.');
});

describe.each([
  ['a folder', (root: string) => folderStore(root)],
  ['an overlay', (root: string) => overlayStore(memoryStore(), folderStore(root))],
])('links in %s', (_name, create) => {
  function setUp() {
    const top = folder({
      'outside/x': 'X',
      'root/d/b': 'B',
      'root/file': '-> d/b',
      'root/absolute': '-> $ROOT/root/d/b',
      'root/folder': '-> d',
      'root/dangling': '-> d/new',
      'root/cycle': '-> cycle',
      'root/out-file': '-> ../outside/x',
      'root/out-folder': '-> $ROOT/outside',
      'root/out-dangling': '-> ../outside/new',
      'root/out-chained': '-> out-folder/new',
    });
    return { top, vfs: mounted(create(join(top, 'root'))) };
  }

  test('contents are reached through those that stay inside', () => {
    const { vfs } = setUp();
    expect(['file', 'absolute', 'folder/b'].map((path) => vfs.read(path))).toEqual(['B', 'B', 'B']);
    expect(() => vfs.read('dangling')).toThrow(/does not exist/);
    expect(() => vfs.read('cycle')).toThrow(/too many links/);
    vfs.write('dangling', 'N');
    expect([vfs.read('d/new'), vfs.stat('dangling')?.kind]).toEqual(['N', 'link']);
  });

  test.each(['out-file', 'out-folder/x', 'out-folder/new', 'out-dangling', 'out-chained'])(
    '%s leads outside and is refused',
    (path) => {
      const { top, vfs } = setUp();
      for (const use of [
        () => vfs.read(path),
        () => vfs.write(path, ''),
        () => vfs.list(path),
        () => vfs.exists(`${path}/y`),
      ]) {
        expect(use).toThrow(/leads outside the root through a link/);
      }
      expect([readdirSync(join(top, 'outside')), readFileSync(join(top, 'outside/x'), 'utf8')]).toEqual([['x'], 'X']);
    },
  );

  test.each(['file', 'folder', 'dangling', 'out-file', 'out-folder', 'out-dangling'])('%s itself is a link', (path) => {
    const { top, vfs } = setUp();
    expect([vfs.exists(path), vfs.stat(path)?.kind]).toEqual([true, 'link']);
    expect(() => vfs.mkdir(path)).toThrow(/already exists as a link/);
    vfs.rename(path, 'renamed');
    expect(vfs.stat('renamed')?.kind).toBe('link');
    vfs.remove('renamed');
    expect([vfs.exists(path), vfs.exists('renamed'), vfs.read('d/b'), existsSync(join(top, 'outside/x'))]).toEqual([
      false,
      false,
      'B',
      true,
    ]);
  });

  test('a search gives only the links that lead to a file inside', async () => {
    expect(await everything(setUp().vfs)).toEqual(['absolute', 'd/b', 'file']);
  });
});

describe('a worktree', () => {
  function setUp() {
    const root = folder({
      '.gitignore': '\uFEFFdist/\r\n*.log\r\n',
      'src/.gitignore': '!keep.log\n/local.ts',
      ...Object.fromEntries(
        ['src/a.ts', 'src/keep.log', 'src/local.ts', 'b.log', 'dist/o.js', 'mine', 'global'].map((path) => [path, '']),
      ),
      '.env': 'KEY',
      '.env.example': '',
      'to-secret': '-> .env',
      'to-ignored': '-> dist',
      'to-git': '-> .git/config',
    });
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
        cwd: root,
        stdio: 'pipe',
      });
    git('init');
    git('add', 'src/a.ts');
    git('commit', '-m', 'start');
    git('worktree', 'add', 'nested');
    git('config', 'core.excludesFile', join(root, '.git/personal'));
    writeFileSync(join(root, '.git/personal'), 'global');
    writeFileSync(join(root, '.git/info/exclude'), 'mine');
    return { root, vfs: createVfs([{ at: root, store: worktreeStore(root), writable: true }], root) };
  }

  test('lists none of what it withholds', async () => {
    const { vfs } = setUp();
    expect(await everything(vfs)).toEqual(['.env.example', '.gitignore', 'src/.gitignore', 'src/a.ts', 'src/keep.log']);
    expect(vfs.list('src').map(({ name }) => name)).toEqual(['.gitignore', 'a.ts', 'keep.log']);
  });

  test('says why a path is withheld, judged after resolving links', () => {
    const { vfs } = setUp();
    const reasons = {
      'it belongs to git': ['.git/config', 'to-git', 'src/../.git/HEAD', '.git/hooks/new'],
      'it looks like a secret': ['.env', 'to-secret', '.env.absent'],
      'git ignores it': ['b.log', 'dist/o.js', 'to-ignored/o.js', 'src/local.ts', 'mine', 'global'],
      'it is in another worktree': ['nested/src/a.ts'],
    };
    for (const [reason, paths] of Object.entries(reasons)) {
      for (const path of paths) {
        expect(() => vfs.read(path)).toThrow(`"${path}" is withheld: ${reason}.`);
        expect(() => vfs.write(path, '')).toThrow(reason);
      }
    }
  });

  test('a folder within it keeps the rules from above', () => {
    const { root } = setUp();
    writeFileSync(join(root, 'src/new.log'), '');
    expect(() => mounted(worktreeStore(join(root, 'src'))).read('new.log')).toThrow(/git ignores it/);
  });

  test('takes absolute paths inside it, and no others', () => {
    const { root, vfs } = setUp();
    expect(vfs.read(join(root, 'src/a.ts'))).toBe('');
    expect(() => vfs.read(`${root}-sibling/a`)).toThrow(/is outside the root/);
    expect(() => vfs.read('../a')).toThrow(/is outside the root/);
  });
});

test('a worktree withholds a git directory of any name, and shows a file of any name', async () => {
  const root = folder({ 'docs/HEAD': '', 'two\nlines': '' });
  execFileSync('git', ['init', '--quiet', '--separate-git-dir=.bare'], { cwd: root });
  const vfs = createVfs([{ at: '/', store: worktreeStore(root) }]);
  expect(() => vfs.read('.bare/config')).toThrow('it belongs to git');
  expect(await render('<Glob include="**" as="p" />{p}', { vfs })).toBe('["docs/HEAD","two\\nlines"]');
});

test('a submodule or a nested repository shows its files, under its own ignore rules and no others', async () => {
  const library = { '.gitignore': '*.tmp', 'a.js': 'A', 'a.tmp': '', 'lib/b.js': '', '.env': '' };
  const repositories = ['sub', 'sub/deep', 'vendor/kept', 'worktrees/odd', 'nested', 'vendor/cloned'];
  const root = folder({
    '.gitignore': '*.js\nlib/\nvendor/',
    'own.js': '',
    'own.tmp': '',
    'vendor/.gitignore': '!loose.txt',
    'vendor/loose.txt': '',
    'fake/.git/empty': '',
    'fake/hidden.js': '',
    ...Object.fromEntries(
      repositories.flatMap((at) => Object.entries(library).map(([path, text]) => [`${at}/${path}`, text])),
    ),
  });
  const git = (at, ...args) =>
    execFileSync('git', ['-C', at, '-c', 'user.name=T', '-c', 'user.email=t@example.invalid', ...args], {
      cwd: root,
      stdio: 'pipe',
    });
  for (const at of ['.', ...repositories]) {
    git(at, 'init');
    git(at, 'commit', '--allow-empty', '-m', 'Start');
  }
  git('sub', 'submodule', 'add', './deep', 'deep');
  for (const at of ['sub', 'vendor/kept', 'worktrees/odd']) git('.', 'submodule', 'add', '--force', `./${at}`, at);
  git('.', 'submodule', 'absorbgitdirs');
  git('.', 'config', '--file=.gitmodules', 'submodule.claimed.path', 'vendor/cloned');

  const vfs = mounted(worktreeStore(root));
  const shown = repositories.slice(0, -1).flatMap((at) => [`${at}/a.js`, `${at}/lib/b.js`]);
  const found = await render('<Glob include="**" exclude="**/.git*" as="p" />{p}', { vfs });
  expect(JSON.parse(found)).toEqual([...shown, 'own.tmp'].sort());
  expect(vfs.read('vendor/kept/a.js')).toBe('A');
  for (const path of ['sub/a.tmp', 'vendor/loose.txt', 'vendor/cloned/a.js', 'fake/hidden.js']) {
    expect(() => vfs.read(path), path).toThrow('git ignores it');
  }
});

describe('no document can change what a worktree withholds', () => {
  function setUp() {
    const root = folder({
      '.gitignore': '*.log\n/src/local.ts',
      'src/local.ts': '',
      'app/.gitignore': '-> ../shared',
      'app/a.log': 'hidden',
      'rules/.gitignore': '',
      alias: '-> .gitignore',
      personal: '-> dotfiles/ignore',
      'dotfiles/ignore': '',
      shared: '',
    });
    execFileSync('git', ['init', '--quiet'], { cwd: root });
    execFileSync('git', ['config', 'core.excludesFile', 'personal'], { cwd: root });
    execFileSync('git', ['config', 'include.path', '../team.conf'], { cwd: root });
    return () => mounted(worktreeStore(root));
  }

  test.each(['.gitignore', 'src/.gitignore', 'new/.GitIgnore', 'alias', 'personal', 'dotfiles/ignore', 'team.conf'])(
    'by writing %s',
    (path) => expect(() => setUp()().write(path, '!*')).toThrow('cannot be changed: it decides what git ignores.'),
  );

  test('through a linked .gitignore, which git does not follow either', () => {
    const open = setUp();
    open().write('shared', '!*.log');
    expect(() => open().read('app/a.log')).toThrow('git ignores it');
  });

  test('by moving or removing the rules, or a folder that holds what they hide', () => {
    const vfs = setUp()();
    for (const path of ['.gitignore', 'personal', 'rules', 'src']) {
      expect(() => vfs.rename(path, 'moved'), path).toThrow('cannot be changed');
      expect(() => vfs.remove(path), path).toThrow('cannot be changed');
    }
    expect(() => vfs.rename('shared', 'src/.gitignore')).toThrow('cannot be changed');
    expect(vfs.read('.gitignore')).toContain('*.log');
  });
});

test.each([
  ['a folder', folderStore],
  ['a worktree', worktreeStore],
  ['an overlay', (root: string) => overlayStore(memoryStore(), worktreeStore(root))],
])('in %s, a glob passes over an unreadable folder unless it starts there', async (_name, create) => {
  const root = folder({ 'a.ts': '', 'locked/b.ts': '', 'open/c.ts': '', 'link.ts': '-> locked/b.ts' });
  const vfs = mounted(create(root));
  await everything(vfs);
  chmodSync(root, 0o755);
  chmodSync(join(root, 'locked'), 0);
  // Permissions do not bind root, so there the test runs as nobody.
  const user = process.geteuid!();
  process.seteuid!(user || 65_534);
  try {
    expect(await render('<Glob include="**/*.ts" as="p" />{p}', { vfs })).toBe('["a.ts","open/c.ts"]');
    const { reason } = await errorOf('<Glob include="locked/*" as="p" />', { vfs });
    expect(reason).toBe('"locked" cannot be used (EACCES).');
  } finally {
    process.seteuid!(user);
    chmodSync(join(root, 'locked'), 0o755);
  }
});
