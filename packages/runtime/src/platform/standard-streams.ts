import { readSync, writeSync } from 'node:fs';
import { pauseThread } from './open-files.ts';

// These use the descriptors themselves: setting up Node's streams would add 5 ms to a start.

/** Windows pins all of a buffer in memory while it waits on a pipe, however little comes. */
const maxReadBytes = 256 * 1024;

/** Reads to the end, and gives nothing if that takes `limit` bytes or more. */
export function readInput(limit: number, descriptor: number = 0): Buffer | undefined {
  // The system lends memory only for the pages that are written.
  const buffer = Buffer.allocUnsafeSlow(limit);
  let size = 0;
  for (let read = -1; read !== 0; size += read) {
    const start = size < limit ? size : 0;
    read = whenReady(() => readSync(descriptor, buffer.subarray(start, start + maxReadBytes)));
  }
  return size < limit ? buffer.subarray(0, size) : undefined;
}

export function writeOutput(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let size = 0; size < bytes.length;) size += whenReady(() => writeSync(descriptor, bytes, size));
}

/** A host may have left its pipe in the mode that does not wait. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      pauseThread(1);
    }
  }
}
