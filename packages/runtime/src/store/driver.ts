/** The version of everything a store holds. A driver records it, and refuses a store that records a later one. */
export const storeFormat = 1;

/** Keys are printable ASCII and sort by byte. Values are JSON text, and come back exactly as written. */
export type Row = readonly [key: string, value: string];

/** The keys from `from` up to but not including `to`. */
export interface KeyRange {
  readonly from: string;
  readonly to: string;
}

/** One key, or the first `limit` rows of a range. */
export type Query = string | (KeyRange & { readonly limit?: number });

export interface Reading {
  /** The store's own clock, in milliseconds since the epoch. Leases and expiry go by it. */
  readonly now: number;
  /** The rows of each query, in key order. */
  readonly rows: readonly (readonly Row[])[];
}

export interface Batch {
  /** What these keys must hold for the batch to apply; null for no row. */
  readonly expect: readonly (readonly [key: string, value: string | null])[];
  readonly remove: readonly (string | KeyRange)[];
  /** Written after the removals. No key appears twice. */
  readonly put: readonly Row[];
}

/**
 * An ordered table with a conditional write: all that the kernel and the ledger ask of a store.
 * `read` and `write` each take one round trip, and every failure is a `StateError`.
 */
export interface Driver {
  /** Names the store in errors, so it must hold no secret. */
  readonly location: string;
  /** Answers all queries as of one instant, which follows every write that has resolved. Changes nothing. */
  read(queries: readonly Query[]): Promise<Reading>;
  /**
   * Applies the whole batch and resolves to undefined or, if an expectation fails, applies none of it and
   * resolves to a reading of `onConflict`. A driver that loses the answer may send the batch again: callers
   * recognise their own write in the conflict that follows.
   */
  write(batch: Batch, onConflict?: readonly Query[]): Promise<Reading | undefined>;
  /** Removes what is left of deleted rows from the medium, as far as the store allows. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}

/** The range of every key that starts with `prefix`. */
export function under(prefix: string): KeyRange {
  return { from: prefix, to: `${prefix}\x7f` };
}

export const allKeys = under('');

export async function readRows(driver: Pick<Driver, 'read'>, query: Query): Promise<Row[]> {
  return (await driver.read([query])).rows.flat();
}

export async function hasRows(driver: Driver, range: KeyRange): Promise<boolean> {
  return (await readRows(driver, { ...range, limit: 1 })).length > 0;
}

export function isWithin({ from, to }: KeyRange, key: string): boolean {
  return key >= from && key < to;
}
