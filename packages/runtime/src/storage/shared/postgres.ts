import type { SettingsReader } from '../../settings.ts';
import type { Driver } from '../../state/driver.ts';
import { postgresDriver } from '../../state/postgres/index.ts';
import type { SharedStores, StorageOptions } from '../mount.ts';
import { scratchStoresVariable } from '../store-list.ts';
import { machineId } from './machine.ts';
import type { PostgresSettings } from './settings.ts';
import { sharedStoreName } from './store-name.ts';

/**
 * Puts a plugin's stores in PostgreSQL whenever its user has given a URL.
 *
 * @example
 * createStorage({ openDriver: bundledSqlite, share: sharedPostgres(settings), notices: noticesPart });
 */
export function sharedPostgres(settings: SettingsReader): NonNullable<StorageOptions['share']> {
  const byHost = new Map<string, SharedStores>();
  return ({ plugin, host }) => {
    const { postgresUrl, storeId } = settings(host) as PostgresSettings;
    if (!postgresUrl || process.env[scratchStoresVariable]) return undefined;
    if (!byHost.has(host)) byHost.set(host, storesAt(postgresUrl, plugin, storeId));
    return byHost.get(host);
  };
}

function storesAt(url: string, plugin: string, storeId: string | undefined): SharedStores {
  const drivers = new Map<string, Driver>();
  let machine: string | undefined;
  return {
    machine: () => (machine ??= machineId(plugin)),
    driver(whereabouts, directory) {
      const store = sharedStoreName(whereabouts, directory, storeId);
      if (!drivers.has(store)) drivers.set(store, postgresDriver({ url, store }));
      return drivers.get(store)!;
    },
  };
}
