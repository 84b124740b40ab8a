import { setTimeout as sleep } from 'node:timers/promises';
import { StateError } from './errors.ts';

const patienceMs = 20_000;
const immediateRetries = 3;
const longestPauseMs = 20;

/**
 * Paces a retry loop: await the returned function after each lost race. The first retries are immediate,
 * later ones pause at random so that writers fall out of step, and in the end it throws `busy`.
 */
export function backoff(location: string): () => Promise<void> {
  const deadline = performance.now() + patienceMs;
  let losses = 0;
  return async () => {
    if (++losses <= immediateRetries) return;
    if (performance.now() > deadline) {
      throw new StateError('busy', `The store stayed busy for ${patienceMs / 1000} s`, { location });
    }
    await sleep(Math.random() * Math.min(losses, longestPauseMs));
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
