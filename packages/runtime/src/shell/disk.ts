import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { localPaths } from '../platform/paths/paths.ts';
import { isKnown } from './unknown.ts';
import { hasWildcard, matchesWildcard } from './wildcards.ts';

const maxFolders = 2000;
const longestPattern = 1024;

function namesIn(folder: string): string[] {
  try {
    return localPaths.isRemote(folder, process.cwd()) ? [] : readdirSync(folder);
  } catch {
    return [];
  }
}

/** What the wildcards of an absolute path match on disk, as a shell expands them. None if it has no wildcard. */
export function expandPath(path: string): string[] {
  if (!hasWildcard(path) || !isKnown(path) || path.length > longestPattern) return [];
  const [folder, pattern] = [dirname(path), basename(path)];
  const fits = (name: string): boolean =>
    name === pattern ||
    ((pattern.startsWith('.') || !name.startsWith('.')) && matchesWildcard(pattern, name, localPaths.ignoresCase));
  // A folder may really be named `[id]`.
  const folders = new Set([folder, ...expandPath(folder).slice(0, maxFolders)]);
  return [...folders].flatMap((each) =>
    namesIn(each)
      .filter(fits)
      .map((name) => join(each, name)),
  );
}
