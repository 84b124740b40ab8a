import type { Frozen } from '@agent-bundle/runtime/state';
import { includesHunks } from '../domain/merge.ts';
import type { Position } from '../domain/topology.ts';
import { type Difference, differences, readDifferences } from './history.ts';
import type { Objects } from './objects.ts';
import { blobsOf, fileAt, loadPaths, type Overlay, textOf } from './trees.ts';

/** A piece as git can merge it. */
export interface Work extends Frozen<Position> {
  id: string;
  /** All of it, uncommitted changes included. Null before the repository's first commit. */
  commit: string | null;
  /** The files that are its own work: not inherited, and not landed. */
  paths: Set<string>;
  uncommitted: Set<string>;
  /** The pieces whose commits it starts from. */
  restsOn: string[];
  /** The tips of the trunk. A line that one of them has is no longer its own. */
  trunks: string[];
}

export type Mergeable = Work & { commit: string; head: string };

export const isMergeable = (work: Work): work is Mergeable => work.commit !== null;

/** Of some paths, those at which a commit differs from each of its bases. */
export async function ownPaths(
  objects: Objects,
  commit: string,
  bases: readonly string[],
  paths: string[],
): Promise<string[]> {
  await loadPaths(objects, [commit, ...bases], paths);
  return paths.filter((path) =>
    bases.every((base) => fileAt(objects, base, path)?.id !== fileAt(objects, commit, path)?.id),
  );
}

/** What a stash changes in the head that it was made on. */
export async function stashed(objects: Objects, head: string, tip: string, untracked?: string): Promise<Overlay> {
  const all = [...(await differences(objects, head, tip))];
  // The commit of untracked files holds nothing else.
  if (untracked) all.push(...(await differences(objects, objects.write('tree', Buffer.alloc(0)), untracked)));
  await loadPaths(
    objects,
    [head],
    all.map(({ path }) => path),
  );
  return new Map(all.map(({ path, after }) => [path, after]));
}

const MAX_COMMITS = 1000;
const MAX_REVISIONS_PER_FILE = 20;
const MAX_NAMED_PATHS = 100;

interface Fork {
  base: string;
  commit: string;
  /** Its own paths. Those that are not `settled` were never committed, so no earlier trunk can have had them. */
  paths: string[];
  isSettled(path: string): boolean;
}

/** The paths whose change a trunk has had, though not by the same commits: from a squash, a rebase or a cherry-pick. */
export async function findLanded(
  objects: Objects,
  { base, commit, paths, isSettled }: Fork,
  trunk: string,
): Promise<string[]> {
  if (base === trunk) return [];
  await loadPaths(objects, [trunk], paths);
  const idAt = (at: string, path: string): string | undefined => fileAt(objects, at, path)?.id;
  const touched = paths.filter((path) => idAt(trunk, path) !== idAt(base, path));
  const equal = touched.filter((path) => idAt(trunk, path) === idAt(commit, path));
  const open = touched.filter((path) => idAt(trunk, path) !== idAt(commit, path) && isSettled(path));
  if (open.length === 0) return equal;

  const key = JSON.stringify(['landed', base, trunk, open.map((path) => [path, idAt(commit, path)])]);
  const included = await objects.remember(key, async () => {
    const format = ['--raw', '-z', '--no-renames', '--no-abbrev', '--format=', `-${MAX_COMMITS}`];
    const named = open.length > MAX_NAMED_PATHS ? [] : open;
    const log = readDifferences(await objects.git(['log', ...format, trunk, `^${base}`, '--', ...named]));
    const revisions = new Map(open.map((path): [string, Difference[]] => [path, []]));
    for (const revision of log) revisions.get(revision.path)?.push(revision);
    const recent = (path: string): Difference[] => revisions.get(path)!.slice(0, MAX_REVISIONS_PER_FILE);
    const filesOf = (path: string) => [
      fileAt(objects, base, path),
      fileAt(objects, commit, path),
      ...recent(path).map(({ after }) => after),
    ];
    await objects.load(blobsOf(open.flatMap(filesOf)));

    return open.filter((path) => {
      if (revisions.get(path)!.some(({ after }) => after?.id === idAt(commit, path))) return true;
      const [before, own, ...later] = filesOf(path).map((file) => file && textOf(objects, file));
      if (before === undefined || own === undefined) return false;
      return later.some((text) => text !== undefined && includesHunks(before, [text, own]));
    });
  });
  return [...equal, ...included];
}
