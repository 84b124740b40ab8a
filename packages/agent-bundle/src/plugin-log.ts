import { existsSync, readFileSync, statSync } from 'node:fs';

export interface LogPart {
  text: string;
  /** Where the next read starts. */
  position: number;
}

/** All that is kept of a log: what was last trimmed off it, and then the file itself. */
export function readLog(file: string): LogPart {
  const [older, newer] = [`${file}.1`, file].map((path) => (existsSync(path) ? readFileSync(path) : Buffer.alloc(0)));
  return { text: `${older}${newer}`, position: newer!.length };
}

/** The whole lines that have been added since `position`. A full log is emptied in place, and then starts over. */
export function readLogFrom(file: string, position: number): LogPart {
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  if (size === 0 || size === position) return { text: '', position: size };
  const start = size < position ? 0 : position;
  const added = readFileSync(file).subarray(start);
  const length = added.lastIndexOf('\n') + 1;
  return { text: added.toString('utf8', 0, length), position: start + length };
}

/** Returns the function that gives what routes have printed from now on, and their errors. */
export function markLog(file: string): () => string[] {
  const { position } = readLog(file);
  const isFromRoute = (line: string): boolean => line !== '' && !/^\S+Z (worker|renderer) \d+ /.test(line);
  return () => readLogFrom(file, position).text.split('\n').filter(isFromRoute);
}

export function isErrorLine(line: string): boolean {
  return /^\d{4}-\S+Z error /.test(line);
}
