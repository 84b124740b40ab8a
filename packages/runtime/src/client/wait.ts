import { waiterField, type WakeAnswer } from '../pipeline/wake-check.ts';
import { isWorkerOff } from './connect.ts';

export interface Waiting {
  /** Sends the stop's payload to the wake hook, with these fields added. Resolves to its standard output. */
  check(fields: object): Promise<string>;
  wake(prompt: string): unknown;
}

const checkMs = 1000;
/** After a failure, and where each check starts a worker. */
const slowMs = 10_000;
/** A worker that cannot be reached this often in a row belongs to a plugin that is gone or broken. */
const maxFailures = 6;

/**
 * Wakes one agent whenever the worker says so, until the worker lets it go. It asks again and again, because a notice may
 * come from another machine, and because no worker is sure to stay. It rejects if `wake` does, and holds no process open.
 */
export async function waitForWakes({ check, wake }: Waiting): Promise<void> {
  const waiter = { id: crypto.randomUUID(), isNew: true };
  let answer: WakeAnswer | undefined = { next: 'wait' };
  for (let failures = 0; answer?.next !== 'leave' && failures < maxFailures;) {
    // The first wait outlasts a headless run, which so never pays for a check.
    const isSlow = isWorkerOff() || failures > 1 || answer?.next === 'retry';
    await new Promise((resolve) => setTimeout(resolve, isSlow ? slowMs : checkMs).unref());
    // A later build that wakes nobody says nothing.
    answer = await check({ [waiterField]: waiter })
      .then((text): WakeAnswer => ({ next: 'leave', ...JSON.parse(text || '{}') }))
      .catch(() => undefined);
    failures = answer ? 0 : failures + 1;
    waiter.isNew &&= !answer;
    if (answer?.next === 'wake') await wake(answer.prompt);
  }
}
