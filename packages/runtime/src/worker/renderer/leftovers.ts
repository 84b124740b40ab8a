import { createHook } from 'node:async_hooks';
import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { countOpenFiles } from '../../platform/processes.ts';
import { origins } from './origin.ts';

/** What requests have left in the process. */
export interface Leftovers {
  /** Whether an earlier request's code may yet be called. */
  areRunning(): boolean;
  /** Whether a request has opened a watcher, socket or thread. Node lists none that was `unref`ed, so any may be open still. */
  mayBeListening(): boolean;
  /** As of the latest `findLeak`. */
  areLarge(): boolean;
  /** Call it after each request. Says what is leaking, if anything is. */
  findLeak(): string | undefined;
}

interface Gauge {
  unit: string;
  /** A reading must pass this to count as a rise. */
  mark: number;
  /** The least that counts as the next rise. */
  step: number;
  read(): number;
}

/** A large cache or payload makes one rise. A leak keeps rising. */
const maxRises = 3;
/** For the leaks that no gauge shows, such as a slow one in a native library. */
const maxRequests = 10_000;
/** Reading the gauges takes as long as a short request, and the next one waits for it. */
const gaugePauseMs = 4;
/** An empty renderer has half of this. */
const largeMegabytes = 100;
const listeningResources = /^(FSEVENTWRAP|STATWATCHER|WORKER|MESSAGEPORT|UDPWRAP|TCP|PIPE(SERVER|CONNECT))/;

function megabytes(): number {
  // A Buffer that was never written to is not resident.
  const { rss, heapUsed, external } = process.memoryUsage();
  return Math.round(Math.max(rss, heapUsed + external) / 2 ** 20);
}

/** Node lists no timer that was `unref`ed. Returns the function that counts those of requests. */
function watchUnlistedTimers(): () => number {
  type Timer = NodeJS.Timeout & { _destroyed?: boolean };
  const timers = new Set<Timer>();
  const sample = setTimeout(() => {});
  clearTimeout(sample);
  const prototype = Object.getPrototypeOf(sample) as Timer;
  const { unref } = prototype;
  prototype.unref = function () {
    if (origins.getStore()) timers.add(this);
    return unref.call(this);
  };
  return () => {
    for (const timer of timers) if (timer._destroyed) timers.delete(timer);
    return timers.size;
  };
}

/** Call it before any of the project's code has run. */
export function watchLeftovers(): Leftovers {
  let children = 0;
  let requests = 0;
  let readAt = 0;
  let size = 0;
  let mayBeListening = false;
  createHook({
    init(_id, type) {
      if (type !== 'PROMISE' && listeningResources.test(type) && origins.getStore()) mayBeListening = true;
    },
  }).enable();
  subscribe('child_process', (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once('spawn', () => children++).once('exit', () => children--);
  });
  const listeners = (): number => process.eventNames().reduce((sum, name) => sum + process.listenerCount(name), 0);
  const unlistedTimers = watchUnlistedTimers();
  const callbacks = (): number => process.getActiveResourcesInfo().length + unlistedTimers() + listeners();
  const ownCallbacks = callbacks();

  const gauges: Gauge[] = [
    { unit: 'MB', mark: 160, step: 16, read: () => (size = megabytes()) },
    { unit: 'open files', mark: 64, step: 16, read: countOpenFiles },
    { unit: 'timers, sockets and listeners', mark: 64, step: 16, read: callbacks },
    { unit: 'child processes', mark: 16, step: 4, read: () => children },
  ];
  const rises = new Map<Gauge, number>();

  return {
    areRunning: () => children > 0 || callbacks() > ownCallbacks,
    mayBeListening: () => mayBeListening,
    areLarge: () => size > largeMegabytes,
    findLeak() {
      const isDue = performance.now() >= readAt + gaugePauseMs;
      if (isDue) readAt = performance.now();
      for (const gauge of isDue ? gauges : []) {
        const reading = gauge.read();
        if (reading <= gauge.mark) continue;
        gauge.mark = reading + gauge.step;
        rises.set(gauge, (rises.get(gauge) ?? 0) + 1);
        if (reading === Infinity) return `It has run out of ${gauge.unit}.`;
        if (rises.get(gauge)! >= maxRises) return `It kept growing, to ${reading} ${gauge.unit}.`;
      }
      return ++requests >= maxRequests ? `It has served ${requests} requests.` : undefined;
    },
  };
}
