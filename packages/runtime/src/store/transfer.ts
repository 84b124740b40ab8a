import { allKeys, type Driver, hasRows, readRows, type Row, storeFormat } from './driver.ts';
import { StateError } from './errors.ts';
import { isLedgerRow, isWithheld, mergeLedger } from './notices/transfer.ts';

/** Everything in a store, as plain JSON that any driver can take in. */
export interface StoreExport {
  readonly format: number;
  readonly rows: readonly Row[];
}

const isStateRow = (row: Row): boolean => !isLedgerRow(row);

/**
 * Copies a store as of one instant: states, revisions, history, idempotency keys and notices. Give `ledger` where
 * the notices lie in another store. `withheld` counts those that were published with `exportable: false`.
 *
 * @example
 * await importStore(destination, await exportStore(source));
 */
export async function exportStore(driver: Driver, ledger = driver): Promise<StoreExport & { withheld: number }> {
  const own = await readRows(driver, allKeys);
  const other = ledger !== driver && (await readRows(ledger, allKeys));
  const found = other ? [...other.filter(isLedgerRow), ...own.filter(isStateRow)] : own;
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
  if (await hasRows(driver, allKeys)) throw occupied();

  // Notices go first because merging can be repeated, so an import that fails halfway can be too.
  if (ledger !== driver) await mergeLedger(ledger, rows);
  if (!(await putNew(driver, ledger === driver ? rows : rows.filter(isStateRow)))) throw occupied();
}

/** Writes `put` unless a key of `claimed` is taken. Resolves to whether the store now has the `claimed` rows. */
export async function putNew(driver: Driver, put: readonly Row[], claimed = put): Promise<boolean> {
  const keys = claimed.map(([key]) => key);
  const conflict = await driver.write({ expect: keys.map((key) => [key, null]), remove: [], put }, keys);
  // If the first answer was lost, the conflict is with this very write.
  return !conflict || claimed.every(([, value], index) => conflict.rows[index]![0]?.[1] === value);
}
