import { basename, dirname, join } from 'node:path';
import { messageOf } from '@agent-bundle/runtime/platform';
import { recordedStores } from '@agent-bundle/runtime/store';
import { globSync } from 'tinyglobby';
import type { Compilation } from '../compiler/compile.ts';
import { readStore, type StoreReader } from '../store-reader.ts';
import type { Procedures, StoreView } from './api.ts';
import type { Simulator } from './simulator.ts';

type Place = Pick<StoreView, 'directory' | 'label' | 'simulated'>;

/** How many commits are listed on each side of the chosen one. */
const nearbyCommits = 100;
const maxNotices = 500;

/** Read-only views of the plugin's real stores, in whichever repository, and of the simulator's. */
export function storeProcedures(
  built: () => Compilation,
  { storesOf }: Pick<Simulator, 'storesOf'>,
): Pick<Procedures, 'stores' | 'revision' | 'notices'> {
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

  function read<T>(directory: string, look: (store: StoreReader) => Promise<T>): Promise<T> {
    if (!places().some((place) => place.directory === directory)) throw new Error('The plugin has no such store.');
    return readStore(directory, look);
  }

  function describe(place: Place): Promise<StoreView> {
    const { state } = built().manifest;
    return readStore(place.directory, async (store) => ({
      ...place,
      history: state && (await store.history(state.id)),
      hasNotices: await store.hasNotices(),
    })).catch((error: unknown) => ({ ...place, hasNotices: false, problem: messageOf(error) }));
  }

  return {
    stores: () => Promise.all(places().map(describe)),
    revision: ({ directory, revision, latest }) =>
      read(directory, async (store) => {
        const id = built().manifest.state?.id ?? '';
        const [history, found] = [await store.history(id), await store.state(id, revision)];
        if (!history || !found) throw new Error(`The store does not hold revision ${revision}.`);
        const changes = (await store.changes(id, Math.max(history.oldest, revision - nearbyCommits))) ?? [];
        return {
          ...found,
          change: changes.find((change) => change.revision === revision),
          nearby: changes
            .filter((change) => change.revision <= Math.min(latest, revision + nearbyCommits))
            .map((change) => ({ revision: change.revision, name: change.name, at: change.at }))
            .reverse(),
        };
      }),
    notices: ({ directory }) =>
      read(directory, async (store) => {
        const all = await store.notices();
        return { notices: all.slice(-maxNotices).reverse(), total: all.length };
      }),
  };
}
