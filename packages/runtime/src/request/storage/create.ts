import { existsSync } from 'node:fs';
import type { RequestFacts } from '../../events/request-facts.ts';
import { findWorkspace } from '../../identity/workspace.ts';
import type { Driver } from '../../store/driver.ts';
import type { StoreKey } from '../../store/location/directories.ts';
import type { Lifetime } from '../../store/state/definition.ts';
import { createReplay, type Replay } from './replay.ts';
import { absentMembers, type Storage, type RequestStorage } from './seam.ts';

type Locate = (storeKey: StoreKey) => string;

/** What one request offers to the parts that it opens. */
export interface StoreAccess {
  request: RequestFacts;
  replay: Replay;
  workspace(): StoreKey['workspace'];
  /** For a request whose directory has become part of a repository. */
  findWorkspaceAgain(): void;
  storeKey(): Promise<StoreKey>;
  isShared: boolean;
  /** Undefined unless the store is shared between machines. */
  machine(): string | undefined;
  /** The process's one driver for the store that `locate` picks. */
  driver(locate: Locate, elsewhere?: Partial<StoreKey>): Promise<Driver>;
  /** The same, but undefined for a local store that was never written, or that this user cannot reach. */
  existing(locate: Locate, elsewhere: Partial<StoreKey>): Promise<Driver | undefined>;
  /** Throws once the request has ended. Routes keep `state` and `notices` in variables, out of the handle's reach. */
  assertOpen(): void;
}

export interface StatePart {
  lifetime(): Promise<Lifetime>;
  open(access: StoreAccess): RequestStorage['members']['state'];
}

export type NoticesPart = (access: StoreAccess) => Omit<RequestStorage, 'members' | 'machine'> & {
  members: Omit<RequestStorage['members'], 'state'>;
};

/** Stores that other machines use too. */
export interface SharedStores {
  machine(): string;
  /** The process's one driver for the store that stands in for the one in `directory`. */
  driver(storeKey: StoreKey, directory: string): Driver | Promise<Driver>;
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
    open(request, firstWorkspace) {
      const shared = share?.(request);
      let ended = false;
      let latest: StoreKey['workspace'] | undefined;
      const workspace = (): StoreKey['workspace'] => latest ?? firstWorkspace();
      const access: StoreAccess = {
        request,
        replay: createReplay(request),
        workspace,
        findWorkspaceAgain: () => void (latest = findWorkspace(request.cwd)),
        isShared: shared !== undefined,
        machine: () => shared?.machine(),
        async storeKey() {
          const lifetime = (await state?.lifetime()) ?? 'workspace-durable';
          return { plugin: request.plugin, lifetime, workspace: workspace(), cwd: request.cwd };
        },
        async driver(locate, elsewhere) {
          const storeKey = { ...(await access.storeKey()), ...elsewhere };
          const directory = locate(storeKey);
          if (shared) return shared.driver(storeKey, directory);
          if (!drivers.has(directory)) drivers.set(directory, openDriver(directory, request));
          return drivers.get(directory)!;
        },
        async existing(locate, elsewhere) {
          const driver = await access.driver(locate, elsewhere);
          return shared || existsSync(driver.location) ? driver : undefined;
        },
        assertOpen() {
          if (ended) throw new Error('This request has ended. In a deferred job, use the handle that it is given.');
        },
      };
      const opened = notices?.(access);
      return {
        members: { ...absentMembers, ...opened?.members, ...(state && { state: state.open(access) }) },
        machine: access.machine,
        enter(route) {
          access.replay.enter(route.job ?? route.file);
          opened?.enter(route);
        },
        lease: async (budget) => opened?.lease(budget) ?? '',
        hasWake: async () => opened?.hasWake() ?? false,
        depart: async () => opened?.depart(),
        async settle(delivered) {
          ended = true;
          await opened?.settle(delivered);
        },
        runJobs: async (host) => opened?.runJobs(host),
      };
    },
  };
}
