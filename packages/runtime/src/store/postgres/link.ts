import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'pg';
import { serial } from '../contention.ts';
import type { Address } from './address.ts';
import { isLost, isPassing, toStateError } from './failures.ts';
import { openSession, type Session } from './session.ts';

type Task<Prepared, Result> = (prepared: Prepared, client: Client) => Promise<Result>;

/** A connection that is there when it is needed: it opens on use, mends itself, and makes way for others. */
export interface Link<Prepared> {
  /** Runs tasks one at a time. A task runs again if the connection is lost under it. */
  run<Result>(task: Task<Prepared, Result>): Promise<Result>;
  close(): Promise<void>;
}

export interface LinkOptions<Prepared> {
  address: Address;
  location: string;
  timeoutMs: number;
  /** Runs on each new connection, whose tasks are given its result. */
  prepare(client: Client): Promise<Prepared>;
}

/** Shorter than the time after which routers tend to forget a connection. */
const idleMs = 60_000;
/** Connecting costs many commits, so a wanted slot is given up only at a lull, or after a whole turn. */
const lullMs = 50;
const turnMs = 500;
const retryMs = 100;
/** Lets the process that waited take the slot before this one can take it back. */
const handOverMs = 5;

export function createLink<Prepared>({ address, location, timeoutMs, prepare }: LinkOptions<Prepared>): Link<Prepared> {
  const inTurn = serial();
  let session: Session | undefined;
  let prepared: Prepared;
  let idle: NodeJS.Timeout | undefined;
  let isWanted = false;

  async function drop(): Promise<void> {
    const closing = session;
    session = undefined;
    isWanted = false;
    clearTimeout(idle);
    await closing?.close();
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

  async function makeWay(opened: Session): Promise<void> {
    await opened.wanted;
    setTimeout(retire, turnMs, opened).unref();
    await inTurn(async () => {
      isWanted ||= session === opened;
      retireWhenIdle();
    });
  }

  async function open(deadline: number): Promise<Client> {
    const signal = AbortSignal.timeout(Math.max(0, Math.ceil(deadline - performance.now())));
    const opened = (session = await openSession({ address, timeoutMs, signal }));
    opened.client.on('error', () => retire(opened));
    prepared = await prepare(opened.client);
    void makeWay(opened);
    return opened.client;
  }

  async function attempt<Result>(task: Task<Prepared, Result>): Promise<Result> {
    const deadline = performance.now() + timeoutMs;
    // A server that is simply down fails a hook at once. One that fell under a task is waited for, to learn the outcome.
    let isInDoubt = false;
    for (let tries = 0; ; tries++) {
      let client: Client | undefined;
      try {
        client = session?.client ?? (await open(deadline));
        clearTimeout(idle);
        return await task(prepared, client).finally(retireWhenIdle);
      } catch (error) {
        await drop();
        const mayMend = client ? isLost(error) : isInDoubt || isPassing(error);
        isInDoubt ||= client !== undefined;
        if (!mayMend || performance.now() > deadline) throw toStateError(error, address, location);
        if (tries > 0) await sleep(retryMs);
      }
    }
  }

  return { run: (task) => inTurn(() => attempt(task)), close: () => inTurn(drop) };
}
