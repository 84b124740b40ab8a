import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { removePath, writeWhole } from '@agent-bundle/runtime/platform';
import type { Run } from './run.ts';

const MAX_RESULTS = 100;
/** Whoever has the turn renews it. One that was not renewed for this long belongs to a process that has died. */
const STALE_MS = 60_000;

function fileOf(folder: string, key: string): string {
  return join(folder, `${createHash('sha256').update(key).digest('hex')}.json`);
}

export function recall(folder: string, key: string): Run | undefined {
  const file = fileOf(folder, key);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Run) : undefined;
}

export function remember(folder: string, key: string, run: Run): Run {
  writeWhole(fileOf(folder, key), JSON.stringify(run));
  const files = readdirSync(folder).flatMap((name) => (name.endsWith('.json') ? join(folder, name) : []));
  const newestFirst = files.toSorted((one, other) => statSync(other).mtimeMs - statSync(one).mtimeMs);
  for (const file of newestFirst.slice(MAX_RESULTS)) removePath(file);
  return run;
}

/** Waits until nobody else uses the folder, and lends the work a scratch folder outside every repository. */
export async function inTurn<Result>(
  folder: string,
  signal: AbortSignal | undefined,
  work: (scratch: string) => Promise<Result>,
): Promise<Result> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const [turn, note] = [join(folder, 'turn'), join(folder, 'scratch')];
  while (!take(turn)) await sleep(200, undefined, { signal });
  const renewal = setInterval(() => existsSync(turn) && utimesSync(turn, new Date(), new Date()), STALE_MS / 10);
  const clear = (): void => {
    if (existsSync(note)) removePath(readFileSync(note, 'utf8'));
    removePath(note);
  };
  try {
    // A process that died in its turn has left one.
    clear();
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'merge-check-')));
    writeWhole(note, scratch);
    return await work(scratch);
  } finally {
    clearInterval(renewal);
    try {
      clear();
    } finally {
      removePath(turn);
    }
  }
}

function take(turn: string): boolean {
  const renewedAt = statSync(turn, { throwIfNoEntry: false })?.mtimeMs;
  if (renewedAt !== undefined && Date.now() - renewedAt > STALE_MS) removePath(turn);
  // This gives a path only to the caller that made the folder.
  return mkdirSync(turn, { recursive: true }) !== undefined;
}
