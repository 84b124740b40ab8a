import type { Client, Connection, QueryArrayResult } from 'pg';
import { ignoring } from './failures.ts';

/** Each starts with the settings that the driver relies on, whatever the server's own defaults are. */
export interface Transactions {
  /** Runs one statement as a whole transaction, in one round trip. */
  single<Row extends unknown[]>(text: string, values: unknown[]): Promise<Row[]>;
  /** Runs all that `work` sends as one transaction. */
  around(work: () => Promise<void>): Promise<void>;
}

/** Behind a pooler the connection's next transaction is somebody else's, so no setting outlives one. */
const local = (name: string, value: string | number): string => `set_config('${name}', '${value}', true)`;

/** Ends the query of a process that was killed at its deadline. Not every server can. */
const watchClient = local('client_connection_check_interval', 250);

export async function transactionsOn(client: Client, timeoutMs: number): Promise<Transactions> {
  const { Query } = (await import('pg')).default;
  const canWatch = await client.query(`select ${watchClient}`).catch(ignoring('42704', '22023'));
  const settings = [
    local('statement_timeout', timeoutMs),
    // A plan that was made while the table was small must still suit it later.
    local('enable_seqscan', 'off'),
    local('plan_cache_mode', 'force_generic_plan'),
    local('jit', 'off'),
    `case current_setting('synchronous_commit') when 'off' then ${local('synchronous_commit', 'on')} end`,
    ...(canWatch ? [watchClient] : []),
  ];
  const opening = ['begin isolation level read committed', `select ${settings.join()}`];

  async function rollBack(error: unknown): Promise<never> {
    // Only a server that answered is there to be told.
    if (Object.hasOwn(error as object, 'severity')) await client.query('rollback').catch(() => {});
    throw error;
  }

  function single<Row extends unknown[]>(text: string, values: unknown[]): Promise<Row[]> {
    const config = { text, values, rowMode: 'array' };
    return new Promise<Row[]>((resolve, reject) => {
      const query = new Query(config, (error, results) => {
        if (error) reject(error);
        else resolve((results as unknown as QueryArrayResult<Row>[])[opening.length]!.rows);
      });
      const submit = query.submit.bind(query);
      query.submit = (connection) => between(connection, opening, 'commit', submit);
      client.query(query);
    }).catch(rollBack);
  }

  async function around(work: () => Promise<void>): Promise<void> {
    try {
      await client.query([...opening, `set local idle_in_transaction_session_timeout = ${timeoutMs}`].join(';'));
      await work();
      await client.query('commit');
    } catch (error) {
      await rollBack(error);
    }
  }

  return { single, around };
}

/**
 * Sends statements before and after the one that `submit` sends, ahead of its one Sync message. The server then answers
 * once, after the commit, and so never waits for the network while it holds a store's lock.
 */
function between(connection: Connection, before: string[], after: string, submit: (to: Connection) => void): void {
  function send(text: string): void {
    connection.parse({ name: '', text, types: [] }, true);
    connection.bind({}, true);
    connection.describe({ type: 'P' }, true);
    connection.execute({}, true);
  }
  connection.stream.cork();
  before.forEach(send);
  submit(Object.assign(Object.create(connection) as Connection, { sync() {} }));
  send(after);
  connection.sync();
  connection.stream.uncork();
}
