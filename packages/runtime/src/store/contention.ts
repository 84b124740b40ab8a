import { setTimeout as sleep } from 'node:timers/promises';
import { pauseThread } from '../platform/open-files.ts';
import { StateError } from './errors.ts';

const patienceMs = 20_000;
const immediateRetries = 3;
const longestPauseMs = 20;

/**
 * Paces a retry loop: await the returned function after each lost race. The first retries are immediate,
 * later ones pause at random so that writers fall out of step, and in the end it throws `busy`.
 */
export function backoff(location: string): () => Promise<void> {
  const nextPause = pauses(location);
  return async () => {
    const ms = nextPause();
    if (ms > 0) await sleep(ms);
  };
}

/** The same pace for work that cannot await. It blocks the thread. */
export function whenFree<Result>(location: string, work: () => Result, isBusy: (error: unknown) => boolean): Result {
  const nextPause = pauses(location);
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!isBusy(error)) throw error;
      pauseThread(nextPause());
    }
  }
}

function pauses(location: string): () => number {
  const deadline = performance.now() + patienceMs;
  let losses = 0;
  return () => {
    if (++losses <= immediateRetries) return 0;
    if (performance.now() > deadline) {
      throw new StateError('busy', `The store stayed busy for ${patienceMs / 1000} s`, { location });
    }
    return Math.random() * Math.min(losses, longestPauseMs);
  };
}

/** Returns a function that runs tasks one at a time, in the order given. */
export function serial(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}
