import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { inOneTree } from '@agent-bundle/runtime/platform';
import { MAX_VALUE } from '../budgets.ts';
import { entriesOf, findFiles, isShown, type Search } from './find.ts';
import { memoryStore } from './memory.ts';
import { isWithin, type Location, type Mount, mountEntries, resolve, segmentsOf, VfsError } from './mounts.ts';
import { childOf, type Entry, makeFolders, parentOf, type Stat, type Store } from './store.ts';

/** One entry of the record. An operation that was refused is recorded too. */
export interface Operation {
  op: 'exists' | 'stat' | 'remove' | 'rename' | 'mkdir' | 'read' | 'write' | 'list' | 'find';
  path: string;
  /** The new path of a `rename`. */
  to?: string;
}

/** What a document sees of files. No path leaves the root of its mount. */
export interface Vfs {
  /** Where relative paths start. */
  readonly cwd: string;
  readonly operations: readonly Operation[];
  /** A path from the root, without `.` or `..`. It touches no store. */
  absolute(path: string): string;

  // These work on a path itself: a final link is the link.
  exists(path: string): boolean;
  stat(path: string): Stat | undefined;
  remove(path: string): void;
  rename(from: string, to: string): void;
  mkdir(path: string): void;

  // These work on contents: they follow links, and refuse one that leads outside.
  /** UTF-8 text, without a byte-order mark. */
  read(path: string): string;
  /** Makes the folders that it needs. With `keepStyle`, a file that it replaces keeps its byte-order mark and CRLFs. */
  write(path: string, text: string, options?: { keepStyle?: boolean }): void;
  list(path: string): Entry[];
  find(folder: string, search: Search): Promise<string[]>;
}

const MAX_PATH = 4096;

/**
 * Makes a file system of mounts. By default it is one empty, writable store in memory.
 *
 * @example
 * const vfs = createVfs([
 *   { at: '/', store: folderStore('docs') },
 *   { at: '/out', store: memoryStore(), writable: true },
 * ]);
 */
export function createVfs(
  table: readonly Mount[] = [{ at: '/', store: memoryStore(), writable: true }],
  directory = '/',
): Vfs {
  const cwd = inOneTree(directory);
  const mounts = table.map((mount) => ({ ...mount, at: posix.resolve('/', inOneTree(mount.at)) }));
  mounts.sort((a, b) => a.at.length - b.at.length);
  const operations: Operation[] = [];

  function absolute(path: string): string {
    if (path.includes('\0') || path.length > MAX_PATH) throw new VfsError('invalid', path, 'is not a usable path');
    const names = segmentsOf(posix.normalize(`./${path.startsWith('/') ? '' : cwd}/${path}`));
    if (names[0] === '..') throw new VfsError('outside', path, 'is outside the root');
    return `/${names.join('/')}`;
  }

  function locate(path: string, followLast: boolean): Location {
    const full = absolute(inOneTree(path));
    const location = resolve(mounts, full, path, followLast);
    return mountEntries(mounts, full).length > 0 ? { ...location, stat: { kind: 'directory', size: 0 } } : location;
  }

  function perform<Result>(operation: Operation, work: () => Result): Result {
    operations.push(operation);
    try {
      return work();
    } catch (error) {
      throw asVfsError(error, operation.path);
    }
  }

  function statOf(path: string, followLast: boolean): Location | undefined {
    try {
      const location = locate(path, followLast);
      return location.stat && location;
    } catch (error) {
      if (error instanceof VfsError && error.code === 'missing') return undefined;
      throw error;
    }
  }

  function existing(path: string, kind: 'file' | 'directory'): Location {
    const location = locate(path, true);
    if (!location.stat) throw new VfsError('missing', path, 'does not exist');
    if (location.stat.kind !== kind) throw new VfsError('invalid', path, `is not a ${kind}`);
    return location;
  }

  function changeable(path: string, followLast: boolean): Location {
    const location = locate(path, followLast);
    if (!location.mount.writable) throw new VfsError('read-only', path, 'is read-only');
    const reason = location.mount.store.protects?.(location.inner);
    if (reason) throw new VfsError('read-only', path, `cannot be changed: ${reason}`);
    return location;
  }

  function movable(path: string): Location {
    const location = changeable(path, false);
    if (!location.stat) throw new VfsError('missing', path, 'does not exist');
    const holdsMount = mounts.some(({ at }) => isWithin(at, posix.resolve(location.mount.at, location.inner)));
    if (holdsMount) throw new VfsError('invalid', path, 'is where a store is mounted');
    // Under another name, what is withheld might show.
    if (location.stat.kind === 'directory' && holdsGuarded(location.mount.store, location.inner)) {
      throw new VfsError('read-only', path, 'cannot be changed: it holds a file that is withheld or protected');
    }
    return location;
  }

  return {
    cwd,
    operations,
    absolute,
    exists: (path) => perform({ op: 'exists', path }, () => statOf(path, false) !== undefined),
    stat: (path) => perform({ op: 'stat', path }, () => statOf(path, false)?.stat),
    remove: (path) =>
      perform({ op: 'remove', path }, () => {
        const { mount, inner } = movable(path);
        mount.store.remove(inner);
      }),
    rename: (path, to) =>
      perform({ op: 'rename', path, to }, () => {
        const [from, goal] = [movable(path), changeable(to, false)];
        if (from.mount !== goal.mount) throw new VfsError('invalid', to, 'is in another mount');
        if (from.inner === goal.inner) return;
        if (isWithin(goal.inner, from.inner)) throw new VfsError('invalid', to, 'is inside what is being moved');
        if (goal.stat && [from, goal].some(({ stat }) => stat?.kind === 'directory')) {
          throw new VfsError('invalid', to, 'already exists');
        }
        makeFolders(goal.mount.store, parentOf(goal.inner));
        goal.mount.store.rename(from.inner, goal.inner);
      }),
    mkdir: (path) =>
      perform({ op: 'mkdir', path }, () => {
        const { mount, inner, stat } = changeable(path, false);
        if (stat && stat.kind !== 'directory') throw new VfsError('invalid', path, `already exists as a ${stat.kind}`);
        makeFolders(mount.store, inner);
      }),
    read: (path) =>
      perform({ op: 'read', path }, () => {
        const { mount, inner, stat } = existing(path, 'file');
        if (stat!.size > MAX_VALUE) throw new VfsError('invalid', path, `is larger than ${MAX_VALUE / 1e6} MB`);
        return decodeText(mount.store.read(inner), path);
      }),
    write: (path, text, { keepStyle } = {}) =>
      perform({ op: 'write', path }, () => {
        const { mount, inner, stat } = changeable(path, true);
        if (stat && stat.kind !== 'file') throw new VfsError('invalid', path, 'is not a file');
        makeFolders(mount.store, parentOf(inner));
        const hasStyle = keepStyle && stat && stat.size <= MAX_VALUE;
        mount.store.write(inner, Buffer.from(hasStyle ? inStyleOf(mount.store.read(inner), text) : text));
      }),
    list: (path) =>
      perform({ op: 'list', path }, () =>
        entriesOf(mounts, { ...existing(path, 'directory'), path: '' })
          .filter(isShown)
          .map(({ path: name, kind }) => ({ name, kind }))
          .sort((a, b) => (a.name < b.name ? -1 : 1)),
      ),
    async find(path, search) {
      const start = perform({ op: 'find', path }, () => statOf(path, true));
      if (start?.stat?.kind !== 'directory') return [];
      return findFiles(mounts, start, segmentsOf(path).join('/'), search).catch((error: unknown) => {
        throw asVfsError(error, path);
      });
    },
  };
}

/** The first line end stands for all of a file's. */
function inStyleOf(bytes: Uint8Array, text: string): string {
  const old = Buffer.from(bytes).toString();
  const lines = old[old.indexOf('\n') - 1] === '\r' ? text.replace(/\r?\n/g, '\r\n') : text;
  return old.startsWith('\uFEFF') ? lines.replace(/^\uFEFF?/, '\uFEFF') : lines;
}

/** Keeps the machine's own paths out of an error. */
function asVfsError(error: unknown, path: string): unknown {
  const { syscall, code } = error as NodeJS.ErrnoException;
  return syscall ? new VfsError('invalid', path, `cannot be used (${code})`) : error;
}

function holdsGuarded(store: Store, folder: string): boolean {
  return store.list(folder).some(({ name, kind }) => {
    const path = childOf(folder, name);
    return (
      store.withholds?.(path, kind) || store.protects?.(path) || (kind === 'directory' && holdsGuarded(store, path))
    );
  });
}

/** Bytes as text. `path` names them if they are not. */
export function decodeText(bytes: Uint8Array, path: string): string {
  if (!isUtf8(bytes) || bytes.includes(0)) throw new VfsError('invalid', path, 'is not UTF-8 text');
  return new TextDecoder().decode(bytes);
}
