import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { backoff } from '../contention.ts';
import type { Driver, Query, Reading } from '../driver.ts';
import { StateError } from '../errors.ts';
import { connect, type Connection } from './connection.ts';
import { createStore } from './create.ts';
import { type Engine, type EngineOptions, loadEngine } from './engine.ts';
import { toStateError } from './failures.ts';
import { assertLocal, inodeOf } from './place.ts';
import { isAtRest, readCopy } from './read-copy.ts';

export { type Engine, loadEngine };

export interface SqliteOptions extends EngineOptions {
  /** A folder for this store alone. The first write creates it, readable by its owner only. */
  readonly directory: string;
  /** A folder above `directory` that the store must not bring back once it has been deleted. */
  readonly within?: string;
  readonly readOnly?: boolean;
  /** Called each time that the store's file is opened. */
  readonly onOpen?: () => void;
}

/**
 * A store in a SQLite file that any number of processes may share.
 *
 * @example
 * const state = openState(definition, sqliteDriver({ directory: '.git/notes/store' }));
 */
export function sqliteDriver(options: SqliteOptions): Driver {
  const { directory, within, readOnly = false, onOpen } = options;
  const location = resolve(directory, 'store.sqlite');
  let loaded: Engine | undefined;
  let open: { connection: Connection; inode: bigint } | undefined;
  const engine = (): Engine => (loaded ??= loadEngine(options, location));

  function close(): void {
    open?.connection.close();
    open = undefined;
  }

  /** Looks at the path each time: were the store deleted or replaced, writes to the old file would be lost. */
  function existing(): Connection | undefined {
    const inode = inodeOf(location);
    if (open?.inode !== inode) close();
    if (inode === undefined) return undefined;
    if (!open) {
      assertLocal(location);
      open = { connection: connect(engine(), location, readOnly), inode };
      onOpen?.();
    }
    return open.connection;
  }

  function writable(): Connection {
    if (readOnly) throw new StateError('read-only', 'The store was opened for reading only', { location });
    const connection = existing();
    if (connection) return connection;
    if (within && !existsSync(within)) throw new StateError('unavailable', `${within} no longer exists`, { location });
    assertLocal(location);
    createStore(location, engine());
    return writable();
  }

  function read(queries: readonly Query[]): Reading {
    try {
      return existing()?.read(queries) ?? { now: Date.now(), rows: queries.map(() => []) };
    } catch (error) {
      if (toStateError(error, location).code !== 'read-only' || !isAtRest(location)) throw error;
      return readCopy(engine(), location, queries);
    }
  }

  async function attempt<Result>(operation: () => Result): Promise<Result> {
    const pause = backoff(location);
    for (;;) {
      try {
        return operation();
      } catch (cause) {
        const error = toStateError(cause, location);
        if (error.code !== 'busy') {
          // Once the cause is mended, a new connection works where this one might not.
          close();
          throw error;
        }
      }
      await pause();
    }
  }

  return {
    location,
    read: (queries) => attempt(() => read(queries)),
    write: (batch, onConflict = []) => attempt(() => writable().write(batch, onConflict)),
    scrub: () => attempt(() => existing()?.scrub()),
    async close() {
      try {
        // SQLite does this at the last close, but two processes that close together may each leave it to the other.
        if (open && !readOnly) existing()?.checkpoint();
      } catch {
        // The log keeps every commit for the next process.
      }
      close();
    },
  };
}
