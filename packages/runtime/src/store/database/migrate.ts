import { StateError } from '../errors.ts';
import type { Connection } from './connection.ts';
import { explain } from './failures.ts';
import { refuseOwnTransactions } from './own-transactions.ts';

/** Runs the migrations that are due, all or none. Whoever waited for the lock finds that none is. */
export function migrate(connection: Connection, migrations: readonly string[], location: string): void {
  function failure(problem: string, cause?: unknown): StateError {
    const remedy = 'Fix `migrations`. The database is as it was.';
    return new StateError('migration-failed', problem, { location, cause, remedy });
  }

  function runDue(): void {
    const done = connection.version();
    if (done < 0 || done >= migrations.length) return;
    for (let index = done; index < migrations.length; index++) {
      try {
        refuseOwnTransactions(migrations[index]!);
        connection.exec(migrations[index]!);
      } catch (error) {
        const cause = explain(error, location);
        throw cause instanceof StateError ? cause : failure(`Migration ${index + 1} failed`, cause);
      }
    }
    const broken = connection.statement('PRAGMA foreign_key_check').get() as { table: string } | undefined;
    if (broken) throw failure(`The migrations break a foreign key of "${broken.table}"`);
    connection.exec(`PRAGMA user_version = ${migrations.length}`);
  }

  // To change a table one drops it, which would delete the rows that refer to it.
  connection.exec('PRAGMA foreign_keys = OFF');
  try {
    connection.write(runDue);
  } finally {
    connection.exec('PRAGMA foreign_keys = ON');
  }
}
