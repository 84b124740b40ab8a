import { spans } from '@agent-bundle/runtime/internal/notices/records';
import type { Driver } from '@agent-bundle/runtime/internal/state/driver';
import { journalReader } from '@agent-bundle/runtime/internal/state/journal-reader';
import { type Commit, type Head, layoutOf } from '@agent-bundle/runtime/internal/state/layout';
import { decode } from '@agent-bundle/runtime/internal/state/rows';
import { openLedger, type SentNotice } from '@agent-bundle/runtime/notices';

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
  history(id: string): Promise<StoredHistory | undefined>;
  /** By default the latest. It is as it was stored: no migration has run. */
  state(id: string, revision?: number): Promise<{ revision: number; state: unknown } | undefined>;
  changes(id: string, after: number): Promise<StoredChange[] | undefined>;
  hasNotices(): Promise<boolean>;
  /** Oldest first. */
  notices(): Promise<SentNotice[]>;
}

/**
 * Looks into the store in a folder. It changes nothing, creates no store and runs none of the plugin's code.
 *
 * @example
 * const latest = await readStore(directory, (store) => store.state(manifest.state.id));
 */
export async function readStore<T>(directory: string, read: (store: StoreReader) => Promise<T>): Promise<T> {
  // Only a project with a store has SQLite installed.
  const { sqliteDriver } = await import('@agent-bundle/runtime/state/sqlite');
  const driver = sqliteDriver({ directory, readOnly: true });
  try {
    return await read(readerOf(driver));
  } finally {
    await driver.close();
  }
}

function readerOf(driver: Driver): StoreReader {
  async function headOf(id: string): Promise<Head | undefined> {
    const [row] = (await driver.read([layoutOf(id).head])).rows.flat();
    return row && decode<Head>(row, driver.location);
  }

  return {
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
