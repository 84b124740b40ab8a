import { writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { handshakeSeconds } from '../manifest/limits.ts';
import type { Endpoint } from '../wire/endpoint.ts';

/** A socket on which both sides have proved themselves. */
export interface Connection {
  socket: Socket;
  nonce: string;
  /** Tells this worker from its successors. */
  hello: string;
  folder: string;
}

/** Resolves to undefined if whoever is at the endpoint does not prove in time that it is the worker. */
export async function shakeHands(
  folder: string,
  endpoint: Endpoint,
  mark: string = '',
): Promise<Connection | undefined> {
  if (!(endpoint.port > 0 && endpoint.port < 65536)) return undefined;
  const socket = connect({ host: '127.0.0.1', port: endpoint.port, noDelay: true }).on('error', () => {});
  const timer = setTimeout(() => socket.destroy(), handshakeSeconds * 1000);
  socket.write(`${endpoint.hello}${mark}\n`);
  const reply = await new Promise<string>((resolve) => {
    socket.once('data', (chunk) => resolve(chunk.toString())).once('close', () => resolve(''));
  });
  clearTimeout(timer);
  const [proof, nonce] = reply.trimStart().split(/\s/);
  if (proof !== endpoint.proof || !nonce) return void socket.destroy();
  try {
    writeFileSync(join(folder, nonce), '');
  } catch (error) {
    socket.destroy();
    // The worker has just been told to stop.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
  return { socket, nonce, hello: endpoint.hello, folder };
}
