import { existsSync, realpathSync, statSync } from 'node:fs';
import { copyFile, lstat, mkdir, readdir, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathWithin } from '@agent-bundle/runtime/paths';

const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|requirements\.txt|setup\.py|go\.mod|composer\.json|Gemfile)$/;
const INSTALLED = ['node_modules', '.venv', 'venv', 'vendor'];

/** Changes with an install, after which a remembered result may be wrong. */
export function linksVersion(worktrees: string[]): (number | undefined)[] {
  const paths = worktrees.flatMap((worktree) => INSTALLED.map((name) => join(worktree, name)));
  return paths.flatMap((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? []);
}

/** Lends a scratch tree, which has these paths, what a worktree has installed. Build outputs are not lent. */
export async function linkDependencies(worktree: string, root: string, paths: string[]): Promise<void> {
  if (!existsSync(worktree)) return;
  const home = realpathSync(worktree);

  /** A real folder of links, so that a tool's new files stay in the scratch tree. */
  async function mirror(from: string, to: string): Promise<void> {
    await mkdir(to, { recursive: true });
    for (const name of await readdir(from)) {
      const [source, copy] = [join(from, name), join(to, name)];
      // Caches and pnpm's store. Packages find the store by their real paths.
      if ((name.startsWith('.') && name !== '.bin') || !existsSync(source)) continue;
      if (name.startsWith('@') || name === '.bin') await mirror(source, copy);
      else if (!(await isTaken(copy))) await lend(source, copy);
    }
  }

  async function lend(source: string, copy: string): Promise<void> {
    // A program's shim finds its package from where it lies itself.
    if ((await lstat(source)).isFile()) return copyFile(source, copy);
    const real = realpathSync(source);
    const inner = pathWithin(home, real);
    const isOwnCode = inner !== undefined && !/(^|\/)node_modules(\/|$)/.test(inner);
    await symlink(isOwnCode ? join(root, inner) : real, copy, statSync(real).isDirectory() ? 'junction' : 'file');
  }

  for (const folder of new Set(['.', ...paths.filter((path) => MANIFEST.test(path)).map((path) => dirname(path))])) {
    for (const name of INSTALLED) {
      const [from, to] = [join(home, folder, name), join(root, folder, name)];
      if (!statSync(from, { throwIfNoEntry: false })?.isDirectory()) continue;
      const isTracked = paths.includes(folder === '.' ? name : `${folder}/${name}`);
      if (name === 'node_modules' && !isTracked) await mirror(from, to);
      else if (!(await isTaken(to))) await symlink(from, to, 'junction');
    }
  }
}

function isTaken(path: string): Promise<boolean> {
  return lstat(path).then(
    () => true,
    () => false,
  );
}
