import { type Dirent, readdirSync } from 'node:fs';
import { basename, dirname, join, parse, sep } from 'node:path';

export interface Walk {
  /** The files and folders that were seen. */
  paths: string[];
  /** Those of them that are links. */
  links: string[];
  /** False if the walk stopped at its limit. */
  whole: boolean;
}

const unwalked = ['.git', 'node_modules'];

/** Lists what is below a folder, nearest first. It follows no link, and enters neither `.git` nor `node_modules`. */
export function walk(root: string, maxFolders: number): Walk {
  const [folders, paths, links] = [[root], [] as string[], [] as string[]];
  for (let index = 0; index < Math.min(folders.length, maxFolders); index++) {
    const folder = folders[index]!;
    for (const entry of entriesOf(folder)) {
      const path = (folder.endsWith(sep) ? folder : folder + sep) + entry.name;
      paths.push(path);
      if (entry.isSymbolicLink()) links.push(path);
      if (entry.isDirectory() && !unwalked.includes(entry.name)) folders.push(path);
    }
  }
  return { paths, links, whole: folders.length <= maxFolders };
}

export function named(name: string, { paths }: Walk): string[] {
  return paths.filter((path) => basename(path) === name);
}

/** What a path from `folder` leads to, if each of its names may be in either case. */
export function inAnyCase(folder: string, path: string): string[] {
  function step(parent: string, name: string): string[] {
    if (['', '.', '..'].includes(name)) return [join(parent, name)];
    const alike = entriesOf(parent).filter((entry) => entry.name.toLowerCase() === name.toLowerCase());
    return alike.map((entry) => join(parent, entry.name));
  }
  const { root } = parse(path);
  const names = path.slice(root.length).split('/');
  return names.reduce((found, name) => found.flatMap((parent) => step(parent, name)), [root || folder]);
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** A path, and each folder above it. */
export function ancestorsOf(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...ancestorsOf(dirname(path))];
}
