import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'pg';
import type { Address } from './address.ts';
import { connect } from './connect.ts';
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
