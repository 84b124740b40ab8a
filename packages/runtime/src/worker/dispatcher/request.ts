import { type TimedRequest, timeRequest } from '../../pipeline/deadlines.ts';
import type { RouteEnvironment } from '../../wire/environment.ts';
import type { Worker } from './worker.ts';

/** Between a route's `signal` and the kill. */
const graceMs = 500;

/** A request whose steps run in a renderer of the pool. */
export function startRequest(
  { manifest, pool, tracer }: Worker,
  environment: RouteEnvironment,
  seconds: number,
): TimedRequest {
  return timeRequest(seconds, async (facts, isWanted) => {
    const renderer = await pool.acquire({ ...environment, cwd: facts.cwd }, facts.event ? 'hook' : 'call', isWanted);
    if (!isWanted()) return void pool.release(renderer);
    renderer.onNotice = tracer.notice.bind(undefined, environment.variables, facts.host);
    renderer.open({ ...facts, plugin: manifest.plugin.name, pluginRoot: environment.pluginRoot });
    return {
      isAlive: () => renderer.alive,
      render: renderer.render,
      rewrite: (event) => renderer.send({ type: 'rewrite', event }),
      lease: renderer.lease,
      hasWake: renderer.hasWake,
      depart: renderer.depart,
      abandon(reason, work) {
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
      },
      close: (delivered) =>
        renderer.close(delivered).then(
          () => pool.release(renderer),
          () => {}, // It is dead, and the pool has dropped it.
        ),
    };
  });
}
