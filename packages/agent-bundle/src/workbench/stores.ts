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
import { readStore } from '../stores.ts';
import type { Procedures, StoreView } from './api.ts';

type Place = Pick<StoreView, 'directory' | 'label' | 'simulated'>;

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

  function places(): Place[] {
    const { plugin, hosts, postgres } = built().project;
    const real = recordedStores(plugin.name).map((directory) => ({
      directory,
      label:
        directory.replace(`/.git/agent-bundle/${plugin.name}/store`, '') +
        (postgres ? ' (local, not the store in PostgreSQL)' : ''),
      simulated: false,
    }));
    const simulated = hosts.flatMap(({ name, title }) =>
      globSync('*/store.sqlite', { cwd: storesOf(name) }).map((file, _, all) => ({
        directory: join(storesOf(name), dirname(file)),
        label: title + (all.length > 1 ? ` (${basename(dirname(file)).slice(0, 6)})` : ''),
        simulated: true,
      })),
    );
    return [...real, ...simulated];
  }

  function read<T>(directory: string, look: (driver: Driver) => Promise<T>): Promise<T> {
    if (!places().some((place) => place.directory === directory)) throw new Error('The plugin has no such store.');
    return readStore(directory, look);
  }

  async function headOf(driver: Driver): Promise<Head | undefined> {
    const [row] = (await driver.read([layoutOf(stateId()).head])).rows.flat();
    return row && decodeHead(row, driver.location);
  }

  function describe(place: Place): Promise<StoreView> {
    return readStore(place.directory, async (driver) => ({
      ...place,
      head: await headOf(driver),
      hasNotices: (await driver.read([{ ...spans.everyNotice, limit: 1 }])).rows.flat().length > 0,
    })).catch((error: unknown) => ({ ...place, hasNotices: false, problem: messageOf(error) }));
  }

  return {
    stores: () => Promise.all(places().map(describe)),
    revision: ({ directory, revision, known }) =>
      read(directory, async (driver) => {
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
    async notices({ directory }) {
      const all = await read(directory, noticesIn);
      return { notices: all.slice(-maxNotices).reverse(), total: all.length };
    },
    async noticeStatuses() {
      if (tracedNotices.size === 0) return [];
      // A store that cannot be read says so in its own view.
      const found = await Promise.all(places().map(({ directory }) => readStore(directory, noticesIn).catch(() => [])));
      return found.flatMap((notices) => notices.map(noticeStatus)).filter(({ id }) => tracedNotices.has(id));
    },
  };
}

function noticesIn(driver: Driver): Promise<SentNotice[]> {
  return openLedger(driver).inspect();
}
