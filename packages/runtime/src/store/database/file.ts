import { existsSync } from 'node:fs';
import { fileVersion } from '../../platform/file-version.ts';
import { StateError } from '../errors.ts';
import { type Engine, type EngineOptions, loadEngine } from '../sqlite/engine.ts';
import { toStateError } from '../sqlite/failures.ts';
import { assertLocal, inodeOf } from '../sqlite/place.ts';
import { forSnapshots, isAtRest } from '../sqlite/read-copy.ts';
import { connect, type Connection } from './connection.ts';
import { createDatabase, moveDatabase } from './create.ts';
import { movedAway } from './failures.ts';

export interface DatabaseFileOptions extends EngineOptions {
  /** In a folder of its own. */
  readonly location: string;
  /** A folder above it that must not be brought back once it has been deleted. */
  readonly within?: string | undefined;
  /** Called each time that the file is opened. */
  readonly onOpen?: () => void;
}

/** How one caller came to a file. */
export interface History {
  /** Files that it may have been before, the likeliest first. */
  earlier(): string[];
  /** Whether it now belongs elsewhere. */
  hasMoved(): boolean;
}

/** A process's one connection to a database. */
export interface DatabaseFile {
  location: string;
  /** Creates the file if there is none. */
  connection(history: History): Connection;
  close(): void;
}

export function databaseFile(options: DatabaseFileOptions): DatabaseFile {
  const { location, within, onOpen } = options;
  let loaded: Engine | undefined;
  let open: { connection: Connection; inode: bigint; isStale?(): boolean } | undefined;
  const engine = (): Engine => (loaded ??= loadEngine(options, location));

  function close(): void {
    open?.connection.close();
    open = undefined;
  }

  function create(history: History): void {
    if (within && !existsSync(within)) throw new StateError('unavailable', `${within} no longer exists`, { location });
    if (history.hasMoved()) throw movedAway(location);
    const earlier = history.earlier().find(existsSync);
    if (earlier) moveDatabase(earlier, location, engine());
    if (!existsSync(location)) createDatabase(location, engine());
  }

  /** In a folder that cannot be written, as in a host's sandbox, a file at rest can still be read. */
  function openFile(): { connection: Connection; isStale?(): boolean } {
    try {
      return { connection: connect(engine(), location) };
    } catch (error) {
      if (toStateError(error, location).code !== 'read-only' || !isAtRest(location)) throw error;
      const version = fileVersion(location);
      const isStale = (): boolean => !isAtRest(location) || fileVersion(location) !== version;
      return { connection: connect(forSnapshots(engine()), location), isStale };
    }
  }

  /** Looks at the path each time: were the file deleted or replaced, writes to the old one would be lost. */
  function connection(history: History): Connection {
    if (open?.connection.isInTransaction()) return open.connection;
    const inode = inodeOf(location);
    if (open && open.inode === inode && !open.isStale?.()) return open.connection;
    close();
    assertLocal(location);
    if (inode === undefined) create(history);
    else {
      open = { ...openFile(), inode };
      onOpen?.();
    }
    return connection(history);
  }

  return {
    location,
    close,
    connection(history) {
      try {
        return connection(history);
      } catch (error) {
        throw toStateError(error, location);
      }
    },
  };
}
