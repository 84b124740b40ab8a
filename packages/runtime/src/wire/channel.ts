import type { Duplex } from 'node:stream';

export interface FrameFormat {
  /** A frame, in parts that need not be joined. */
  encode(message: unknown): Uint8Array[];
  decode(frame: Buffer): unknown;
}

/** From this length on, one more copy of a text shows in a request's time. */
export const longText = 64 * 1024;

const headerBytes = 4;

/**
 * Exchanges length-prefixed messages, and returns the function that sends one.
 * It writes at once, so that the other side is at work while this one finishes. A malformed frame closes the stream.
 */
export function openChannel<In, Out>(
  stream: Duplex,
  format: FrameFormat,
  receive: (message: In) => void,
): (message: Out) => void {
  let chunks: Buffer[] = [];
  let length = 0;
  let needed = headerBytes;

  stream.on('error', () => {}); // `close` follows, and is what the owner listens for.
  stream.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    length += chunk.length;
    if (length < needed) return;
    let rest = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    while (rest.length >= (needed = headerBytes + (rest.length < headerBytes ? 0 : rest.readUInt32BE()))) {
      let message: In;
      try {
        message = format.decode(rest.subarray(headerBytes, needed)) as In;
      } catch {
        return void stream.destroy();
      }
      rest = rest.subarray(needed);
      receive(message);
    }
    chunks = rest.length > 0 ? [rest] : [];
    length = rest.length;
  });

  return (message) => {
    const header = Buffer.allocUnsafe(headerBytes);
    const parts = [header, ...format.encode(message)];
    const size = parts.reduce((sum, part) => sum + part.length, 0);
    header.writeUInt32BE(size - headerBytes);
    // One write is quicker than two, unless it takes a long copy.
    for (const part of size < longText ? [Buffer.concat(parts)] : parts) stream.write(part);
  };
}
