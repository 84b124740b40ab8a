import type { Client } from 'pg';
import type { KeyRange, Query, Reading, Row } from '../driver.ts';
import { inAscii, type Table, toAscii } from './encoding.ts';
import { ignoring } from './failures.ts';
import type { Transactions } from './transaction.ts';

type Answer = [query: number, key: string, value: string][];

const statements = {
  read: 'select * from agent_bundle_read($1, $2, $3, $4)',
  write: 'select * from agent_bundle_write($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)',
};

/** One store's rows, through one connection. */
export async function openTable(client: Client, store: string, transactions: Transactions): Promise<Table> {
  const { rows } = await client.query<{ server_encoding: string }>('show server_encoding');
  if (/^(UTF8|SQL_ASCII)$/.test(rows[0]!.server_encoding)) return tableOf(store, transactions);
  const canEncode = await client.query('select $1::text', [store]).catch(ignoring('22P05'));
  return inAscii(tableOf(canEncode ? store : toAscii(store), transactions));
}

function tableOf(store: string, transactions: Transactions): Table {
  function call(name: keyof typeof statements, queries: readonly Query[], ...rest: unknown[]): Promise<Answer> {
    const limits = queries.map((query) => (typeof query === 'string' ? 1 : (query.limit ?? null)));
    const values = [store, ...bounds(queries), limits, ...rest];
    return transactions.single(statements[name], values);
  }

  return {
    read: async (queries) => readingOf(await call('read', queries), queries),
    async write({ expect, remove, put }, onConflict = []) {
      const answer = await call('write', onConflict, ...columns(expect), ...bounds(remove), ...columns(put));
      return answer.length > 0 ? readingOf(answer, onConflict) : undefined;
    },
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
