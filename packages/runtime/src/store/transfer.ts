import { isLedgerRow, isWithheld, mergeLedger } from './notices/transfer.ts';
import { type Driver, type Row, storeFormat, under } from './driver.ts';
import { StateError } from './errors.ts';

/** Everything in a store, as plain JSON that any driver can take in. */
export interface StoreExport {
  readonly format: number;
  readonly rows: readonly Row[];
}

const everything = under('');
const isStateRow = (row: Row): boolean => !isLedgerRow(row);

/**
 * Copies a store as of one instant: states, revisions, history, idempotency keys and notices. Give `ledger` where
 * the notices lie in another store. `withheld` counts those that were published with `exportable: false`.
 *
 * @example
 * await importStore(destination, await exportStore(source));
 */
export async function exportStore(driver: Driver, ledger = driver): Promise<StoreExport & { withheld: number }> {
  const own = await allRows(driver);
  const found = ledger === driver ? own : [...(await allRows(ledger)).filter(isLedgerRow), ...own.filter(isStateRow)];
  const rows = found.filter((row) => !isWithheld(row, ledger.location));
  return { format: storeFormat, rows, withheld: found.length - rows.length };
}

/**
 * Fills an empty store from an export, all or nothing. With `ledger`, the notices first join those in that store.
 *
 * @example
 * await importStore(driver, JSON.parse(await readFile('store.json', 'utf8')));
 */
export async function importStore(driver: Driver, { format, rows }: StoreExport, ledger = driver): Promise<void> {
  const { location } = driver;
  if (format > storeFormat) {
    throw new StateError('newer-version', `The export has format ${format}, and this build knows only ${storeFormat}`);
  }
  const occupied = (): StateError => new StateError('not-empty', 'The store already holds data', { location });
  if ((await driver.read([{ ...everything, limit: 1 }])).rows.flat().length > 0) throw occupied();

  // Notices go first because merging can be repeated, so an import that fails halfway can be too.
  if (ledger !== driver) await mergeLedger(ledger, rows.filter(isLedgerRow));
  const put = ledger === driver ? rows : rows.filter(isStateRow);
  const conflict = await driver.write({ expect: put.map(([key]) => [key, null]), remove: [], put }, [everything]);
  if (!conflict) return;
  // If the answer was lost, the conflict is with this very import.
  const stored = new Map(conflict.rows.flat());
  if (put.some(([key, value]) => stored.get(key) !== value)) throw occupied();
}

async function allRows(driver: Driver): Promise<Row[]> {
  return (await driver.read([everything])).rows.flat();
}
