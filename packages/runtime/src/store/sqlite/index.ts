import { resolve } from 'node:path';
import { backoff } from '../contention.ts';
import type { Driver, Query, Reading } from '../driver.ts';
import { StateError } from '../errors.ts';
import { connect, type Connection } from './connection.ts';
import { createStore } from './create.ts';
import { toStateError } from './failures.ts';
import { keptFile, type KeptFileOptions } from './kept-file.ts';
import { isAtRest, readCopy } from './read-copy.ts';

export { type Engine, loadEngine } from './engine.ts';

export interface SqliteOptions extends KeptFileOptions {
  /** A folder for this store alone. The first write creates it, readable by its owner only. */
  readonly directory: string;
  readonly readOnly?: boolean;
}

/**
 * A store in a SQLite file that any number of processes may share.
 *
 * @example
 * const state = openState(definition, sqliteDriver({ directory: '.git/notes/store' }));
 */
export function sqliteDriver(options: SqliteOptions): Driver {
  const { directory, readOnly = false } = options;
  const location = resolve(directory, 'store.sqlite');
  const file = keptFile(location, options, (engine) => connect(engine, location, readOnly));
  const { engine, existing, close } = file;

  function writable(): Connection {
    if (readOnly) throw new StateError('read-only', 'The store was opened for reading only', { location });
    return file.orCreate(() => createStore(location, engine()));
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
        if (file.held() && !readOnly) existing()?.checkpoint();
      } catch {
        // The log keeps every commit for the next process.
      }
      close();
    },
  };
}
