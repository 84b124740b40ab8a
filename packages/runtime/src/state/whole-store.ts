import { type Driver, type Row, storeFormat, under } from './driver.ts';
import { StateError } from './errors.ts';
import type { Revision } from './handle.ts';
import { journalReader } from './journal-reader.ts';
import { headPrefix } from './layout.ts';

/** Everything in a store, as plain JSON that any driver can take in. */
export interface StoreExport {
  readonly format: number;
  readonly rows: readonly Row[];
}

export interface StoredState extends Revision {
  readonly id: string;
  readonly version: number;
  /** The earliest revision that history holds. */
  readonly oldest: number;
}

/**
 * Copies a whole store as of one instant: states, revisions, history, idempotency keys and notices.
 *
 * @example
 * await importStore(destination, await exportStore(source));
 */
export async function exportStore(driver: Driver): Promise<StoreExport> {
  return { format: storeFormat, rows: (await driver.read([under('')])).rows.flat() };
}

/**
 * Fills an empty store from an export, all or nothing.
 *
 * @example
 * await importStore(driver, JSON.parse(await readFile('store.json', 'utf8')));
 */
export async function importStore(driver: Driver, { format, rows }: StoreExport): Promise<void> {
  const { location } = driver;
  if (format > storeFormat) {
    throw new StateError('newer-version', `The export has format ${format}, and this build knows only ${storeFormat}`);
  }
  const occupied = (): StateError => new StateError('not-empty', 'The store already holds data', { location });
  if ((await driver.read([{ ...under(''), limit: 1 }])).rows.flat().length > 0) throw occupied();

  const conflict = await driver.write({ expect: rows.map(([key]) => [key, null]), remove: [], put: rows }, [under('')]);
  if (!conflict) return;
  // If the answer was lost, the conflict is with this very import.
  const stored = new Map(conflict.rows.flat());
  if (rows.some(([key, value]) => stored.get(key) !== value)) throw occupied();
}

/**
 * Reads every state in a store without its definition. Nothing is migrated, trimmed or written.
 *
 * @example
 * for (const { id, revision } of await inspectStates(driver)) console.log(id, revision);
 */
export async function inspectStates(driver: Driver): Promise<StoredState[]> {
  const states: StoredState[] = [];
  for (const [key] of (await driver.read([under(headPrefix)])).rows.flat()) {
    const id = key.slice(headPrefix.length);
    const tip = await journalReader(driver, id).load();
    if (!tip) continue;
    const { version, revision, oldest } = tip.head;
    states.push({ id, version, revision, oldest, state: tip.state });
  }
  return states;
}
