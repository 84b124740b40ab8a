import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { findWorkspace, type Manifest, type PostgresSettings, settingsReader } from '@agent-bundle/runtime/host';
import { openLedger, type SentNotice } from '@agent-bundle/runtime/notices';
import { messageOf } from '@agent-bundle/runtime/platform';
import type { PostgresOptions } from '@agent-bundle/runtime/state/postgres';
import {
  beforeGit,
  type Driver,
  journalReader,
  ledgerDirectory,
  recordedStores,
  type SharedStore,
  sharedStore,
  stateDirectory,
  stateIds,
} from '@agent-bundle/runtime/store';

/** A SQLite store's folder, or a store in PostgreSQL. */
export type StorePlace = string | ({ url: string } & SharedStore);

export interface Stores {
  /** The state's store, if there is a state, and otherwise the same as `ledger`, which holds the notices. */
  main: StorePlace;
  ledger: StorePlace;
  /** Those that still hold the state from before `git init`. */
  unused: StorePlace[];
  /** Says that agents may be using another store than this one. */
  caveat: string | undefined;
}

export interface StoresFound {
  /** The store's folder, or its database and its name there. */
  location: string;
  caveat: string | undefined;
  state: { id: string; version: number; revision: number; value: unknown } | null;
  notices: SentNotice[];
}

export async function withDriver<T>(
  place: StorePlace,
  options: Pick<PostgresOptions, 'readOnly' | 'timeoutMs'>,
  use: (driver: Driver) => Promise<T>,
): Promise<T> {
  const driver =
    typeof place === 'string'
      ? (await import('@agent-bundle/runtime/state/sqlite')).sqliteDriver({ directory: place, ...options })
      : await (await import('@agent-bundle/runtime/store/shared')).openSharedStore({ ...place, ...options });
  return use(driver).finally(() => driver.close());
}

/** Looks into a store. It changes nothing, creates no store and runs none of the plugin's code. */
export function readStore<T>(place: StorePlace, read: (driver: Driver) => Promise<T>): Promise<T> {
  return withDriver(place, { readOnly: true }, read);
}

/** As this process's variables give them. */
export function postgresSettings({ postgres, settings }: Manifest): PostgresSettings {
  return postgres ? settingsReader(settings)('') : {};
}

/** Where an agent in `folder` keeps its state and its notices. */
export async function findStores(manifest: Manifest, folder: string, { local = false } = {}): Promise<Stores> {
  const { plugin, state } = manifest;
  const cwd = realpathSync(folder);
  const lifetime = state?.lifetime ?? 'workspace-durable';
  const storeKey = { plugin: plugin.name, lifetime, workspace: findWorkspace(cwd), cwd };
  const { postgresUrl: url, storeId } = local ? {} : postgresSettings(manifest);
  const placeOf = (directory: string): StorePlace =>
    url ? { url, ...sharedStore(storeKey, directory, storeId) } : directory;
  const ledger = placeOf(ledgerDirectory(storeKey));
  const caveat = url || local ? undefined : localStoreCaveat(manifest);
  if (!state) return { main: ledger, ledger, unused: [], caveat };

  // After `git init`, the state stays in an earlier store until an agent first uses it.
  const current = placeOf(stateDirectory(storeKey));
  const earlier = url ? [] : beforeGit(storeKey).map(stateDirectory).filter(existsSync);
  const holding: StorePlace[] = [];
  for (const place of earlier.length > 0 ? [current, ...earlier] : []) {
    if ((await readStore(place, stateIds)).includes(state.id)) holding.push(place);
  }
  return { main: holding[0] ?? current, ledger, unused: holding.slice(1), caveat };
}

/** A process that was killed leaves commits in its store's log. The last to close a store moves them into its file. */
export async function foldLogs(plugin: string): Promise<void> {
  for (const directory of recordedStores(plugin)) {
    if (!existsSync(join(directory, 'store.sqlite-wal'))) continue;
    const warning = `Some commits are still in the log in ${directory}, so back up that whole folder.`;
    await withDriver(directory, {}, (driver) => driver.read([])).catch((error) =>
      console.error(warning, messageOf(error)),
    );
  }
}

/** A host may hold the URL among its own secrets, where no command of ours can see it. */
function localStoreCaveat({ postgres, settings }: Manifest): string | undefined {
  if (!postgres) return undefined;
  const { variable } = settings.find(({ key }) => key === 'postgresUrl')!;
  return `This is the local store, which agents with a PostgreSQL URL do not use. Set ${variable} to reach theirs.`;
}

/** The state and the notices that an agent in `folder` would find. No store is created, migrated or written. */
export async function readStores(manifest: Manifest, folder: string): Promise<StoresFound> {
  const { main, ledger, unused, caveat } = await findStores(manifest, folder);
  const notices = await readStore(ledger, (driver) => openLedger(driver).inspect());
  return readStore(main, async (driver) => {
    const id = manifest.state?.id;
    const tip = id && (await journalReader(driver, id).load());
    const otherIds = (await stateIds(driver)).filter((each) => each !== id);
    const caveats = [
      ...otherIds.map((other) => `It also holds state "${other}", which this build does not use.`),
      ...unused.map((place) => `State from before "git init" is in ${place}, and is not used.`),
      caveat,
    ];
    return {
      location: typeof main === 'string' ? main : driver.location,
      caveat: caveats.filter(Boolean).join('\n') || undefined,
      state: tip ? { id, version: tip.head.version, revision: tip.head.revision, value: tip.state } : null,
      notices,
    };
  });
}
