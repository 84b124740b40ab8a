import { allKeys, type Driver, hasRows, readRows, under } from '../driver.ts';
import { isLedgerRow, mergeLedger } from '../notices/transfer.ts';
import { postgresDriver, type PostgresOptions } from '../postgres/index.ts';
import { headPrefix } from '../state/layout.ts';
import { putNew } from '../transfer.ts';
import { type Move, recordMove, type SharedStore } from './shared-name.ts';

type Database = Omit<PostgresOptions, 'store'>;

/** Opens a store for a command. A read-only command moves nothing, and reads the state where it still is. */
export async function openSharedStore({ move, ...options }: PostgresOptions & SharedStore): Promise<Driver> {
  const driver = postgresDriver(options);
  if (!move) return driver;
  try {
    if (!options.readOnly) await follow(driver, move, options);
    else if (!(await hasRows(driver, under(headPrefix)))) {
      const former = await findFormer(move, options);
      if (former) return await driver.close().then(() => postgresDriver({ ...options, store: former.store }));
    }
    return driver;
  } catch (error) {
    await driver.close();
    throw error;
  }
}

/**
 * Brings a checkout's state and notices into the store that it now names. State that is there already stays, because
 * other clones use it. Any number of processes may do this at once, or again after a crash. Resolves to whether the
 * move is on record.
 */
export async function follow(driver: Driver, move: Move, database: Database): Promise<boolean> {
  const former = await findFormer(move, database);
  if (former) {
    const source = postgresDriver({ ...database, store: former.store });
    await carry(source, driver, former.isOwn).finally(source.close);
  }
  return recordMove(move);
}

async function carry(source: Driver, driver: Driver, isOwn: boolean): Promise<void> {
  const rows = await readRows(source, allKeys);
  const put = rows.filter((row) => !isLedgerRow(row));
  const heads = put.filter(([key]) => key.startsWith(headPrefix));
  await mergeLedger(driver, rows);
  if (heads.length > 0 && !(await putNew(driver, put, heads))) {
    console.warn(
      `This checkout now uses ${driver.location}, which has state. Its earlier state stays in ${source.location}.`,
    );
  } else if (isOwn) {
    // Otherwise the next repository at this path would inherit it too.
    await source.write({ expect: heads, remove: [allKeys], put: [] });
  }
}

async function findFormer({ from }: Move, database: Database): Promise<Move['from'][number] | undefined> {
  const drivers = from.map(({ store }) => postgresDriver({ ...database, store, readOnly: true }));
  const areUsed = await Promise.all(drivers.map((driver) => hasRows(driver, allKeys).finally(driver.close)));
  return from.find((_, index) => areUsed[index]);
}
