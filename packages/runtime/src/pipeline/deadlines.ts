import type { OpenRunner, RouteRunner } from './runner.ts';

/** A request as it stands open in a process that runs routes. Its steps have no deadline of their own. */
export interface OpenRequest extends RouteRunner {
  isAlive(): boolean;
  /** Stops a step that is still at `work`. Nothing more is asked of this request. */
  abandon(reason: string, work: Promise<unknown>): void;
  close(delivered: boolean): Promise<void>;
}

export interface TimedRequest {
  open: OpenRunner;
  /** Stops the step that is running. */
  cancel(reason: string): void;
  /** `delivered`: the host has the answer. */
  close(delivered: boolean): Promise<void>;
}

export class Timeout extends Error {}

type Facts = Parameters<OpenRunner>[0];

const storeSeconds = 2;

/**
 * Keeps each step of a request to its own deadline, and all together to `seconds`. The request is opened at its first
 * step, and again after a step that died or was abandoned. `open` resolves to undefined if its step ended first.
 */
export function timeRequest(
  seconds: number,
  open: (facts: Facts, isWanted: () => boolean) => Promise<OpenRequest | undefined>,
): TimedRequest {
  const deadline = Date.now() + seconds * 1000;
  let facts: Facts;
  let current: OpenRequest | undefined;
  let cancelled: string | undefined;
  let interrupt: ((error: Error) => void) | undefined;

  async function step<T>(limitMs: number, reason: string, task: (request: OpenRequest) => Promise<T>): Promise<T> {
    if (cancelled) throw new Error(cancelled);
    let stopped = false;
    let timer: NodeJS.Timeout | undefined;
    const work = (async () => {
      const request = current?.isAlive() ? current : await open(facts, () => !stopped);
      return request && task((current = request));
    })();
    try {
      return await new Promise<T>((resolve, reject) => {
        interrupt = (error) => {
          stopped = true;
          if (current?.isAlive()) current.abandon(error.message, work);
          current = undefined;
          reject(error);
        };
        timer = setTimeout(() => interrupt?.(new Timeout(reason)), limitMs);
        work.then((value) => resolve(value as T), reject);
      });
    } finally {
      clearTimeout(timer);
      interrupt = undefined;
    }
  }

  const storeStep = <T>(task: (request: OpenRequest) => Promise<T>): Promise<T> =>
    step(storeSeconds * 1000, 'The store did not answer in time.', task);

  const runner: RouteRunner = {
    async render(route, options) {
      const left = deadline - Date.now();
      if (left <= 0) throw new Timeout('The routes before it used up the time.');
      const reason = `It timed out after ${route.timeout} s.`;
      return step(Math.min(route.timeout * 1000, left), reason, (request) => request.render(route, options));
    },
    rewrite(event) {
      facts = { ...facts, event };
      current?.rewrite(event);
    },
    lease: (budget) => storeStep((request) => request.lease(budget)),
    hasWake: () => storeStep((request) => request.hasWake()),
    depart: () => storeStep((request) => request.depart()),
  };

  return {
    open(first) {
      facts = first;
      return runner;
    },
    cancel(reason) {
      cancelled = reason;
      interrupt?.(new Error(reason));
    },
    async close(delivered) {
      const request = current;
      current = undefined;
      await request?.close(delivered);
    },
  };
}
