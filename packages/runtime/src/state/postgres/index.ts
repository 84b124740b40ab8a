import type { Driver, KeyRange, Query, Reading, Row } from '../driver.ts';
import { StateError } from '../errors.ts';
import { parseAddress } from './address.ts';
import { createLink } from './link.ts';
import { migrate, tablesVersion } from './schema.ts';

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

type Answer = [query: number, key: string, value: string][];

const statements = {
  read: 'select * from agent_bundle_read($1, $2, $3, $4)',
  write: 'select * from agent_bundle_write($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)',
};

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
    prepare: async (client) => {
      if (!readOnly) await migrate(client, location);
    },
  });

  function call(name: keyof typeof statements, queries: readonly Query[], ...rest: unknown[]): Promise<Answer> {
    const limits = queries.map((query) => (typeof query === 'string' ? 1 : (query.limit ?? null)));
    const values = [store, ...bounds(queries), limits, ...rest];
    return link.run(async (client) => {
      if (readOnly && (await tablesVersion(client, location)) === 0) return [[0, '', `${Date.now()}`]];
      return (await client.query<Answer[number]>({ name, text: statements[name], values, rowMode: 'array' })).rows;
    });
  }

  function assertWritable(): void {
    if (readOnly) throw new StateError('read-only', 'The store was opened for reading only', { location });
  }

  return {
    location,
    read: async (queries) => readingOf(await call('read', queries), queries),
    async write({ expect, remove, put }, onConflict = []) {
      assertWritable();
      const answer = await call('write', onConflict, ...columns(expect), ...bounds(remove), ...columns(put));
      return answer.length > 0 ? readingOf(answer, onConflict) : undefined;
    },
    async scrub() {
      assertWritable();
      await link.run((client) => client.query('vacuum (skip_locked) agent_bundle_rows'));
    },
    close: link.close,
  };
}

function columns<Value>(pairs: readonly (readonly [string, Value])[]): [string[], Value[]] {
  return [pairs.map(([key]) => key), pairs.map(([, value]) => value)];
}

/** Keys are printable, so none lies between a key and that key with `\x01` after it. */
function bounds(keys: readonly (string | KeyRange)[]): [froms: string[], tos: string[]] {
  return columns(keys.map((key) => (typeof key === 'string' ? [key, `${key}\x01`] : [key.from, key.to])));
}

function readingOf([clock, ...found]: Answer, queries: readonly Query[]): Reading {
  const rows = queries.map((): Row[] => []);
  for (const [query, key, value] of found) rows[query - 1]!.push([key, value]);
  return { now: Number(clock![2]), rows };
}
