import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { nearestExisting } from '../platform/nearest-existing.ts';
import { resolvePath } from '../platform/paths/index.ts';
import { localPaths } from '../platform/paths/paths.ts';
import { type Known, known, unavailable, type Workspace } from './identity.ts';

/**
 * The git worktree that holds a path, which need not exist yet. It reads git's own files and starts no process.
 *
 * @example
 * const workspace = findWorkspace(event.tool.files[0].path);
 */
export function findWorkspace(path: string): Known<Workspace> {
  // An absolute path is found even if this process's directory is gone.
  const start = resolvePath(resolve(isAbsolute(path) ? '/' : '.'), path);
  for (let root = nearestFolder(start); ; root = dirname(root)) {
    const commonDir = commonDirOf(root);
    if (commonDir) return known({ root, commonDir }, 'derived');
    if (root === dirname(root)) return unavailable(`${path} is not in a git worktree.`);
  }
}

/** Real paths give a worktree one name, however it was reached. */
function realPath(path: string): string {
  return localPaths.followLinks(path, path);
}

function nearestFolder(path: string): string {
  const nearest = nearestExisting(path);
  return realPath(statSync(nearest, { throwIfNoEntry: false })?.isDirectory() ? nearest : dirname(nearest));
}

function commonDirOf(root: string): string | undefined {
  const marker = join(root, '.git');
  const stats = statSync(marker, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const gitDir = stats.isDirectory() ? marker : resolvePath(root, readLine(marker).replace(/^gitdir: /, ''));
  if (!existsSync(join(gitDir, 'HEAD'))) return undefined;
  const pointer = join(gitDir, 'commondir');
  return realPath(existsSync(pointer) ? resolvePath(gitDir, readLine(pointer)) : gitDir);
}

function readLine(file: string): string {
  return readFileSync(file, 'utf8').replace(/[\r\n]+$/, '');
}
