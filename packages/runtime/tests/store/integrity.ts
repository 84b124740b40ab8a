import { loadEngine } from '../../src/store/sqlite/engine.ts';

/** SQLite's own verdict on a file, which is "ok" if it is sound. */
export function integrityOf(file) {
  const database = loadEngine({}, file).open(file, true);
  try {
    return database.prepare('PRAGMA integrity_check').get().integrity_check;
  } finally {
    database.close();
  }
}
