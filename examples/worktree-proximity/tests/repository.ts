import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export const numbered = (count) => Array.from({ length: count }, (_, n) => `line ${n + 1};\n`).join('');

const env = {
  PATH: process.env.PATH,
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
  GIT_EDITOR: 'true',
};

export const git = (cwd, ...args) => execFileSync('git', args, { cwd, env, stdio: 'pipe' }).toString();

/** Throws at the first command that fails. */
export const sh = (cwd, script) =>
  execFileSync('bash', ['--norc', '-ec', script], { cwd, env, stdio: 'pipe' }).toString();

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
  put(main, files);
  sh(main, 'git init -b main; git add --all; git commit -m Start; git worktree add ../left; git worktree add ../right');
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
