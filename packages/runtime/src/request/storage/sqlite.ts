import { join } from 'node:path';
import type { RequestFacts } from '../../events/request-facts.ts';
import { runtimeFiles } from '../../manifest/manifest.ts';
import type { Driver } from '../../store/driver.ts';
import { repositoryOf } from '../../store/location/directories.ts';
import { recordStore, scratchStore, scratchStoresVariable } from '../../store/location/list.ts';
import { sqliteDriver } from '../../store/sqlite/index.ts';

/** Opens a store with Node's SQLite or the plugin's own better-sqlite3, and never one that happens to be installed. */
export function bundledSqlite(directory: string, { plugin, pluginRoot }: RequestFacts): Driver {
  const binaries = join(pluginRoot, runtimeFiles.betterSqlite);
  const scratch = process.env[scratchStoresVariable];
  if (scratch) return sqliteDriver({ directory: scratchStore(scratch, directory), binaries });
  const onOpen = (): void => recordStore(plugin, directory);
  return sqliteDriver({ directory, binaries, onOpen, within: repositoryOf(plugin, directory) });
}
