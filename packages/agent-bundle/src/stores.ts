import { realpathSync } from 'node:fs';
import type { Manifest } from '@agent-bundle/runtime/host';
import { findWorkspace } from '@agent-bundle/runtime/internal/context/workspace';
import { settingsReader } from '@agent-bundle/runtime/internal/settings';
import { ledgerDirectory, stateDirectory } from '@agent-bundle/runtime/internal/storage/location';
import type { PostgresSettings } from '@agent-bundle/runtime/internal/storage/shared/settings';
import { sharedStore } from '@agent-bundle/runtime/internal/storage/shared/store-name';
import type { SentNotice } from '@agent-bundle/runtime/notices';
import { readStore, type StorePlace, type StoreReader } from './store-reader.ts';

export interface StateFound {
  id: string;
  version: number;
  revision: number;
  value: unknown;
}

export interface StoresFound {
  /** The store's folder, or its database and its name there. */
  location: string;
  /** Says that agents may be using another store than this one. */
  caveat: string | undefined;
  state: StateFound | null;
  notices: SentNotice[];
}

/** Where an agent in `folder` keeps each, given this process's variables. `main` is the state's store, if there is a state. */
export function findStores(
  { plugin, state, settings, postgres }: Manifest,
  folder: string,
  { local = false } = {},
): Record<'main' | 'ledger', StorePlace> {
  const cwd = realpathSync(folder);
  const lifetime = state?.lifetime ?? 'workspace-durable';
  const whereabouts = { plugin: plugin.name, lifetime, workspace: findWorkspace(cwd), cwd };
  const { postgresUrl: url, storeId }: PostgresSettings = postgres && !local ? settingsReader(settings)('') : {};
  const placeOf = (directory: string): StorePlace =>
    url ? { url, ...sharedStore(whereabouts, directory, storeId) } : directory;
  const ledger = placeOf(ledgerDirectory(whereabouts));
  return { main: state ? placeOf(stateDirectory(whereabouts)) : ledger, ledger };
}

/** A host may hold the URL among its own secrets, where no command of ours can see it. */
export function localStoreCaveat({ postgres, settings }: Manifest): string | undefined {
  if (!postgres) return undefined;
  const { variable } = settings.find(({ key }) => key === 'postgresUrl')!;
  return `This is the local store, which agents with a PostgreSQL URL do not use. Set ${variable} to reach theirs.`;
}

/** The state and the notices that an agent in `folder` would find. No store is created, migrated or written. */
export async function readStores(manifest: Manifest, folder: string): Promise<StoresFound> {
  const { main, ledger } = findStores(manifest, folder);
  const isShared = typeof main !== 'string';
  const found = await readStore(main, async (store) => ({
    location: isShared ? store.location : main,
    state: manifest.state ? await latest(store, manifest.state.id) : null,
  }));
  const notices = await readStore(ledger, (store) => store.notices());
  return { ...found, notices, caveat: isShared ? undefined : localStoreCaveat(manifest) };
}

async function latest(store: StoreReader, id: string): Promise<StateFound | null> {
  const [history, found] = [await store.history(id), await store.state(id)];
  return history && found ? { id, version: history.version, revision: found.revision, value: found.state } : null;
}
