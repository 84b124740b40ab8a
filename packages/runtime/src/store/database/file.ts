import { existsSync } from 'node:fs';
import { StateError } from '../errors.ts';
import { type Engine, type EngineOptions, loadEngine } from '../sqlite/engine.ts';
import { toStateError } from '../sqlite/failures.ts';
import { assertLocal, inodeOf } from '../sqlite/place.ts';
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
  let open: { connection: Connection; inode: bigint } | undefined;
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

  /** Looks at the path each time: were the file deleted or replaced, writes to the old one would be lost. */
  function connection(history: History): Connection {
    if (open?.connection.isInTransaction()) return open.connection;
    const inode = inodeOf(location);
    if (open && open.inode === inode) return open.connection;
    close();
    assertLocal(location);
    if (inode === undefined) create(history);
    else {
      open = { connection: connect(engine(), location), inode };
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
