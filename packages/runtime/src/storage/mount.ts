import { existsSync } from 'node:fs';
import { findWorkspace } from '../context/workspace.ts';
import type { RequestFacts } from '../renderer/scope.ts';
import { absentMembers, type Storage, type StorageMount } from '../renderer/storage.ts';
import type { Lifetime } from '../state/definition.ts';
import type { Driver } from '../state/driver.ts';
import type { Whereabouts } from './location.ts';
import { createReplay, type Replay } from './replay.ts';

type Locate = (whereabouts: Whereabouts) => string;

/** What one request offers to the parts that are mounted in it. */
export interface Mounting {
  request: RequestFacts;
  replay: Replay;
  workspace(): Whereabouts['workspace'];
  /** For a request whose directory has become part of a repository. */
  findWorkspaceAgain(): void;
  whereabouts(): Promise<Whereabouts>;
  isShared: boolean;
  /** Undefined unless the store is shared between machines. */
  machine(): string | undefined;
  /** The process's one driver for the store that `locate` picks. */
  driver(locate: Locate, elsewhere?: Partial<Whereabouts>): Promise<Driver>;
  /** The same, but undefined for a local store that was never written, or that this user cannot reach. */
  existing(locate: Locate, elsewhere: Partial<Whereabouts>): Promise<Driver | undefined>;
  /** Throws once the request has ended. Routes keep `state` and `notices` in variables, out of the handle's reach. */
  assertOpen(): void;
}

export interface StatePart {
  lifetime(): Promise<Lifetime>;
  mount(mounting: Mounting): StorageMount['members']['state'];
}

export type NoticesPart = (mounting: Mounting) => Omit<StorageMount, 'members' | 'machine'> & {
  members: Omit<StorageMount['members'], 'state'>;
};

/** Stores that other machines use too. */
export interface SharedStores {
  machine(): string;
  /** The process's one driver for the store that stands in for the one in `directory`. */
  driver(whereabouts: Whereabouts, directory: string): Driver | Promise<Driver>;
}

export interface StorageOptions {
  openDriver(directory: string, request: RequestFacts): Driver;
  /** Where this gives stores, `openDriver` is never used, whatever becomes of them. */
  share?: (request: RequestFacts) => SharedStores | undefined;
  /** Each part is passed in, not imported here, so that a bundle holds only those that it uses. */
  state?: StatePart;
  notices?: NoticesPart;
}

/**
 * Gives every request its `state`, `notices` and `defer`. No store is touched until one of them is used.
 *
 * @example
 * const storage = createStorage({ openDriver: () => memoryDriver(), state: statePart(load), notices: noticesPart });
 */
export function createStorage({ openDriver, share, state, notices }: StorageOptions): Storage {
  const drivers = new Map<string, Driver>();
  return {
    async close() {
      await Promise.all([...drivers.values()].map((driver) => driver.close()));
    },
    mount(request, firstWorkspace) {
      const shared = share?.(request);
      let ended = false;
      let latest: Whereabouts['workspace'] | undefined;
      const workspace = (): Whereabouts['workspace'] => latest ?? firstWorkspace();
      const mounting: Mounting = {
        request,
        replay: createReplay(request),
        workspace,
        findWorkspaceAgain: () => void (latest = findWorkspace(request.cwd)),
        isShared: shared !== undefined,
        machine: () => shared?.machine(),
        async whereabouts() {
          const lifetime = (await state?.lifetime()) ?? 'workspace-durable';
          return { plugin: request.plugin, lifetime, workspace: workspace(), cwd: request.cwd };
        },
        async driver(locate, elsewhere) {
          const whereabouts = { ...(await mounting.whereabouts()), ...elsewhere };
          const directory = locate(whereabouts);
          if (shared) return shared.driver(whereabouts, directory);
          if (!drivers.has(directory)) drivers.set(directory, openDriver(directory, request));
          return drivers.get(directory)!;
        },
        async existing(locate, elsewhere) {
          const driver = await mounting.driver(locate, elsewhere);
          return shared || existsSync(driver.location) ? driver : undefined;
        },
        assertOpen() {
          if (ended) throw new Error('This request has ended. In a deferred job, use the handle that it is given.');
        },
      };
      const mounted = notices?.(mounting);
      return {
        members: { ...absentMembers, ...mounted?.members, ...(state && { state: state.mount(mounting) }) },
        machine: mounting.machine,
        enter(route) {
          mounting.replay.enter(route.job ?? route.file);
          mounted?.enter(route);
        },
        lease: async (budget) => mounted?.lease(budget) ?? '',
        depart: async () => mounted?.depart(),
        async settle(delivered) {
          ended = true;
          await mounted?.settle(delivered);
        },
        runJobs: async (host) => mounted?.runJobs(host),
      };
    },
  };
}
