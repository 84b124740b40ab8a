import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

/** The first or last bytes of a file that may be large, such as a transcript. */
export function readEnd(file: string, end: 'head' | 'tail', length: number): string {
  const descriptor = openSync(file, 'r');
  try {
    const start = end === 'head' ? 0 : Math.max(0, fstatSync(descriptor).size - length);
    const bytes = Buffer.allocUnsafe(length);
    return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, length, start));
  } finally {
    closeSync(descriptor);
  }
}
