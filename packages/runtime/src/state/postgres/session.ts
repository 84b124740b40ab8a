import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'pg';
import type { Address } from './address.ts';
import { takeSlot } from './slots.ts';

/** One connection, and the slot that it stands in. */
export interface Session {
  client: Client;
  /** Resolves when another process waits for the slot. */
  wanted: Promise<void>;
  close(): Promise<void>;
}

export interface SessionOptions {
  address: Address;
  timeoutMs: number;
  /** Ends the wait for a slot. */
  signal: AbortSignal;
}

const goodbyeMs = 200;

/** What the driver relies on, whatever the server's own defaults are. */
const settings = (timeoutMs: number): string => `
  set default_transaction_isolation = 'read committed';
  set statement_timeout = ${timeoutMs};
  set idle_in_transaction_session_timeout = ${timeoutMs};
  -- A plan that was made while the table was small must still suit it later.
  set enable_seqscan = off;
  set plan_cache_mode = force_generic_plan;
  set jit = off;
  do $$ begin
    if current_setting('synchronous_commit') = 'off' then set synchronous_commit = on; end if;
    -- Ends the query of a process that was killed at its deadline. Not every server can.
    begin set client_connection_check_interval = 250; exception when others then null; end;
  end $$;
`;

export async function openSession({ address, timeoutMs, signal }: SessionOptions): Promise<Session> {
  const { wanted, release } = await takeSlot(address.server, signal);
  const client = await connect(address, timeoutMs).catch((error: unknown) => {
    release();
    throw error;
  });

  return {
    client,
    wanted,
    async close() {
      await Promise.race([client.end(), sleep(goodbyeMs)]);
      client.connection.stream.destroy();
      release();
    },
  };
}

async function connect(address: Address, timeoutMs: number): Promise<Client> {
  // Loaded here, so that a plugin whose user gave no URL never runs it.
  const { default: pg } = await import('pg');
  const client = new pg.Client({
    connectionString: address.connectionString,
    fallback_application_name: 'agent-bundle',
    connectionTimeoutMillis: timeoutMs,
    query_timeout: timeoutMs,
    keepAlive: true,
  });
  try {
    await client.on('error', () => {}).connect();
    // An idle connection keeps no process alive. While a query runs, its timeout does.
    (client as Client & { unref(): void }).unref();
    await client.query(settings(timeoutMs));
    return client;
  } catch (error) {
    client.connection.stream.destroy();
    const { withoutTls } = address;
    if (!withoutTls || !/does not support SSL/.test((error as Error).message)) throw error;
    return connect({ ...address, connectionString: withoutTls, withoutTls: undefined }, timeoutMs);
  }
}
