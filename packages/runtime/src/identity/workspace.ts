import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Known, known, unavailable, type Workspace } from './identity.ts';

/**
 * The git worktree that holds a path, which need not exist yet. It reads git's own files and starts no process.
 *
 * @example
 * const workspace = findWorkspace(event.tool.files[0].path);
 */
export function findWorkspace(path: string): Known<Workspace> {
  for (let root = nearestFolder(resolve(path)); ; root = dirname(root)) {
    const commonDir = commonDirOf(root);
    if (commonDir) return known({ root, commonDir }, 'derived');
    if (root === dirname(root)) return unavailable(`${path} is not in a git worktree.`);
  }
}

function nearestFolder(path: string): string {
  return existsSync(`${path}/`) ? realpathSync.native(path) : nearestFolder(dirname(path));
}

function commonDirOf(root: string): string | undefined {
  const marker = join(root, '.git');
  const stats = statSync(marker, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const gitDir = stats.isDirectory() ? marker : resolve(root, readLine(marker).replace(/^gitdir: /, ''));
  if (!existsSync(join(gitDir, 'HEAD'))) return undefined;
  const pointer = join(gitDir, 'commondir');
  return realpathSync.native(existsSync(pointer) ? resolve(gitDir, readLine(pointer)) : gitDir);
}

function readLine(file: string): string {
  return readFileSync(file, 'utf8').replace(/[\r\n]+$/, '');
}
