import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { system } from '../../platform/system.ts';
import { removeFile } from '../../platform/trees.ts';
import { digest } from '../rows.ts';

/** How many connections all of a user's processes on one machine may have to one server. */
export const connectionsPerMachine = 8;

/** A holder may be stuck in an author's code, so a waiter soon tries another. */
const knockMs = 200;

/** The right to one connection. */
export interface Slot {
  /** Resolves when another process waits for it. */
  wanted: Promise<void>;
  release(): void;
}

/** A slot is a local socket that its holder listens on, so a killed process frees its own. A waiter knocks there. */
export async function takeSlot(server: string, signal: AbortSignal): Promise<Slot> {
  const name = `${system.socketPrefix}agent-bundle-${digest(system.userId, server)}`;
  for (;;) {
    for (let index = 0; index < connectionsPerMachine; index++) {
      const slot = await occupy(`${name}-${index}`);
      if (slot) return slot;
    }
    if (signal.aborted) throw new Error(`all ${connectionsPerMachine} connections of this machine stayed busy`);
    await knock(`${name}-${randomInt(connectionsPerMachine)}`);
  }
}

async function occupy(path: string): Promise<Slot | undefined> {
  const waiters = new Set<Socket>();
  const listener = createServer((waiter) => {
    waiters.add(waiter.unref());
    waiter.on('error', () => {}).on('close', () => waiters.delete(waiter));
  });
  try {
    await once(listener.listen({ path, exclusive: true }).unref(), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
    throw error;
  }
  return {
    wanted: new Promise((resolve) => listener.once('connection', () => resolve())),
    release() {
      listener.close();
      for (const waiter of waiters) waiter.destroy();
    },
  };
}

/** Resolves when the slot may be free. */
function knock(path: string): Promise<unknown> {
  const socket = connect(path).setTimeout(knockMs, () => socket.destroy());
  socket.on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code === 'ECONNREFUSED' && path.startsWith('/')) removeFile(path);
  });
  return new Promise((resolve) => socket.on('close', resolve));
}
