import type { SettingsReader } from '../../settings.ts';
import type { Driver } from '../../state/driver.ts';
import { postgresDriver } from '../../state/postgres/index.ts';
import type { SharedStores, StorageOptions } from '../mount.ts';
import { scratchStoresVariable } from '../store-list.ts';
import { follow } from './follow.ts';
import { machineId } from './machine.ts';
import type { PostgresSettings } from './settings.ts';
import { sharedStore } from './store-name.ts';

/**
 * Puts a plugin's stores in PostgreSQL whenever its user has given a URL.
 *
 * @example
 * createStorage({ openDriver: bundledSqlite, share: sharedPostgres(settings), notices: noticesPart });
 */
export function sharedPostgres(settings: SettingsReader): NonNullable<StorageOptions['share']> {
  const bySettings = new Map<string, SharedStores>();
  return ({ plugin, host }) => {
    const { postgresUrl, storeId } = settings(host) as PostgresSettings;
    if (!postgresUrl || process.env[scratchStoresVariable]) return undefined;
    const key = JSON.stringify([postgresUrl, storeId]);
    if (!bySettings.has(key)) bySettings.set(key, storesAt(postgresUrl, plugin, storeId));
    return bySettings.get(key);
  };
}

function storesAt(url: string, plugin: string, storeId: string | undefined): SharedStores {
  const drivers = new Map<string, Driver>();
  /** Moves that are under way, or that could not be recorded. */
  const moves = new Map<string, Promise<boolean>>();
  let machine: string | undefined;
  return {
    machine: () => (machine ??= machineId(plugin)),
    async driver(whereabouts, directory) {
      const { store, move } = sharedStore(whereabouts, directory, storeId);
      if (!drivers.has(store)) drivers.set(store, postgresDriver({ url, store }));
      const driver = drivers.get(store)!;
      if (!move) return driver;
      const key = `${move.file} ${store}`;
      if (!moves.has(key)) moves.set(key, follow(driver, move, { url }));
      const isRecorded = await moves.get(key)!.catch((error: unknown) => {
        moves.delete(key);
        throw error;
      });
      if (isRecorded) moves.delete(key);
      return driver;
    },
  };
}
