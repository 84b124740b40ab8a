import { randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, unlinkSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { conditionsMark } from '../../platform/conditions.ts';
import { sessionMark } from '../../wire/session.ts';

export interface Gate {
  folder: string;
  hello: string;
  proof: string;
  /** Those of the worker's own process. */
  conditions: string;
  /** `nonce` is known to both sides, and to nobody else. */
  onHook(socket: Socket, nonce: string): void;
  onSession(socket: Socket): void;
}

const maxStrangers = 256;
const admissionMs = 10_000;
/** Removing the proof is slow, so it waits until a quick hook has had its answer. */
const tidyMs = 5;

/** Short, because bash reads a socket one byte at a time. */
export function newSecret(bytes: number = 16): string {
  return randomBytes(bytes).toString('base64url');
}

/**
 * Admits the clients that know the secret in the worker's folder and can also write there,
 * because a host's sandbox often lets the model read it. Anyone else is told nothing.
 */
export function createGate({ folder, hello, proof, conditions, onHook, onSession }: Gate): (socket: Socket) => void {
  const strangers = new Set<Socket>();
  const secret = Buffer.from(hello);
  const sessionGreeting = `${sessionMark}\n`;
  const greetings = ['\n', sessionGreeting, conditionsMark + conditions];

  return (socket) => {
    // A real client is through in a millisecond, so the one that has waited longest can go.
    if (strangers.size >= maxStrangers) refuse(strangers.values().next().value!);
    strangers.add(socket);
    const timer = setTimeout(refuse, admissionMs, socket);
    const leave = (): void => {
      clearTimeout(timer);
      strangers.delete(socket);
    };
    const hangUp = (): void => refuse(socket);
    socket.on('error', hangUp).on('close', leave).on('end', hangUp);

    // While the client is still writing its greeting.
    const nonce = newSecret(9);
    const proofFile = join(folder, nonce);
    let line = Buffer.alloc(0);
    socket.on('data', function readHello(chunk: Buffer) {
      line = Buffer.concat([line, chunk]);
      if (line.length < secret.length) return;
      const greeting = line.toString('latin1', secret.length);
      const isKnown = timingSafeEqual(line.subarray(0, secret.length), secret);
      if (!isKnown || !greetings.some((whole) => whole.startsWith(greeting))) return refuse(socket);
      // As in the exchange, a space keeps the client's next small write from being held back.
      if (!greetings.includes(greeting)) return void socket.write(' ');
      function tidy(): void {
        try {
          unlinkSync(proofFile);
        } catch {
          // The client made none, or the worker has been dismissed.
        }
      }
      socket.off('data', readHello).on('close', tidy).write(`${proof} ${nonce}\n`);
      socket.once('data', (first: Buffer) => {
        if (!existsSync(proofFile)) return refuse(socket);
        leave();
        socket.off('close', tidy).off('end', hangUp);
        setTimeout(tidy, tidyMs);
        if (greeting === sessionGreeting) onSession(socket);
        else onHook(socket, nonce);
        socket.emit('data', first);
      });
    });
  };

  function refuse(socket: Socket): void {
    strangers.delete(socket);
    socket.destroy();
  }
}
