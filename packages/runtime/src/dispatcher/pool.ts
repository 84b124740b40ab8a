import { availableParallelism } from 'node:os';
import { type RendererProcess, spawnRenderer } from '../renderer/spawn.ts';
import { type Site, siteKey } from '../site.ts';
import { startReaper } from './reaper.ts';
import { attachRenderer, type Renderer } from './renderer.ts';

export interface Pool {
  /** Lends a renderer of this site, as soon as one is free or has started. */
  acquire(site: Site): Promise<Renderer>;
  release(renderer: Renderer): void;
  /** Takes in a renderer that a client started beside this worker. */
  adopt(key: string, process: RendererProcess): void;
  evictIdle(): void;
  isBusy(): boolean;
  /** The site that a renderer was last asked for. */
  latestSite(): Site | undefined;
}

interface Member {
  key: string;
  status: 'starting' | 'idle' | 'busy';
  since: number;
}

interface Waiter {
  key: string;
  site: Site;
  since: number;
  resolve(renderer: Renderer): void;
  reject(error: unknown): void;
}

const maxRenderers = 64;
const idleMs = 5 * 60_000;
/** For the extra renderers that a burst left at one site. */
const spareIdleMs = 30_000;
const maxPatienceMs = 500;
const retryMs = 10;

/** `log` is the open file that renderers write to. */
export function createPool(log: number): Pool {
  const members = new Map<Renderer, Member>();
  const waiters = new Set<Waiter>();
  let reap: ReturnType<typeof startReaper> | undefined;
  let latestSite: Site | undefined;
  let retry: NodeJS.Timeout | undefined;
  // A short wait beats a start. It follows the last start, so that an overloaded machine does not pile on processes.
  let patienceMs = 20;

  const membersAt = (key: string): [Renderer, Member][] => [...members].filter(([, member]) => member.key === key);
  const updateReaper = (): void => reap?.([...members.keys()].map(({ pid }) => pid));
  // A renderer that has run no route leaves by itself. So a new worker starts the shell only once a route is running.
  const ensureReaper = (): void => {
    reap ??= startReaper();
    updateReaper();
  };

  function mark(renderer: Renderer, status: Member['status']): void {
    const member = members.get(renderer);
    if (member) Object.assign(member, { status, since: Date.now() });
  }

  function release(renderer: Renderer): void {
    mark(renderer, 'idle');
    schedule();
  }

  function adopt(key: string, process: RendererProcess): void {
    const renderer = attachRenderer(process, () => {
      members.delete(renderer);
      updateReaper();
      setImmediate(schedule);
    });
    const since = Date.now();
    members.set(renderer, { key, status: 'starting', since });
    updateReaper();
    renderer.ready.then(
      () => {
        patienceMs = Math.min(maxPatienceMs, (Date.now() - since) / 2);
        release(renderer);
      },
      (error: unknown) => turnAway(key, error),
    );
  }

  function turnAway(key: string, error: unknown): void {
    for (const waiter of waiters) if (waiter.key === key && waiters.delete(waiter)) waiter.reject(error);
  }

  function schedule(): void {
    for (const waiter of waiters) {
      const [renderer] = membersAt(waiter.key).find(([, { status }]) => status === 'idle') ?? [];
      if (!renderer) continue;
      waiters.delete(waiter);
      mark(renderer, 'busy');
      waiter.resolve(renderer);
      if (!reap) setImmediate(ensureReaper);
    }
    for (const waiter of waiters) {
      if (!needsAnother(waiter) || !makeRoom()) continue;
      try {
        adopt(waiter.key, spawnRenderer(waiter.site, log));
      } catch (error) {
        turnAway(waiter.key, error);
      }
    }
    clearTimeout(retry);
    if (waiters.size > 0) retry = setTimeout(schedule, retryMs);
  }

  function needsAnother({ key, since }: Waiter): boolean {
    const now = Date.now();
    const siblings = membersAt(key).map(([, member]) => member);
    if (siblings.length === 0) return true;
    const starting = [...members.values()].filter(({ status }) => status === 'starting');
    if (starting.length >= availableParallelism() || starting.some((member) => member.key === key)) return false;
    return siblings.every((member) => now - member.since > patienceMs) || now - since > 10 * patienceMs;
  }

  function makeRoom(): boolean {
    if (members.size < maxRenderers) return true;
    const idle = [...members].filter(([, { status }]) => status === 'idle');
    idle.sort(([, a], [, b]) => a.since - b.since)[0]?.[0].kill('The pool is full.');
    return members.size < maxRenderers;
  }

  return {
    adopt,
    release,
    acquire: (site) =>
      new Promise((resolve, reject) => {
        latestSite = site;
        waiters.add({ key: siteKey(site), site, since: Date.now(), resolve, reject });
        schedule();
      }),
    evictIdle() {
      for (const [renderer, { key, status, since }] of members) {
        const limit = membersAt(key).length > 2 ? spareIdleMs : idleMs;
        if (status === 'idle' && Date.now() - since > limit) renderer.kill('It was idle.');
      }
    },
    latestSite: () => latestSite,
    isBusy: () => waiters.size > 0 || [...members.values()].some(({ status }) => status === 'busy'),
  };
}
