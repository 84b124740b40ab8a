import { posix } from 'node:path';
import type { Tree } from './types.ts';

/** A tree that reads each file once. It lists paths, and its texts have LF line ends and no byte-order mark. */
export interface Files extends Tree {
  /** The files that either side changed. Only their modules can break, so they show where to look for one. */
  changed: string[];
}

export function filesOf(tree: Tree, changed: string[]): Files {
  return {
    changed,
    read: once(async (path) => {
      const text = isOutside(path) ? undefined : await tree.read(path);
      return text?.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
    }),
    list: once(async (folder) => {
      const entries = isOutside(folder) ? [] : await tree.list(folder);
      return entries.map((entry) => join(folder, posix.basename(entry)));
    }),
  };
}

function isOutside(path: string): boolean {
  return /^(\/|\.\.(\/|$))/.test(path);
}

export function once<Result>(compute: (key: string) => Result): (key: string) => Result {
  const results = new Map<string, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key)!;
  };
}

export function join(...parts: string[]): string {
  return posix.join(...parts).replace(/^\.$|\/$/, '');
}

export function folderOf(path: string): string {
  return join(posix.dirname(path));
}

/** From a path's own folder up to the root. */
export function foldersAbove(path: string): string[] {
  return path === '' ? [] : [folderOf(path), ...foldersAbove(folderOf(path))];
}

export async function firstFile(paths: string[], files: Tree): Promise<string | undefined> {
  for (const path of paths) if ((await files.read(path)) !== undefined) return path;
  return undefined;
}

/** The nearest file of this name, such as `go.mod`, above each of some paths. */
export async function manifestsAbove(paths: string[], name: string, files: Tree): Promise<string[]> {
  const found = new Set<string | undefined>();
  for (const folder of new Set(paths.map(folderOf))) {
    const places = foldersAbove(join(folder, name)).map((above) => join(above, name));
    found.add(await firstFile(places, files));
  }
  return [...found].filter((path) => path !== undefined);
}
