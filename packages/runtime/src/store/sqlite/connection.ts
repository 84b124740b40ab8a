import { type Batch, type Query, type Reading, type Row, storeFormat } from '../driver.ts';
import { StateError } from '../errors.ts';
import { applicationId } from './create.ts';
import type { Engine, Statement } from './engine.ts';
import { type Log, openLog } from './log.ts';

/** The driver's operations on one open file. They are synchronous, so no lock lasts across an await. */
export interface Connection {
  read(queries: readonly Query[]): Reading;
  write(batch: Batch, onConflict: readonly Query[]): Reading | undefined;
  scrub(): void;
  checkpoint(): void;
  close(): void;
}

// SQLite's own waiting blocks the event loop, so it is kept short and the driver retries.
// In WAL mode, NORMAL loses nothing when a process dies, and only the last commits when the power fails.
export const connectionSettings = `
  PRAGMA busy_timeout = 25;
  PRAGMA synchronous = NORMAL;
  PRAGMA temp_store = MEMORY;
`;

export function connect(engine: Engine, location: string, readOnly: boolean): Connection {
  const database = engine.open(location, readOnly);
  let log: Log;
  const statements = new Map<string, Statement>();
  const sql = (text: string): Statement => {
    if (!statements.has(text)) statements.set(text, database.prepare(text));
    return statements.get(text)!;
  };
  const pragma = (name: string): unknown => (sql(`PRAGMA ${name}`).get() as Record<string, unknown>)[name];

  function transaction<Result>(begin: string, work: () => Result): Result {
    sql(begin).run();
    try {
      // Checked each time, because a newer build may upgrade the file while this one has it open.
      const format = Number(pragma('user_version'));
      if (format > storeFormat) {
        const problem = `The store has format ${format}, and this build knows only format ${storeFormat}`;
        throw new StateError('newer-version', problem, { location });
      }
      const result = work();
      sql('COMMIT').run();
      return result;
    } catch (error) {
      try {
        database.exec('ROLLBACK');
      } catch {
        // After some failures, a full disk among them, SQLite has already rolled back.
      }
      throw error;
    }
  }

  function select(query: Query): Row[] {
    const found =
      typeof query === 'string'
        ? sql('SELECT key, value FROM records WHERE key = ?').all(query)
        : sql('SELECT key, value FROM records WHERE key >= ? AND key < ? ORDER BY key LIMIT +?').all(
            query.from,
            query.to,
            query.limit ?? -1,
          );
    return (found as { key: string; value: string }[]).map(({ key, value }) => [key, value]);
  }

  const read = (queries: readonly Query[]): Reading => ({ now: Date.now(), rows: queries.map(select) });

  function write({ expect, remove, put }: Batch, onConflict: readonly Query[]): Reading | undefined {
    if (expect.some(([key, value]) => (select(key)[0]?.[1] ?? null) !== value)) return read(onConflict);
    for (const keys of remove) {
      if (typeof keys === 'string') sql('DELETE FROM records WHERE key = ?').run(keys);
      else sql('DELETE FROM records WHERE key >= ? AND key < ?').run(keys.from, keys.to);
    }
    for (const row of put) {
      sql('INSERT INTO records VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value').run(...row);
    }
    return undefined;
  }

  /** Deleted text lingers in free space and in the log. VACUUM rewrites the one, and the checkpoint empties the other. */
  function scrub(): void {
    database.exec('VACUUM');
    if (!log.erase()) throw new StateError('busy', 'Another process is still reading the log', { location });
  }

  try {
    database.exec(connectionSettings);
    log = openLog(database, engine, location);
    if (pragma('application_id') !== applicationId) {
      throw new StateError('corrupt', 'The file is empty, or is not a store', { location });
    }
  } catch (error) {
    database.close();
    throw error;
  }
  return {
    read: (queries) => transaction('BEGIN', () => read(queries)),
    write(batch, onConflict) {
      const conflict = transaction('BEGIN IMMEDIATE', () => write(batch, onConflict));
      log.afterCommit();
      return conflict;
    },
    scrub,
    checkpoint: log.checkpoint,
    close: () => void database.close(),
  };
}
