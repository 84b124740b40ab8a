import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { findWorkspace, type Manifest, type PostgresSettings, settingsReader } from '@agent-bundle/runtime/host';
import { beforeGit, ledgerDirectory, recordedStores, sharedStore, stateDirectory } from '@agent-bundle/runtime/store';
import { messageOf } from '@agent-bundle/runtime/platform';
import type { SentNotice } from '@agent-bundle/runtime/notices';
import { readStore, type StorePlace, type StoreReader, withDriver } from './store-reader.ts';

export interface StateFound {
  id: string;
  version: number;
  revision: number;
  value: unknown;
}

export interface StoresFound {
  /** The store's folder, or its database and its name there. */
  location: string;
  /** Says that agents may be using another store than this one, or that other state lies unused. */
  caveat: string | undefined;
  state: StateFound | null;
  notices: SentNotice[];
}

/** Where an agent in `folder` keeps each, given this process's variables. `main` is the state's store, if there is a state. */
export function findStores(
  { plugin, state, settings, postgres }: Manifest,
  folder: string,
  { local = false } = {},
): Record<'main' | 'ledger', StorePlace> & { earlier: string[] } {
  const cwd = realpathSync(folder);
  const lifetime = state?.lifetime ?? 'workspace-durable';
  const storeKey = { plugin: plugin.name, lifetime, workspace: findWorkspace(cwd), cwd };
  const { postgresUrl: url, storeId }: PostgresSettings = postgres && !local ? settingsReader(settings)('') : {};
  const placeOf = (directory: string): StorePlace =>
    url ? { url, ...sharedStore(storeKey, directory, storeId) } : directory;
  const ledger = placeOf(ledgerDirectory(storeKey));
  if (!state) return { main: ledger, ledger, earlier: [] };
  const earlier = url ? [] : beforeGit(storeKey).map(stateDirectory).filter(existsSync);
  return { main: placeOf(stateDirectory(storeKey)), ledger, earlier };
}

/** For reading: after `git init`, the state stays in an `earlier` store until an agent first uses it. */
export async function locateState(
  { state }: Manifest,
  { main, earlier }: ReturnType<typeof findStores>,
): Promise<StorePlace[]> {
  if (!state || earlier.length === 0) return [main];
  const holding: StorePlace[] = [];
  for (const place of [main, ...earlier]) {
    if (await readStore(place, (store) => store.history(state.id))) holding.push(place);
  }
  return holding.length > 0 ? holding : [main];
}

/** A process that was killed leaves commits in its store's log. The last to close a store moves them into its file. */
export async function foldLogs(plugin: string): Promise<void> {
  for (const directory of recordedStores(plugin)) {
    if (!existsSync(join(directory, 'store.sqlite-wal'))) continue;
    await withDriver(directory, {}, (driver) => driver.read([])).catch((error: unknown) =>
      console.error(
        `Some commits are still in the log in ${directory}, so back up that whole folder. ${messageOf(error)}`,
      ),
    );
  }
}

/** A host may hold the URL among its own secrets, where no command of ours can see it. */
export function localStoreCaveat({ postgres, settings }: Manifest): string | undefined {
  if (!postgres) return undefined;
  const { variable } = settings.find(({ key }) => key === 'postgresUrl')!;
  return `This is the local store, which agents with a PostgreSQL URL do not use. Set ${variable} to reach theirs.`;
}

/** The state and the notices that an agent in `folder` would find. No store is created, migrated or written. */
export async function readStores(manifest: Manifest, folder: string): Promise<StoresFound> {
  const stores = findStores(manifest, folder);
  const [main = stores.main, ...unused] = await locateState(manifest, stores);
  const isShared = typeof main !== 'string';
  const { ids, ...found } = await readStore(main, async (store) => ({
    location: isShared ? store.location : main,
    state: manifest.state ? await latest(store, manifest.state.id) : null,
    ids: await store.stateIds(),
  }));
  const notices = await readStore(stores.ledger, (store) => store.notices());
  const caveats = [
    ...ids
      .filter((id) => id !== manifest.state?.id)
      .map((id) => `It also holds state "${id}", which this build does not use.`),
    ...unused.map((place) => `State from before "git init" is in ${place}, and is not used.`),
    isShared ? undefined : localStoreCaveat(manifest),
  ];
  return { ...found, notices, caveat: caveats.filter(Boolean).join('\n') || undefined };
}

async function latest(store: StoreReader, id: string): Promise<StateFound | null> {
  const [history, found] = [await store.history(id), await store.state(id)];
  return history && found ? { id, version: history.version, revision: found.revision, value: found.state } : null;
}
