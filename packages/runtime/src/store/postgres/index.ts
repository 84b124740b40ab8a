import type { Client } from 'pg';
import type { Driver } from '../driver.ts';
import { StateError } from '../errors.ts';
import { explainDenial } from './access.ts';
import { parseAddress } from './address.ts';
import { codeOf } from './failures.ts';
import { createLink } from './link.ts';
import { migrate, tablesVersion } from './schema.ts';
import { openTable } from './table.ts';
import { transactionsOn } from './transaction.ts';

export interface PostgresOptions {
  /** Such as `postgres://user:password@host/database?sslmode=verify-full`. No error repeats its password. */
  readonly url: string;
  /** Names this store among those in the database. It sees the rows of no other. */
  readonly store: string;
  /** Creates no tables, and refuses to write. */
  readonly readOnly?: boolean;
  /** How long to wait for a connection or an answer. Default: 10,000. */
  readonly timeoutMs?: number;
}

/**
 * A store in a PostgreSQL database that any number of machines may share. It connects on first use.
 *
 * @example
 * const state = openState(definition, postgresDriver({ url: process.env.DATABASE_URL, store: 'notes' }));
 */
export function postgresDriver({ url, store, readOnly = false, timeoutMs = 10_000 }: PostgresOptions): Driver {
  const address = parseAddress(url);
  const location = `${address.label}, "${store}"`;
  const link = createLink({
    address,
    location,
    timeoutMs,
    async prepare(client) {
      const transactions = await transactionsOn(client, timeoutMs);
      if (!readOnly) await explained(client, migrate(client, transactions));
      return openTable(client, store, transactions);
    },
  });

  async function explained<Result>(client: Client, work: Promise<Result>): Promise<Result> {
    try {
      return await work;
    } catch (error) {
      if (!/^(42501|3F000)$/.test(codeOf(error))) throw error;
      throw await explainDenial(client, address.hidePassword((error as Error).message));
    }
  }

  function assertWritable(): void {
    if (!readOnly) return;
    const remedy = 'Open it without readOnly.';
    throw new StateError('read-only', 'The store was opened for reading only', { location, remedy });
  }

  return {
    location,
    read: (queries) =>
      link.run(async (table, client) => {
        const isMissing = readOnly && (await explained(client, tablesVersion(client))) === 0;
        return isMissing ? { now: Date.now(), rows: queries.map(() => []) } : explained(client, table.read(queries));
      }),
    async write(batch, onConflict) {
      assertWritable();
      return link.run((table, client) => explained(client, table.write(batch, onConflict)));
    },
    async scrub() {
      assertWritable();
      await link.run((_, client) => client.query('vacuum (skip_locked) agent_bundle_rows'));
    },
    close: link.close,
  };
}
