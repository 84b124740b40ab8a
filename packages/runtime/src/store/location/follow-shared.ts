import { isLedgerRow, mergeLedger } from '../notices/transfer.ts';
import { type Driver, type Row, under } from '../driver.ts';
import { headPrefix } from '../state/layout.ts';
import { postgresDriver, type PostgresOptions } from '../postgres/index.ts';
import { type Move, recordMove, type SharedStore } from './shared-name.ts';

const everything = under('');
const anyState = { ...under(headPrefix), limit: 1 };

/** For a command. One that only reads moves nothing, and looks where the state still is. */
export async function openSharedStore({ move, ...options }: PostgresOptions & SharedStore): Promise<Driver> {
  const driver = postgresDriver(options);
  if (!move) return driver;
  try {
    if (!options.readOnly) await follow(driver, move, options);
    else if (!(await holdsState(driver))) {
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
export async function follow(driver: Driver, move: Move, options: Omit<PostgresOptions, 'store'>): Promise<boolean> {
  const former = await findFormer(move, options);
  if (former) {
    const source = postgresDriver({ ...options, store: former.store });
    try {
      await carry(source, driver, former.isOwn);
    } finally {
      await source.close();
    }
  }
  return recordMove(move);
}

async function carry(source: Driver, driver: Driver, isOwn: boolean): Promise<void> {
  const rows = (await source.read([everything])).rows.flat();
  const put = rows.filter((row) => !isLedgerRow(row));
  const heads = put.filter(([key]) => key.startsWith(headPrefix));
  await mergeLedger(driver, rows.filter(isLedgerRow));
  if (heads.length > 0 && !(await fill(driver, heads, put))) {
    console.warn(
      `This checkout now uses ${driver.location}, which has state. Its earlier state stays in ${source.location}.`,
    );
  } else if (isOwn) {
    // Otherwise the next repository at this path would inherit it too.
    await source.write({ expect: heads, remove: [everything], put: [] });
  }
}

/** Whether the store now holds these heads, and so their states. */
async function fill(driver: Driver, heads: Row[], put: Row[]): Promise<boolean> {
  const keys = heads.map(([key]) => key);
  const conflict = await driver.write({ expect: keys.map((key) => [key, null]), remove: [], put }, keys);
  return !conflict || heads.every(([, value], index) => conflict.rows[index]![0]?.[1] === value);
}

async function holdsState(driver: Driver): Promise<boolean> {
  return (await driver.read([anyState])).rows.flat().length > 0;
}

async function findFormer(
  { from }: Move,
  options: Omit<PostgresOptions, 'store'>,
): Promise<Move['from'][number] | undefined> {
  const readings = await Promise.all(
    from.map(({ store }) => {
      const driver = postgresDriver({ ...options, store, readOnly: true });
      return driver.read([{ ...everything, limit: 1 }]).finally(driver.close);
    }),
  );
  return from.find((_, index) => readings[index]!.rows.flat().length > 0);
}
