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
/** Most requests take a fraction of this, and a new process takes more, so a short wait beats a start. */
const slowRequestMs = 20;
const longWaitMs = 250;

/** `log` is the open file that renderers write to. */
export function createPool(log: number): Pool {
  const members = new Map<Renderer, Member>();
  const waiters = new Set<Waiter>();
  const reap = startReaper();
  let retry: NodeJS.Timeout | undefined;

  const membersAt = (key: string): [Renderer, Member][] => [...members].filter(([, member]) => member.key === key);
  const updateReaper = (): void => reap([...members.keys()].map(({ pid }) => pid));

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
    members.set(renderer, { key, status: 'starting', since: Date.now() });
    updateReaper();
    renderer.ready.then(
      () => release(renderer),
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
    if (waiters.size > 0) retry = setTimeout(schedule, slowRequestMs / 2);
  }

  function needsAnother({ key, since }: Waiter): boolean {
    const now = Date.now();
    return membersAt(key).every(
      ([, member]) => member.status === 'busy' && (now - member.since > slowRequestMs || now - since > longWaitMs),
    );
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
        waiters.add({ key: siteKey(site), site, since: Date.now(), resolve, reject });
        schedule();
      }),
    evictIdle() {
      for (const [renderer, { key, status, since }] of members) {
        const limit = membersAt(key).length > 2 ? spareIdleMs : idleMs;
        if (status === 'idle' && Date.now() - since > limit) renderer.kill('It was idle.');
      }
    },
    isBusy: () => waiters.size > 0 || [...members.values()].some(({ status }) => status === 'busy'),
  };
}
