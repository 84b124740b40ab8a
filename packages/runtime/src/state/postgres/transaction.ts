import type { Client, QueryArrayConfig } from 'pg';
import { codeOf } from './failures.ts';

/** Ends the query of a process that was killed at its deadline. Not every server can. */
const watchClient = 'set local client_connection_check_interval = 250;';

/**
 * The statements that start a transaction with what the driver relies on, whatever the server's own defaults are.
 * Behind a pooler the next transaction on this connection is somebody else's, so nothing is set for longer.
 */
export async function openingFor(client: Client, timeoutMs: number): Promise<string> {
  const canWatch = await client.query(`${watchClient} select`).catch((error: unknown) => {
    if (/^(42704|22023)$/.test(codeOf(error))) return false;
    throw error;
  });
  return [
    'begin isolation level read committed;',
    `set local statement_timeout = ${timeoutMs};`,
    // A plan that was made while the table was small must still suit it later.
    'set local enable_seqscan = off;',
    'set local plan_cache_mode = force_generic_plan;',
    'set local jit = off;',
    canWatch ? watchClient : '',
  ].join('');
}

/** Makes a commit wait for the disk, and keeps any stronger promise that the server makes. */
export const durably = `select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off';`;

/** Runs one statement as a whole transaction, in one round trip. After a failure, the `commit` rolls back. */
export async function transact<Row extends unknown[]>(
  client: Client,
  opening: string,
  statement: Omit<QueryArrayConfig, 'name' | 'rowMode'>,
): Promise<Row[]> {
  const { stream } = client.connection;
  stream.cork();
  const answers = Promise.all([
    client.query(opening),
    client.query<Row>({ ...statement, rowMode: 'array' }),
    client.query('commit'),
  ]);
  stream.uncork();
  return (await answers)[1].rows;
}
