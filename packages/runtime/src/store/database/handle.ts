import { isAsyncFunction, isPromise } from 'node:util/types';
import { StateError } from '../errors.ts';
import type { Connection } from './connection.ts';
import { explain, movedAway } from './failures.ts';
import type { DatabaseFile, History } from './file.ts';
import { migrate } from './migrate.ts';
import { refuseOwnTransactions } from './own-transactions.ts';
import type { Database, Statement } from './types.ts';

/** SQLite runs these only outside a transaction. */
const standsAlone = /^\s*(VACUUM|PRAGMA)\b[^;]*;?\s*$/i;
const notSynchronous = 'A transaction cannot be async. Await what it needs first.';

/** A database as a build with these migrations knows it. They have run when it returns. */
export function databaseHandle(file: DatabaseFile, history: History, migrations: readonly string[]): Database {
  const { location } = file;
  let migrated: Connection | undefined;

  /** Checked in each transaction, because a newer build may migrate the file while this one has it open. */
  function assertKnown(connection: Connection): void {
    const version = connection.version();
    if (version < 0) throw movedAway(location);
    if (version <= migrations.length) return;
    const problem = `The database has had ${version} migrations, and this build knows only ${migrations.length}`;
    throw new StateError('newer-version', problem, { location });
  }

  function use<Result>(kind: 'read' | 'write' | 'alone', work: (connection: Connection) => Result): Result {
    const connection = file.connection(history);
    const isNested = connection.isInTransaction();
    function checked(): Result {
      if (!isNested) assertKnown(connection);
      return work(connection);
    }
    try {
      if (migrated !== connection && connection.version() < migrations.length)
        migrate(connection, migrations, location);
      migrated = connection;
      return connection[kind](checked);
    } catch (cause) {
      const error = explain(cause, location);
      // Once the cause is mended, a new connection works where this one might not.
      if (error instanceof StateError && !isNested) file.close();
      throw error;
    }
  }

  use('alone', () => {});
  return {
    location,
    prepare<Row>(sql: string): Statement<Row> {
      refuseOwnTransactions(sql);
      const on = (connection: Connection): Statement<Row> => connection.statement(sql) as Statement<Row>;
      const kind = standsAlone.test(sql) ? 'alone' : 'read';
      return {
        run: (...parameters) => use(kind, (connection) => on(connection).run(...parameters)),
        get: (...parameters) => use(kind, (connection) => on(connection).get(...parameters)),
        all: (...parameters) => use(kind, (connection) => on(connection).all(...parameters)),
      };
    },
    exec(sql) {
      refuseOwnTransactions(sql);
      use(standsAlone.test(sql) ? 'alone' : 'write', (connection) => connection.exec(sql));
    },
    compact: () =>
      use('alone', (connection) => {
        connection.exec('VACUUM');
        connection.eraseLog();
      }),
    transaction(work) {
      if (isAsyncFunction(work)) throw new TypeError(notSynchronous);
      return use('write', () => {
        const result = work();
        if (isPromise(result)) throw new TypeError(notSynchronous);
        return result;
      });
    },
  };
}
