import type { TraceEntry } from '../wire/trace.ts';
import { type RecordedWorker, recordedWorkers } from './workers.ts';
import { joinSession, type Session } from './session.ts';

export interface FollowedWorker {
  build: string;
  pid: number;
}

export interface FollowOptions {
  plugin: string;
  /** The home folder of the hosts that run it. */
  home?: string;
  /** A worker sends no more until this has settled, and meanwhile keeps only each entry's latest revision. */
  onEntries(entries: TraceEntry[]): unknown;
  /** The workers that are being followed, whenever they change. */
  onWorkers?(workers: FollowedWorker[]): void;
}

export interface Follower {
  close(): void;
}

const scanMs = 100;
/** A worker that exits leaves its endpoint behind, but one that did not answer may only have been busy. */
const retryMs = 5000;

/**
 * Follows the trace of all of a plugin's workers, present and future, from the oldest entry that each still holds.
 * It never starts a worker or keeps one alive.
 *
 * @example
 * const model = createTraceModel();
 * const follower = followTrace({ plugin: 'guard', onEntries: (entries) => entries.forEach(model.put) });
 */
export function followTrace({ plugin, home, onEntries, onWorkers }: FollowOptions): Follower {
  const workers = new Map<Session, FollowedWorker>();
  /** By a worker's secret: when it may be tried again. */
  let attempts = new Map<string, number>();
  let closed = false;

  async function follow(worker: RecordedWorker): Promise<void> {
    const session = await joinSession(worker, async (message) => {
      if (message.type === 'trace') await onEntries(message.entries);
      session?.send({ type: 'watch' });
    }).catch(() => undefined);
    if (!session || closed) return session?.close();
    session.send({ type: 'watch' });
    workers.set(session, { build: worker.build, pid: worker.endpoint.pid });
    onWorkers?.([...workers.values()]);
    await session.closed;
    workers.delete(session);
    if (!closed) onWorkers?.([...workers.values()]);
  }

  function scan(): void {
    const previous = attempts;
    attempts = new Map();
    for (const worker of recordedWorkers(plugin, home)) {
      const { endpoint } = worker;
      const retryAt = previous.get(endpoint.hello) ?? 0;
      const isDue = retryAt <= Date.now();
      attempts.set(endpoint.hello, isDue ? Infinity : retryAt);
      if (isDue) void follow(worker).then(() => attempts.set(endpoint.hello, Date.now() + retryMs));
    }
  }

  const timer = setInterval(scan, scanMs);
  scan();
  return {
    close() {
      closed = true;
      clearInterval(timer);
      for (const session of workers.keys()) session.close();
    },
  };
}
