import { fstatSync, ftruncateSync, openSync, readSync, writeFileSync } from 'node:fs';

const maxLogBytes = 1024 * 1024;

/** Opens a plugin's log. Its workers and renderers all append to the one file. */
export function openLog(file: string): number {
  return openSync(file, 'a+', 0o600);
}

/** Writes a line to the log, which is a worker's own standard error. */
export function log(message: string): void {
  console.error(`${new Date().toISOString()} ${message}`);
}

/** Moves the end of a full log to `<file>.1`. It is emptied in place, because renderers hold it open. */
export function trimLog(file: string, descriptor: number): void {
  const { size } = fstatSync(descriptor);
  if (size <= maxLogBytes) return;
  const tail = Buffer.alloc(maxLogBytes);
  const length = readSync(descriptor, tail, 0, maxLogBytes, size - maxLogBytes);
  ftruncateSync(descriptor);
  writeFileSync(`${file}.1`, tail.subarray(0, length), { mode: 0o600 });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
