import type { PostgresSettings } from '../../manifest/postgres-settings.ts';
import type { SettingsReader } from '../../manifest/settings.ts';
import type { Driver } from '../../store/driver.ts';
import { follow } from '../../store/location/follow-shared.ts';
import { scratchStoresVariable } from '../../store/location/list.ts';
import { machineId } from '../../store/location/machine.ts';
import { sharedStore } from '../../store/location/shared-name.ts';
import { postgresDriver } from '../../store/postgres/index.ts';
import type { SharedStores, StorageOptions } from './create.ts';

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
    async driver(storeKey, directory) {
      const { store, move } = sharedStore(storeKey, directory, storeId);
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
