import { join } from 'node:path';
import { runtimeFiles } from '../manifest.ts';
import type { RequestFacts } from '../renderer/scope.ts';
import type { Driver } from '../state/driver.ts';
import { sqliteDriver } from '../state/sqlite/index.ts';

/** Opens a store with the SQLite binary that the build copied into the plugin. */
export function bundledSqlite(directory: string, { pluginRoot }: RequestFacts): Driver {
  return sqliteDriver({ directory, nativeBinding: join(pluginRoot, runtimeFiles.sqlite) });
}
