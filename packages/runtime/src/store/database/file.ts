import { existsSync } from 'node:fs';
import { fileVersion } from '../../platform/file-version.ts';
import type { Engine } from '../sqlite/engine.ts';
import { toStateError } from '../sqlite/failures.ts';
import { type Keepable, keptFile, type KeptFileOptions } from '../sqlite/kept-file.ts';
import { forSnapshots, isAtRest } from '../sqlite/read-copy.ts';
import { connect, type Connection } from './connection.ts';
import { createDatabase, moveDatabase } from './create.ts';
import { movedAway } from './failures.ts';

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

/** `location` lies in a folder of its own. */
export function databaseFile({ location, ...options }: KeptFileOptions & { location: string }): DatabaseFile {
  const file = keptFile(location, options, (engine) => open(engine, location));

  function create(history: History): void {
    if (history.hasMoved()) throw movedAway(location);
    const earlier = history.earlier().find(existsSync);
    if (earlier) moveDatabase(earlier, location, file.engine());
    if (!existsSync(location)) createDatabase(location, file.engine());
  }

  return {
    location,
    close: file.close,
    connection(history) {
      const held = file.held();
      try {
        return held?.isInTransaction() ? held : file.orCreate(() => create(history));
      } catch (error) {
        throw toStateError(error, location);
      }
    },
  };
}

/** In a folder that cannot be written, as in a host's sandbox, a file at rest can still be read. */
function open(engine: Engine, location: string): Connection & Keepable {
  try {
    return connect(engine, location);
  } catch (error) {
    if (toStateError(error, location).code !== 'read-only' || !isAtRest(location)) throw error;
    const version = fileVersion(location);
    const isStale = (): boolean => !isAtRest(location) || fileVersion(location) !== version;
    return { ...connect(forSnapshots(engine), location), isStale };
  }
}
