import {
  type Commit,
  decodeHead,
  type Driver,
  type Head,
  journalReader,
  layoutOf,
  type SharedStore,
  spans,
  stateIds,
} from '@agent-bundle/runtime/store';
import { openLedger, type SentNotice } from '@agent-bundle/runtime/notices';
import type { PostgresOptions } from '@agent-bundle/runtime/state/postgres';

/** A SQLite store's folder, or a store in PostgreSQL. */
export type StorePlace = string | ({ url: string } & SharedStore);

/** A commit: its event, and the paths that it set or deleted. */
export interface StoredChange extends Pick<Commit, 'at' | 'name' | 'payload' | 'patches'> {
  revision: number;
}

/** History holds the states from `oldest` to `latest`, and the changes after `oldest`. */
export interface StoredHistory {
  version: number;
  oldest: number;
  latest: number;
}

/** Each method takes the state's id, and gives undefined for what the store does not hold. */
export interface StoreReader {
  location: string;
  stateIds(): Promise<string[]>;
  history(id: string): Promise<StoredHistory | undefined>;
  /** By default the latest. It is as it was stored: no migration has run. */
  state(id: string, revision?: number): Promise<{ revision: number; state: unknown } | undefined>;
  changes(id: string, after: number): Promise<StoredChange[] | undefined>;
  hasNotices(): Promise<boolean>;
  /** Oldest first. */
  notices(): Promise<SentNotice[]>;
}

/**
 * Looks into a store. It changes nothing, creates no store and runs none of the plugin's code.
 *
 * @example
 * const latest = await readStore(directory, (store) => store.state(manifest.state.id));
 */
export function readStore<T>(place: StorePlace, read: (store: StoreReader) => Promise<T>): Promise<T> {
  return withDriver(place, { readOnly: true }, (driver) => read(readerOf(driver)));
}

export async function withDriver<T>(
  place: StorePlace,
  options: Pick<PostgresOptions, 'readOnly' | 'timeoutMs'>,
  use: (driver: Driver) => Promise<T>,
): Promise<T> {
  // Only a project with a store has SQLite installed.
  const driver =
    typeof place === 'string'
      ? (await import('@agent-bundle/runtime/state/sqlite')).sqliteDriver({ directory: place, ...options })
      : await (await import('@agent-bundle/runtime/store/shared')).openSharedStore({ ...place, ...options });
  try {
    return await use(driver);
  } finally {
    await driver.close();
  }
}

function readerOf(driver: Driver): StoreReader {
  async function headOf(id: string): Promise<Head | undefined> {
    const [row] = (await driver.read([layoutOf(id).head])).rows.flat();
    return row && decodeHead(row, driver.location);
  }

  return {
    location: driver.location,
    stateIds: () => stateIds(driver),
    async history(id) {
      const head = await headOf(id);
      return head && { version: head.version, oldest: head.oldest, latest: head.revision };
    },
    async state(id, revision) {
      const journal = journalReader(driver, id);
      if (revision === undefined) {
        const tip = await journal.load();
        return tip && { revision: tip.head.revision, state: tip.state };
      }
      const head = await headOf(id);
      return head && revision <= head.revision ? journal.at(revision, head) : undefined;
    },
    async changes(id, after) {
      const commits = await journalReader(driver, id).after(after);
      return commits?.map(({ at, name, payload, patches }, index) => {
        return { revision: after + 1 + index, at, name, payload, patches };
      });
    },
    hasNotices: async () => (await driver.read([{ ...spans.everyNotice, limit: 1 }])).rows.flat().length > 0,
    notices: () => openLedger(driver).inspect(),
  };
}
