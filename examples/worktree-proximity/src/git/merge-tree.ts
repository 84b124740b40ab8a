import { hash } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Pair } from '../domain/merge.ts';
import { type Objects, writeWhole } from './objects.ts';
import { type Entry, fileAt, foldersOf, loadPaths, MODES } from './trees.ts';

export interface Conflict {
  /** The path that git reports, and the others that it mentions with it. */
  names: string[];
  /** The file at the merge base, and on each side. */
  base: Entry | undefined;
  sides: [Entry | undefined, Entry | undefined];
  /** Git's names for what went wrong, such as `CONFLICT (contents)`. */
  types: string[];
}

export interface Merge {
  tree: string;
  conflicts: Conflict[];
}

/** Git's own verdict on two commits. `contested` are the paths whose attributes may matter. */
export async function mergeTree(objects: Objects, commits: Pair<string>, contested: string[]): Promise<Merge> {
  return objects.remember(`merge ${commits.join()}`, async () => {
    const cwd = await attributesFolder(objects, commits, contested);
    const args = ['merge-tree', '--write-tree', '-z', '--messages', ...commits];
    const fields = (await objects.git(args, { cwd, env: { GIT_WORK_TREE: cwd }, accept: [1] })).split('\0');
    // Git also exits with 1 when it cannot begin.
    if (!/^[\da-f]{40,}$/.test(fields[0]!)) throw new Error(`Git could not merge ${commits.join(' and ')}.`);
    return { tree: fields[0]!, conflicts: readConflicts(fields.slice(1), commits) };
  });
}

/** Git reads attributes from the directory that it runs in, and starts merge drivers there. So that is never a worktree. */
async function attributesFolder(objects: Objects, commits: Pair<string>, contested: string[]): Promise<string> {
  const paths = [...new Set(['', ...contested.flatMap(foldersOf)])].map((folder) =>
    posix.join(folder, '.gitattributes'),
  );
  await loadPaths(objects, [...commits], paths);
  const files = paths.flatMap((path) => {
    const file = fileAt(objects, commits[0], path) ?? fileAt(objects, commits[1], path);
    return file && file.mode !== MODES.link && !path.split(/[\\/]/).includes('..') ? { path, id: file.id } : [];
  });
  const folder = join(objects.scratch, 'attributes', hash('sha1', JSON.stringify(files)));
  mkdirSync(folder, { recursive: true });
  const missing = files.filter(({ path }) => !existsSync(join(folder, path)));
  await objects.load(missing.map(({ id }) => id));
  for (const { path, id } of missing) writeWhole(join(folder, path), objects.read(id) ?? '');
  return folder;
}

function readConflicts(fields: string[], commits: Pair<string>): Conflict[] {
  // A file that is in the way of a folder is moved aside, under its side's name.
  const plain = (path: string): string => commits.reduce((name, commit) => name.replace(`~${commit}`, ''), path);
  const conflicts = new Map<string, Conflict>();
  function conflictAt(path: string): Conflict {
    if (!conflicts.has(path))
      conflicts.set(path, { names: [path], base: undefined, sides: [undefined, undefined], types: [] });
    return conflicts.get(path)!;
  }

  const end = fields.indexOf('');
  for (const field of fields.slice(0, end)) {
    const [, mode, id, stage, path] = /^(\d+) (\w+) (\d)\t(.*)$/s.exec(field)!;
    const conflict = conflictAt(plain(path!));
    if (stage === '1') conflict.base = { mode: mode!, id: id! };
    else conflict.sides[Number(stage) - 2] = { mode: mode!, id: id! };
  }

  // Each message is a count, that many paths, a type and a sentence.
  for (let at = end + 1; /^\d+$/.test(fields[at] ?? ''); at += Number(fields[at]) + 3) {
    const paths = fields.slice(at + 1, at + 1 + Number(fields[at])).map(plain);
    const type = fields[at + 1 + paths.length]!;
    if (!type.startsWith('CONFLICT')) continue;
    const staged = paths.filter((path) => conflicts.has(path));
    for (const conflict of (staged.length > 0 ? staged : paths.slice(0, 1)).map(conflictAt)) {
      conflict.names = [...new Set([...conflict.names, ...paths])];
      conflict.types.push(type);
    }
  }

  // Two renames of one file are one conflict, which git lists under all three names.
  const seen = new Set<string>();
  return [...conflicts.values()]
    .sort((a, b) => Number(!a.base) - Number(!b.base))
    .filter(({ names }) => !seen.has(names.toSorted().join('\0')) && seen.add(names.toSorted().join('\0')));
}
