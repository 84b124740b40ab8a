import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'pg';
import { serial } from '../contention.ts';
import type { Address } from './address.ts';
import { connect } from './connect.ts';
import type { Table } from './encoding.ts';
import { isLost, isTemporary, toStateError } from './failures.ts';
import { type Slot, takeSlot } from './slots.ts';

type Task<Result> = (table: Table, client: Client) => Promise<Result>;
type Session = Slot & { client: Client };

/** A connection that opens on first use, reconnects when it is lost, and closes when another process needs its slot. */
export interface Link {
  /** Runs tasks one at a time. A task runs again if the connection is lost under it. */
  run<Result>(task: Task<Result>): Promise<Result>;
  close(): Promise<void>;
}

export interface LinkOptions {
  address: Address;
  location: string;
  timeoutMs: number;
  /** Runs on each new connection, whose tasks are given its result. */
  prepare(client: Client): Promise<Table>;
}

/** Shorter than the time after which routers tend to forget a connection. */
const idleMs = 60_000;
/** Connecting costs many commits, so a slot that another process wants is given up only after a pause or a full turn. */
const lullMs = 50;
const turnMs = 500;
const retryMs = 100;
/** Lets the process that waited take the slot before this one can take it back. */
const handOverMs = 5;
const goodbyeMs = 200;

export function createLink({ address, location, timeoutMs, prepare }: LinkOptions): Link {
  const inTurn = serial();
  let session: Session | undefined;
  let table: Table;
  let idle: NodeJS.Timeout | undefined;
  let isWanted = false;

  async function drop(): Promise<void> {
    const closing = session;
    session = undefined;
    isWanted = false;
    clearTimeout(idle);
    if (!closing) return;
    await Promise.race([closing.client.end(), sleep(goodbyeMs)]);
    closing.client.connection.stream.destroy();
    closing.release();
  }

  function retire(done: Session): void {
    void inTurn(async () => {
      if (session !== done) return;
      await drop();
      await sleep(handOverMs);
    });
  }

  function retireWhenIdle(): void {
    clearTimeout(idle);
    if (session) idle = setTimeout(retire, isWanted ? lullMs : idleMs, session).unref();
  }

  async function retireWhenWanted(opened: Session): Promise<void> {
    await opened.wanted;
    setTimeout(retire, turnMs, opened).unref();
    await inTurn(async () => {
      isWanted ||= session === opened;
      retireWhenIdle();
    });
  }

  async function open(deadline: number): Promise<Client> {
    const signal = AbortSignal.timeout(Math.max(0, Math.ceil(deadline - performance.now())));
    const slot = await takeSlot(address.server, signal);
    const client = await connect(address, timeoutMs).catch((error: unknown) => {
      slot.release();
      throw error;
    });
    const opened = (session = { ...slot, client });
    client.on('error', () => retire(opened));
    table = await prepare(client);
    void retireWhenWanted(opened);
    return client;
  }

  async function attempt<Result>(task: Task<Result>): Promise<Result> {
    const deadline = performance.now() + timeoutMs;
    // A server that is down fails at once. If it went down during a task, it is waited for, to learn the outcome.
    let isInDoubt = false;
    for (let tries = 0; ; tries++) {
      let client: Client | undefined;
      try {
        client = session?.client ?? (await open(deadline));
        clearTimeout(idle);
        return await task(table, client).finally(retireWhenIdle);
      } catch (error) {
        await drop();
        const mayMend = client ? isLost(error) : isInDoubt || isTemporary(error);
        isInDoubt ||= client !== undefined;
        if (!mayMend || performance.now() > deadline) throw toStateError(error, address, location);
        if (tries > 0) await sleep(retryMs);
      }
    }
  }

  return { run: (task) => inTurn(() => attempt(task)), close: () => inTurn(drop) };
}
