import type { Socket } from 'node:net';

export interface Inbound {
  /** At most the limit, rounded up to a chunk. */
  bytes: Buffer;
  /** Its true size. */
  size: number;
}

/** Reads up to `terminator`, which the client sends last. What passes `limit` is read and dropped. */
export function readUntil(socket: Socket, terminator: string, limit: number): Promise<Inbound> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let total = 0;
    let tail = '';

    function onData(chunk: Buffer): void {
      if (total < limit) chunks.push(chunk);
      total += chunk.length;
      tail = (tail + chunk.toString('latin1', Math.max(0, chunk.length - terminator.length))).slice(-terminator.length);
      if (tail !== terminator) return void socket.write(' ');
      socket.off('data', onData).off('close', onClose);
      const size = total - terminator.length;
      resolve({ bytes: (chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks)).subarray(0, size), size });
    }
    function onClose(): void {
      reject(new Error('The client went away.'));
    }
    socket.on('data', onData).on('close', onClose);
  });
}
