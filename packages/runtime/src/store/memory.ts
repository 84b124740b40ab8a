import type { Driver, KeyRange, Query, Reading, Row } from './driver.ts';

/**
 * A store that lives and dies with this object, for tests.
 *
 * @example
 * let now = 0;
 * const state = openState(definition, memoryDriver({ clock: () => now }));
 */
export function memoryDriver({ clock = Date.now }: { clock?: () => number } = {}): Driver {
  const rows: Row[] = [];

  function indexOf(key: string): number {
    let low = 0;
    for (let high = rows.length; low < high;) {
      const middle = (low + high) >> 1;
      if (rows[middle]![0] < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  function locate(keys: string | KeyRange): [start: number, count: number] {
    const { from, to } = typeof keys === 'string' ? { from: keys, to: `${keys}\0` } : keys;
    const start = indexOf(from);
    return [start, Math.max(0, indexOf(to) - start)];
  }

  function select(query: Query): Row[] {
    const [start, count] = locate(query);
    const limit = typeof query === 'string' ? 1 : (query.limit ?? count);
    return rows.slice(start, start + Math.min(count, limit));
  }

  const read = (queries: readonly Query[]): Reading => ({ now: clock(), rows: queries.map(select) });

  return {
    location: 'memory',
    read: async (queries) => read(queries),
    async write({ expect, remove, put }, onConflict = []) {
      if (expect.some(([key, value]) => (select(key)[0]?.[1] ?? null) !== value)) return read(onConflict);
      for (const keys of remove) rows.splice(...locate(keys));
      for (const row of put) rows.splice(...locate(row[0]), row);
      return undefined;
    },
    scrub: async () => {},
    close: async () => {},
  };
}
