import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, statSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { removePath, writeWhole } from '@agent-bundle/runtime/platform';

/** Whoever has the turn renews it. One that was not renewed for this long belongs to a process that has died. */
const STALE_MS = 60_000;

/** Waits until nobody else uses the folder, and lends the work a scratch folder outside every repository. */
export async function inTurn<Result>(
  folder: string,
  signal: AbortSignal | undefined,
  work: (scratch: string) => Promise<Result>,
): Promise<Result> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const [turn, note] = [join(folder, 'turn'), join(folder, 'scratch')];
  while (!take(turn)) await sleep(200, undefined, { signal });
  const clear = (): void => {
    if (existsSync(note)) removePath(readFileSync(note, 'utf8'));
    removePath(note);
  };
  return hold(turn, async () => {
    // A process that died in its turn has left one.
    clear();
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'merge-check-')));
    writeWhole(note, scratch);
    return work(scratch).finally(clear);
  });
}

/** Runs a round of work. If another process is in one, that process runs one more instead, for all who asked meanwhile. */
export async function requestRound(folder: string, round: () => Promise<void>): Promise<void> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const [turn, request] = [join(folder, 'round'), join(folder, 'request')];
  writeWhole(request, '');
  while (existsSync(request) && take(turn)) {
    await hold(turn, () => {
      removePath(request);
      return round();
    });
  }
}

async function hold<Result>(turn: string, work: () => Promise<Result>): Promise<Result> {
  const renewal = setInterval(() => existsSync(turn) && utimesSync(turn, new Date(), new Date()), STALE_MS / 10);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    removePath(turn);
  }
}

function take(turn: string): boolean {
  const renewedAt = statSync(turn, { throwIfNoEntry: false })?.mtimeMs;
  if (renewedAt !== undefined && Date.now() - renewedAt > STALE_MS) removePath(turn);
  // This gives a path only to the caller that made the folder.
  return mkdirSync(turn, { recursive: true }) !== undefined;
}
