import { realpathSync } from 'node:fs';
import type { Manifest } from '@agent-bundle/runtime/host';
import { findWorkspace } from '@agent-bundle/runtime/internal/context/workspace';
import { ledgerDirectory, stateDirectory } from '@agent-bundle/runtime/internal/storage/location';
import type { SentNotice } from '@agent-bundle/runtime/notices';
import { readStore, type StoreReader } from './store-reader.ts';

export interface StateFound {
  id: string;
  version: number;
  revision: number;
  value: unknown;
}

/** The state and the notices that an agent in `folder` would find. Nothing is created, migrated or written. */
export async function readStores(
  { plugin, state }: Manifest,
  folder: string,
): Promise<{ directory: string; state: StateFound | null; notices: SentNotice[] }> {
  const cwd = realpathSync(folder);
  const place = {
    plugin: plugin.name,
    lifetime: state?.lifetime ?? 'workspace-durable',
    workspace: findWorkspace(cwd),
    cwd,
  };
  return {
    directory: state ? stateDirectory(place) : ledgerDirectory(place),
    state: state ? await readStore(stateDirectory(place), (store) => latest(store, state.id)) : null,
    notices: await readStore(ledgerDirectory(place), (store) => store.notices()),
  };
}

async function latest(store: StoreReader, id: string): Promise<StateFound | null> {
  const [history, found] = [await store.history(id), await store.state(id)];
  return history && found ? { id, version: history.version, revision: found.revision, value: found.state } : null;
}
