import { join } from 'node:path';
import type { RequestFacts } from '../../events/request-facts.ts';
import { runtimeFiles } from '../../manifest/manifest.ts';
import type { Driver } from '../../store/driver.ts';
import { repositoryOf } from '../../store/location/directories.ts';
import { recordStore, scratchStore, scratchStoresVariable } from '../../store/location/list.ts';
import { sqliteDriver } from '../../store/sqlite/index.ts';

/** Opens a store with the SQLite binary that the build copied into the plugin. */
export function bundledSqlite(directory: string, { plugin, pluginRoot }: RequestFacts): Driver {
  const nativeBinding = join(pluginRoot, runtimeFiles.sqlite);
  const scratch = process.env[scratchStoresVariable];
  if (scratch) return sqliteDriver({ directory: scratchStore(scratch, directory), nativeBinding });
  const onOpen = (): void => recordStore(plugin, directory);
  return sqliteDriver({ directory, nativeBinding, onOpen, within: repositoryOf(plugin, directory) });
}
