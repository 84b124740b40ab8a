import { basename, dirname, join } from 'node:path';
import { noticeStatus } from '@agent-bundle/runtime/client';
import { openLedger, type SentNotice } from '@agent-bundle/runtime/notices';
import { messageOf } from '@agent-bundle/runtime/platform';
import {
  decodeHead,
  type Driver,
  type Head,
  journalReader,
  layoutOf,
  recordedStores,
  spans,
} from '@agent-bundle/runtime/store';
import { globSync } from 'tinyglobby';
import type { Compilation } from '../compiler/compile.ts';
import { findStores, postgresSettings, readStore, type StorePlace } from '../stores.ts';
import type { Procedures, StoreView } from './api.ts';

interface Place {
  /** It may hold a password, so the page never gets it. */
  store: StorePlace;
  label: string;
  simulated: boolean;
}

const locationOf = (store: StorePlace): string => (typeof store === 'string' ? store : store.store);

/** How many commits are listed on each side of the chosen one. */
const nearbyCommits = 100;
const maxNotices = 500;

/** Read-only views of the plugin's real stores, in whichever repository, and of the simulator's. */
export function storeProcedures(
  built: () => Compilation,
  storesOf: (host: string) => string,
  tracedNotices: ReadonlySet<string>,
): Pick<Procedures, 'stores' | 'revision' | 'notices' | 'noticeStatuses'> {
  const stateId = (): string => built().manifest.state?.id ?? '';

  /** Those that an agent in the project's folder would use, if `dev` was given the URL. */
  async function sharedPlaces(): Promise<Place[]> {
    const { manifest, project } = built();
    if (!postgresSettings(manifest).postgresUrl) return [];
    const { main, ledger } = await findStores(manifest, project.root);
    const byName = new Map([main, ledger].map((store) => [locationOf(store), store]));
    return [...byName].map(([name, store]) => ({ store, label: `PostgreSQL (${name})`, simulated: false }));
  }

  async function places(): Promise<Place[]> {
    const { plugin, hosts, postgres } = built().project;
    const real = recordedStores(plugin.name).map((directory) => ({
      store: directory,
      label:
        directory.replace(`/.git/agent-bundle/${plugin.name}/store`, '') +
        (postgres ? ' (local, not the store in PostgreSQL)' : ''),
      simulated: false,
    }));
    const simulated = hosts.flatMap(({ name, title }) =>
      globSync('*/store.sqlite', { cwd: storesOf(name) }).map((file, _, all) => ({
        store: join(storesOf(name), dirname(file)),
        label: title + (all.length > 1 ? ` (${basename(dirname(file)).slice(0, 6)})` : ''),
        simulated: true,
      })),
    );
    return [...(await sharedPlaces()), ...real, ...simulated];
  }

  async function read<T>(location: string, look: (driver: Driver) => Promise<T>): Promise<T> {
    const place = (await places()).find((each) => locationOf(each.store) === location);
    if (!place) throw new Error('The plugin has no such store.');
    return readStore(place.store, look);
  }

  async function headOf(driver: Driver): Promise<Head | undefined> {
    const [row] = (await driver.read([layoutOf(stateId()).head])).rows.flat();
    return row && decodeHead(row, driver.location);
  }

  function describe({ store, ...rest }: Place): Promise<StoreView> {
    const view = { ...rest, location: locationOf(store) };
    return readStore(store, async (driver) => ({
      ...view,
      head: await headOf(driver),
      hasNotices: (await driver.read([{ ...spans.everyNotice, limit: 1 }])).rows.flat().length > 0,
    })).catch((error: unknown) => ({ ...view, hasNotices: false, problem: messageOf(error) }));
  }

  return {
    stores: async () => Promise.all((await places()).map(describe)),
    revision: ({ location, revision, known }) =>
      read(location, async (driver) => {
        const [head, journal] = [await headOf(driver), journalReader(driver, stateId())];
        const found = head && revision <= head.revision && (await journal.at(revision, head));
        if (!found) throw new Error(`The store does not hold revision ${revision}.`);
        const before = Math.max(head.oldest, revision - nearbyCommits);
        const commits = (await journal.after(before)) ?? [];
        const listed = commits.map(({ name, at }, index) => ({ revision: before + 1 + index, name, at }));
        const nearby = listed
          .filter((each) => each.revision <= Math.min(known.revision, revision + nearbyCommits))
          .reverse();
        return { ...found, change: commits[revision - before - 1], nearby };
      }),
    async notices({ location }) {
      const all = await read(location, noticesIn);
      return { notices: all.slice(-maxNotices).reverse(), total: all.length };
    },
    async noticeStatuses() {
      if (tracedNotices.size === 0) return [];
      // A store that cannot be read says so in its own view.
      const found = await Promise.all((await places()).map(({ store }) => readStore(store, noticesIn).catch(() => [])));
      return found.flatMap((notices) => notices.map(noticeStatus)).filter(({ id }) => tracedNotices.has(id));
    },
  };
}

function noticesIn(driver: Driver): Promise<SentNotice[]> {
  return openLedger(driver).inspect();
}
