import { type Dirent, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';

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
      const path = `${folder === '/' ? '' : folder}/${entry.name}`;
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
