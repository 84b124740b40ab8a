import { fstatSync, ftruncateSync, openSync, readSync, truncateSync, writeFileSync } from 'node:fs';

const maxLogBytes = 1024 * 1024;

/** Longest first, so that one which holds another is hidden whole. */
let secrets: string[] = [];

/** From now on, this process takes the value out of the errors that it words and the lines that it logs. */
export function keepSecret(value: string | undefined): void {
  if (!value?.trim()) return;
  const forms = [value.trim(), JSON.stringify(value).slice(1, -1), encodeURIComponent(value)];
  secrets = [...new Set([...secrets, ...forms])].sort((a, b) => b.length - a.length);
}

export function hideSecrets(text: string): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text);
}

/** Opens a plugin's log. Its workers and renderers all append to the one file. */
export function openLog(file: string): number {
  return openSync(file, 'a+', 0o600);
}

/** Writes a line to the log, which is a worker's own standard error. */
export function log(message: string): void {
  console.error(`${new Date().toISOString()} ${hideSecrets(message)}`);
}

/** Moves the end of a full log to `<file>.1`. It is emptied in place, because renderers hold it open. */
export function trimLog(file: string, descriptor: number): void {
  const { size } = fstatSync(descriptor);
  if (size <= maxLogBytes) return;
  const tail = Buffer.alloc(maxLogBytes);
  const length = readSync(descriptor, tail, 0, maxLogBytes, size - maxLogBytes);
  // On Windows, a file that was opened for appending allows no other change.
  if (process.platform === 'win32') truncateSync(file);
  else ftruncateSync(descriptor);
  writeFileSync(`${file}.1`, tail.subarray(0, length), { mode: 0o600 });
}

export function messageOf(error: unknown): string {
  return hideSecrets(error instanceof Error ? error.message : String(error));
}
