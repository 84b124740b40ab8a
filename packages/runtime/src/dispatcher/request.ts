import type { OpenRunner } from '../answer/runner.ts';
import type { RequestFacts } from '../renderer/scope.ts';
import type { Site } from '../site.ts';
import type { Renderer } from './renderer.ts';
import type { Worker } from './worker.ts';

/** One request's claim on the pool. It takes a renderer at its first step, and another if that one dies. */
export interface PooledRequest {
  open: OpenRunner;
  /** Stops the step that is running. */
  cancel(reason: string): void;
  /** Hands the renderer back, with what the request deferred. `delivered`: the host has the answer. */
  close(delivered: boolean): void;
}

/** Between a route's `signal` and the kill. */
const graceMs = 500;
const storeSeconds = 2;

/** `seconds` bounds all steps together. */
export function startRequest({ manifest, pool, tracer }: Worker, site: Site, seconds: number): PooledRequest {
  const deadline = Date.now() + seconds * 1000;
  let facts: RequestFacts;
  let held: Renderer | undefined;
  let cancelled: string | undefined;
  let interrupt: ((reason: string) => void) | undefined;

  async function acquire(isWanted: () => boolean): Promise<Renderer | undefined> {
    const renderer = await pool.acquire({ ...site, cwd: facts.cwd }, facts.event ? 'hook' : 'call', isWanted);
    if (!isWanted()) return void pool.release(renderer);
    renderer.onNotice = tracer.notice.bind(undefined, site.env, facts.host);
    renderer.open(facts);
    return (held = renderer);
  }

  function abandon(renderer: Renderer, work: Promise<unknown>, reason: string): void {
    renderer.send({ type: 'abort', reason });
    // Even a route that heeds its signal may have left work running, so the process always goes.
    const timer = setTimeout(() => renderer.kill(reason), graceMs);
    void Promise.allSettled([work])
      .then(() => renderer.close(false))
      .catch(() => {})
      .finally(() => {
        clearTimeout(timer);
        renderer.kill(reason);
      });
  }

  async function step<T>(limitMs: number, reason: string, task: (renderer: Renderer) => Promise<T>): Promise<T> {
    if (cancelled) throw new Error(cancelled);
    let stopped = false;
    let timer: NodeJS.Timeout | undefined;
    const work = (async () => {
      const renderer = held?.alive ? held : await acquire(() => !stopped);
      return renderer && task(renderer);
    })();
    try {
      return await new Promise<T>((resolve, reject) => {
        interrupt = (why) => {
          stopped = true;
          if (held?.alive) abandon(held, work, why);
          held = undefined;
          reject(new Error(why));
        };
        timer = setTimeout(interrupt, limitMs, reason);
        work.then((value) => resolve(value as T), reject);
      });
    } finally {
      clearTimeout(timer);
      interrupt = undefined;
    }
  }

  const storeStep = <T>(task: (renderer: Renderer) => Promise<T>): Promise<T> =>
    step(storeSeconds * 1000, 'The store did not answer in time.', task);

  return {
    open(request) {
      facts = { ...request, plugin: manifest.plugin.name, pluginRoot: site.pluginRoot };
      return {
        async render(route, { input, onProgress } = {}) {
          const left = deadline - Date.now();
          if (left <= 0) throw new Error('The routes before it used up the time.');
          const limit = Math.min(route.timeout * 1000, left);
          return step(limit, `It timed out after ${route.timeout} s.`, (renderer) =>
            renderer.render({ route, input }, onProgress),
          );
        },
        rewrite(event) {
          facts = { ...facts, event };
          held?.send({ type: 'rewrite', event });
        },
        lease: (budget) => storeStep((renderer) => renderer.lease(budget)),
        depart: () => storeStep((renderer) => renderer.depart()),
      };
    },
    cancel(reason) {
      cancelled = reason;
      interrupt?.(reason);
    },
    close(delivered) {
      const renderer = held;
      held = undefined;
      renderer?.close(delivered).then(
        () => pool.release(renderer),
        () => {}, // It is dead, and the pool has dropped it.
      );
    },
  };
}
