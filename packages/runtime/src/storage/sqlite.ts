import { join } from 'node:path';
import { runtimeFiles } from '../manifest.ts';
import type { RequestFacts } from '../renderer/scope.ts';
import type { Driver } from '../state/driver.ts';
import { sqliteDriver } from '../state/sqlite/index.ts';
import { repositoryOf } from './location.ts';
import { recordStore, scratchStore, scratchStoresVariable } from './store-list.ts';

/** Opens a store with the SQLite binary that the build copied into the plugin. */
export function bundledSqlite(directory: string, { plugin, pluginRoot }: RequestFacts): Driver {
  const nativeBinding = join(pluginRoot, runtimeFiles.sqlite);
  const scratch = process.env[scratchStoresVariable];
  if (scratch) return sqliteDriver({ directory: scratchStore(scratch, directory), nativeBinding });
  const onOpen = (): void => recordStore(plugin, directory);
  return sqliteDriver({ directory, nativeBinding, onOpen, within: repositoryOf(plugin, directory) });
}
