import { whenFree } from '../contention.ts';
import { StateError } from '../errors.ts';
import { connectionSettings } from '../sqlite/connection.ts';
import type { Engine } from '../sqlite/engine.ts';
import { isBusy } from '../sqlite/failures.ts';
import { type Log, openLog } from '../sqlite/log.ts';
import { prepareStatement } from './statement.ts';
import type { Statement } from './types.ts';

/** "ABdb", which marks the file as ours. */
export const applicationId = 0x41426462;

const maxStatements = 500;

/** One open file. */
export interface Connection {
  statement(sql: string): Statement<object>;
  exec(sql: string): void;
  /** How many migrations have run. */
  version(): number;
  isInTransaction(): boolean;
  /** Holds the write lock from the start, so that `work` runs once. Inside another, it is a savepoint. */
  write<Result>(work: () => Result): Result;
  /** Takes the write lock only if it must, and runs `work` again if another process has it. */
  read<Result>(work: () => Result): Result;
  /** For what SQLite runs only outside a transaction. */
  alone<Result>(work: () => Result): Result;
  /** Empties the log of earlier commits. */
  eraseLog(): void;
  close(): void;
}

export function connect(engine: Engine, location: string): Connection {
  const database = engine.open(location, false);
  const statements = new Map<string, Statement<object>>();
  const patiently = <Result>(work: () => Result): Result => whenFree(location, work, isBusy);
  let log: Log;
  let depth = 0;

  function statement(sql: string): Statement<object> {
    if (statements.size > maxStatements) statements.clear();
    if (!statements.has(sql)) statements.set(sql, prepareStatement(database, sql));
    return statements.get(sql)!;
  }
  const pragma = (name: string): unknown => Object.values(statement(`PRAGMA ${name}`).get()!)[0];

  function finish<Result>(work: () => Result, commit: string, rollBack: string): Result {
    depth++;
    try {
      const result = work();
      statement(commit).run();
      return result;
    } catch (error) {
      try {
        database.exec(rollBack);
      } catch {
        // After some failures, a full disk among them, SQLite has already rolled back.
      }
      throw error;
    } finally {
      depth--;
    }
  }

  try {
    patiently(() => {
      database.exec(connectionSettings);
      log = openLog(database, engine, location);
      if (pragma('application_id') === applicationId) return;
      throw new StateError('corrupt', "The file is empty, or is not a plugin's database", { location });
    });
  } catch (error) {
    database.close();
    throw error;
  }

  return {
    statement,
    exec: (sql) => void database.exec(sql),
    version: () => Number(patiently(() => pragma('user_version'))),
    isInTransaction: () => depth > 0,
    write(work) {
      if (depth > 0) {
        statement('SAVEPOINT nested').run();
        return finish(work, 'RELEASE nested', 'ROLLBACK TO nested; RELEASE nested');
      }
      patiently(() => statement('BEGIN IMMEDIATE').run());
      const result = finish(work, 'COMMIT', 'ROLLBACK');
      log.afterCommit();
      return result;
    },
    read(work) {
      if (depth > 0) return work();
      const result = patiently(() => {
        statement('BEGIN').run();
        return finish(work, 'COMMIT', 'ROLLBACK');
      });
      // A statement with RETURNING writes too.
      log.afterCommit();
      return result;
    },
    alone: patiently,
    eraseLog() {
      const isRead = new Error('Another process is still reading the log.');
      function erase(): void {
        if (!log.erase()) throw isRead;
      }
      whenFree(location, erase, (error) => error === isRead || isBusy(error));
    },
    close: () => void database.close(),
  };
}
