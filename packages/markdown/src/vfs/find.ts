import { posix } from 'node:path';
import { type Location, type Mount, mountEntries, resolve, VfsError } from './mounts.ts';
import { childOf, type EntryKind } from './store.ts';

export interface Candidate {
  /** As the caller would write it: it starts with the folder that was asked for. */
  path: string;
  kind: EntryKind;
}

export interface Search {
  /** Picks, from a batch, the files to keep and the folders to enter. */
  choose<Chosen extends Candidate>(candidates: Chosen[]): Chosen[];
  /** Awaited between batches. It can throw to end the search. */
  pause?(): Promise<void>;
}

interface Found extends Candidate {
  mount: Mount;
  inner: string;
}

const BATCH = 5000;

/** What the system says of an entry that is closed to this user, or that went away during the search. */
const OUT_OF_REACH = ['EACCES', 'EPERM', 'ENOENT', 'ENOTDIR'];

/**
 * The files below a folder. A link to a file counts if it can be followed; a link to a folder is not entered. Folders
 * that cannot be read are passed over, except the first.
 */
export async function findFiles(
  mounts: readonly Mount[],
  start: Location,
  shown: string,
  search: Search,
): Promise<string[]> {
  const files: string[] = [];
  const folders: Found[] = [];
  let batch = entriesOf(mounts, { ...start, path: shown });
  // The first folder's ignore rules must be readable too, or the search would find nothing and not say why.
  let isFirst = true;
  while (batch.length > 0) {
    await search.pause?.();
    // Withholding costs more than choosing, so it is asked only about what was chosen.
    for (const found of search.choose(batch)) {
      if (!(isFirst ? isShown(found) : ifReachable(() => isShown(found)))) continue;
      if (found.kind === 'directory') folders.push(found);
      else if (found.kind === 'file' || (found.kind === 'link' && leadsToFile(mounts, found))) files.push(found.path);
    }
    isFirst = false;
    batch = [];
    while (folders.length > 0 && batch.length < BATCH) {
      for (const entry of ifReachable(() => entriesOf(mounts, folders.pop()!)) ?? []) batch.push(entry);
    }
  }
  return files;
}

/** What a folder holds, withheld or not, with the mounts below it in place of what they cover. */
export function entriesOf(mounts: readonly Mount[], { mount, inner, path }: Omit<Found, 'kind'>): Found[] {
  const absolute = posix.resolve(mount.at, inner);
  const mounted = mountEntries(mounts, absolute).map(({ name, kind }) => ({
    ...resolve(mounts, posix.join(absolute, name), name, false),
    path: childOf(path, name),
    kind,
  }));
  const stored = mounted.length > 0 && mount.store.stat(inner)?.kind !== 'directory' ? [] : mount.store.list(inner);
  const own = stored.map(({ name, kind }) => ({ mount, inner: childOf(inner, name), path: childOf(path, name), kind }));
  if (mounted.length === 0) return own;
  return [...own.filter((entry) => !mounted.some((cover) => cover.path === entry.path)), ...mounted];
}

export function isShown({ mount, inner, kind }: Found): boolean {
  return !mount.store.withholds?.(inner, kind);
}

function leadsToFile(mounts: readonly Mount[], { mount, inner, path }: Found): boolean {
  return ifReachable(() => resolve(mounts, posix.join(mount.at, inner), path, true))?.stat?.kind === 'file';
}

function ifReachable<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof VfsError || OUT_OF_REACH.includes((error as NodeJS.ErrnoException).code!)) return undefined;
    throw error;
  }
}
