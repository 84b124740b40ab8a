import { childOf, type Entry, type Stat, type Store } from './store.ts';

export interface Mount {
  /** An absolute path. */
  at: string;
  store: Store;
  /** A mount is read-only unless this is set. */
  writable?: boolean;
}

export type VfsErrorCode = 'outside' | 'missing' | 'withheld' | 'read-only' | 'invalid';

/**
 * Why an operation on a path was refused.
 *
 * @example
 * if (error instanceof VfsError && error.code === 'missing') return '';
 */
export class VfsError extends Error {
  override readonly name = 'VfsError';
  readonly code: VfsErrorCode;

  constructor(code: VfsErrorCode, path: string, problem: string) {
    super(`${JSON.stringify(path.slice(0, 200))} ${problem}.`);
    this.code = code;
  }
}

/** A path with its links resolved. */
export interface Location {
  mount: Mount;
  /** Within the mount's store. */
  inner: string;
  stat?: Stat;
}

const MAX_LINKS = 40;

export function segmentsOf(path: string): string[] {
  return path.split('/').filter((segment) => segment && segment !== '.');
}

/**
 * Walks an absolute path one name at a time, so that each folder and link on the way is judged, and so is all that a
 * link leads through. `shown` is the path as the caller wrote it.
 */
export function resolve(mounts: readonly Mount[], path: string, shown: string, followLast: boolean): Location {
  let location = enter(mounts, path, shown);
  for (let links = 0; links <= MAX_LINKS; links++) {
    const { mount, inner } = location;
    const names = segmentsOf(inner);
    let walked = '';
    let stat = mount.store.stat('');
    while (names.length > 0 && stat?.kind !== 'link') {
      if (stat && stat.kind !== 'directory') throw new VfsError('missing', shown, 'leads through a file');
      walked = childOf(walked, names.shift()!);
      stat &&= mount.store.stat(walked);
      const withheld = mount.store.withholds?.(walked, names.length > 0 && !stat ? 'directory' : stat?.kind);
      if (withheld) throw new VfsError('withheld', shown, `is withheld: ${withheld}`);
    }
    if (stat?.kind !== 'link' || (names.length === 0 && !followLast)) return { mount, inner, stat };

    const target = segmentsOf(mount.store.target(walked));
    if (target.includes('..')) throw new VfsError('outside', shown, 'leads outside the root through a link');
    location = enter(mounts, `/${[...segmentsOf(mount.at), ...target, ...names].join('/')}`, shown);
  }
  throw new VfsError('invalid', shown, 'leads through too many links');
}

function enter(mounts: readonly Mount[], path: string, shown: string): Location {
  const mount = mounts.findLast(({ at }) => isWithin(path, at));
  if (!mount) throw new VfsError('outside', shown, 'is outside the root');
  return { mount, inner: segmentsOf(path.slice(mount.at.length)).join('/') };
}

export function isWithin(path: string, folder: string): boolean {
  return folder === '/' || path === folder || path.startsWith(`${folder}/`);
}

/** The folders that lead from a path to the mounts below it. They exist whether or not a store has them. */
export function mountEntries(mounts: readonly Mount[], path: string): Entry[] {
  const below = mounts.filter(({ at }) => at !== path && isWithin(at, path));
  const names = new Set(below.map(({ at }) => segmentsOf(at.slice(path.length))[0]!));
  return Array.from(names, (name) => ({ name, kind: 'directory' }));
}
