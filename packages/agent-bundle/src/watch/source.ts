import { followTrace, type FollowedWorker } from '@agent-bundle/runtime/client';
import type { TraceEntry } from '../trace/model.ts';

/** Where entries go: a screen, or a pipe. */
export interface Sink {
  /** The source sends no more until this has settled. */
  take(entries: TraceEntry[]): void | Promise<void>;
  setStatus(status: string): void;
}

/** Feeds a sink until there is no more, or until the signal. */
export type Source = (sink: Sink, signal: AbortSignal) => Promise<void>;

/** A plugin's workers, present and future. */
export function liveSource(plugin: string): Source {
  return (sink, signal) =>
    new Promise((resolve, reject) => {
      sink.setStatus(describeWorkers([]));
      const follower = followTrace({
        plugin,
        onEntries: (entries) => Promise.resolve(entries).then(sink.take).catch(end),
        onWorkers: (workers) => sink.setStatus(describeWorkers(workers)),
      });
      function end(error?: unknown): void {
        follower.close();
        return error ? reject(error) : resolve();
      }
      signal.addEventListener('abort', () => end());
    });
}

function describeWorkers(workers: FollowedWorker[]): string {
  const builds = workers.map(({ build }) => build.slice(0, 7));
  return builds.length === 0 ? 'waiting for a worker' : `live, build ${builds.join(' and ')}`;
}
