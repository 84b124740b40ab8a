import { connect } from '../../packages/runtime/dist/store/sqlite/connection.js';
import { loadEngine } from '../../packages/runtime/dist/store/sqlite/engine.js';
import type { Driver } from '@agent-bundle/runtime/state';
import { sqliteDriver } from '@agent-bundle/runtime/state/sqlite';

/**
 * Ages a store quickly. Every write runs the driver's own statements, one transaction each, so the file ends up as
 * it would have. Only the locks and the log are left out, which serve other processes and crashes.
 */
export async function fillAlone(directory: string, fill: (driver: Driver) => Promise<unknown>): Promise<void> {
  const real = sqliteDriver({ directory });
  await real.write({ expect: [], remove: [], put: [] });
  await real.close();

  const engine = loadEngine({}, real.location);
  const database = engine.open(real.location, false);
  const { read, write, close } = connect(
    { ...engine, open: () => database, hasWalResetBug: false },
    real.location,
    false,
  );
  database.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA locking_mode = EXCLUSIVE');
  await fill({
    ...real,
    read: async (queries) => read(queries),
    write: async (batch, onConflict = []) => write(batch, onConflict),
  });
  database.exec('PRAGMA locking_mode = NORMAL; PRAGMA journal_mode = WAL');
  close();
}
