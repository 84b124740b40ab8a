import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export const numbered = (count) => Array.from({ length: count }, (_, n) => `line ${n + 1};\n`).join('');

export function git(cwd, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  return execFileSync('git', [...identity, ...args], {
    cwd,
    env: { PATH: process.env.PATH },
    stdio: 'pipe',
  }).toString();
}

export function put(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

export function commit(root) {
  git(root, 'add', '--all');
  git(root, 'commit', '--allow-empty', '--message', 'Work');
}

/** A real repository, with `left` and `right` as linked worktrees on branches of those names. */
export function createRepository(parent, files = { 'app.txt': numbered(20) }) {
  const folder = mkdtempSync(join(parent, "rép's "));
  const [main, left, right] = ['main', 'left', 'right'].map((name) => join(folder, name));
  git(folder, 'init', '--initial-branch=main', main);
  put(main, files);
  commit(main);
  for (const path of [left, right]) git(main, 'worktree', 'add', path);
  return { folder, main, left, right };
}

/** The same, except that `right` is a second clone, in another folder. Their remote is never contacted. */
export function createClones(parent, otherParent, files) {
  const first = createRepository(parent, files);
  const right = join(otherParent, basename(first.folder));
  git(first.main, 'worktree', 'remove', first.right);
  git(otherParent, 'clone', '--branch=right', first.main, right);
  const name = randomUUID();
  git(right, 'remote', 'set-url', 'origin', `git@git.example:${name}.git`);
  git(first.main, 'remote', 'add', 'origin', `https://git.example/${name}`);
  git(first.main, 'update-ref', 'refs/remotes/origin/main', 'main');
  return { ...first, right };
}
