// From a path as a command names it to what lies there.
import { basename, dirname, join, resolve } from 'node:path';
import { pathWithin, withSlashes } from '@agent-bundle/runtime/paths';
import { expandPath, type ShellFile } from '@agent-bundle/runtime/shell';
import { isDisposable, isSecret } from './kinds.ts';
import type { Step } from './line.ts';
import { type Place, shown } from './place.ts';
import { hiddenChanges, rootOf, type Work, workIn } from './work.ts';

export interface Target extends Pick<ShellFile, 'isRecursive' | 'picks'> {
  /** Real, and without wildcards unless they match nothing. */
  path: string;
}

function realOrPlanned(path: string, place: Place): string {
  return (
    place.realPath(path) ?? (dirname(path) === path ? path : join(realOrPlanned(dirname(path), place), basename(path)))
  );
}

/** Deleting `link` takes the link, and only `link/` what it leads to. */
export function reach(path: string, place: Place, followsLink: boolean = /[\\/]$/.test(path)): string {
  const real = realOrPlanned(resolve(path), place);
  const entry = join(realOrPlanned(dirname(resolve(path)), place), basename(path));
  // `.GIT` may be `.git`, and the disk knows.
  return followsLink || real.toLowerCase() === entry.toLowerCase() ? real : entry;
}

/** The folder that `folder/*` empties. */
export function emptiedBy(path: string, place: Place): string | undefined {
  const folder = withSlashes(path).replace(/\/(\.?\*+\/?|\.\[[!^]\.\]\*)+$/, '/');
  return folder === withSlashes(path) ? undefined : reach(folder, place);
}

export function pathsOf({ path }: Pick<ShellFile, 'path'>): string[] {
  return [path, ...expandPath(path)];
}

/** Whether the file at this path goes with the target. */
export function takes({ path: top, isRecursive, picks }: Target, path: string): boolean {
  const below = pathWithin(top, path);
  if (below === undefined) return false;
  if (!picks) return below === '' || Boolean(isRecursive);
  const folders = below.split('/').map((_, index, names) => names.slice(0, index).join('/'));
  return picks(below, 'file') || (Boolean(isRecursive) && folders.some((folder) => picks(folder, 'folder')));
}

/** The work that would go with a target in the project. Outside git, every file is an only copy. */
export async function workAt(target: Target, step: Step): Promise<Work[]> {
  const { place } = step;
  const { path } = target;
  const kind = place.kindOf(path);
  if (!kind || kind === 'empty' || (place.realPath(path) !== path && !target.picks)) return [];
  const root = await rootOf({ cwd: kind === 'folder' ? path : dirname(path) }, place);
  const files = root ? [] : kind === 'folder' ? await place.filesBelow(path, true) : [path];
  const work = root
    ? (await Promise.all([workIn({ cwd: root }, [], step), hiddenChanges(root, path, place)])).flat()
    : files
        .filter((file) => !isDisposable(shown(file, place)))
        .map((file): Work => ({ path: file, kind: 'untracked', status: '??' }));
  // Git names only the top of a folder that it ignores.
  const isIgnoredSecret =
    root &&
    isSecret(path) &&
    !isDisposable(shown(path, place)) &&
    (await place.git({ cwd: root }, 'check-ignore', '--', path));
  return isIgnoredSecret ? [{ path, kind: 'secret', status: '!!' }] : work.filter((each) => takes(target, each.path));
}
