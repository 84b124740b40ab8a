import type { Duplex } from 'node:stream';

export interface FrameFormat {
  encode(message: unknown): Uint8Array;
  decode(frame: Buffer): unknown;
}

/** For two processes that may run different versions of Node. */
export const jsonFrames: FrameFormat = {
  encode: (message) => Buffer.from(JSON.stringify(message)),
  decode: (frame) => JSON.parse(frame.toString()),
};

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
    const frame = format.encode(message);
    const header = Buffer.allocUnsafe(headerBytes);
    header.writeUInt32BE(frame.length);
    // One write is quicker than two, unless it takes a long copy.
    for (const part of frame.length < 65_536 ? [Buffer.concat([header, frame])] : [header, frame]) stream.write(part);
  };
}
