import { existsSync, mkdirSync, mkdtempSync, rmdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { movePath } from '../../platform/open-files.ts';
import { removePath } from '../../platform/trees.ts';
import { storeFormat } from '../driver.ts';
import { StateError } from '../errors.ts';
import { type Engine, withDatabase } from './engine.ts';
import { realPlace } from './place.ts';

/** "ABst", which marks the file as ours. */
export const applicationId = 0x41427374;

// Not WITHOUT ROWID: snapshots are large, and a search would have to load each one that it passes.
const setUp = `
  PRAGMA synchronous = NORMAL;
  BEGIN;
  PRAGMA application_id = ${applicationId};
  PRAGMA user_version = ${storeFormat};
  CREATE TABLE records (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  COMMIT;
  PRAGMA journal_mode = WAL;
`;

export function createStore(file: string, engine: Engine): void {
  createAside(file, (staged) => withDatabase(engine, staged, (database) => database.exec(setUp)));
}

/**
 * Builds the store's folder aside and renames it into place. So processes that start together never race to
 * set up one file, and an empty or half-made file is always damage, never mistaken for a new store.
 */
export function createAside(file: string, fill: (staged: string) => void): void {
  const directory = realPlace(dirname(file));
  mkdirSync(dirname(directory), { recursive: true, mode: 0o700 });
  const staging = mkdtempSync(`${directory}.new-`);
  try {
    const staged = join(staging, basename(file));
    // SQLite gives its log and index files the mode of this one.
    writeFileSync(staged, '', { mode: 0o600 });
    fill(staged);
    removeIfEmpty(directory);
    movePath(staging, directory);
  } catch (error) {
    removePath(staging);
    if (existsSync(file)) return;
    if ((error as NodeJS.ErrnoException).code !== 'ENOTEMPTY') throw error;
    throw new StateError('corrupt', `The store's file is missing, yet ${directory} is not empty`, { location: file });
  }
}

/** Windows renames nothing over a folder, even an empty one. One that holds files gives ENOTEMPTY. */
function removeIfEmpty(directory: string): void {
  try {
    rmdirSync(directory);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}
