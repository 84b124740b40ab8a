import { backoff } from '../contention.ts';
import { type Driver, isWithin, type KeyRange, type Row, under } from '../driver.ts';
import { decode } from '../rows.ts';

/** Each record says how long it is kept. After that it reads as absent, until a sweep removes it. */
export interface Kept {
  readonly keepUntil: number;
}

/** A key that knows the type of its record. */
export type Key<Fields> = string & { readonly record?: Fields };
export type Span<Fields> = KeyRange & { readonly record?: Fields };

type RecordsAt<Keys> = {
  -readonly [Index in keyof Keys]: Keys[Index] extends Key<infer Fields> ? (Fields & Kept) | undefined : never;
};

export interface Transaction {
  /** The store's clock at the latest read. */
  readonly now: number;
  readonly hasWrites: boolean;
  /** What has been `put` in a span. */
  written<Value>(span: Span<Value>): Value[];
  /** One round trip at most. The transaction starts over if any of these changes before it commits. */
  get<const Keys extends readonly string[]>(...keys: Keys): Promise<RecordsAt<Keys>>;
  /** Records in key order, a page at a time. Only those that are then `put` must stay unchanged. */
  scan<Value>(span: Span<Value>): AsyncGenerator<Value>;
  put<Value>(key: Key<Value>, value: NoInfer<Value> & Kept): void;
}

const allRecords = under('ledger/');
const sweepKey = 'ledger-sweep';
const pageSize = 100;
/** Each write looks at this many old records for each that it adds, so garbage cannot outgrow the ledger. */
const sweepRatio = 4;

/** Runs `work` on the ledger's records and commits what it put, starting over whenever another writer interferes. */
export async function transact<Result>(driver: Driver, work: (tx: Transaction) => Promise<Result>): Promise<Result> {
  const pause = backoff(driver.location);
  for (;;) {
    const { tx, commit } = begin(driver);
    const result = await work(tx);
    if (await commit()) return result;
    await pause();
  }
}

function begin(driver: Driver): { tx: Transaction; commit: () => Promise<boolean> } {
  const seen = new Map<string, string | null>();
  const guarded = new Set<string>();
  const written = new Map<string, string>();
  let now = 0;

  function live(key: string): Kept | undefined {
    const text = written.get(key) ?? seen.get(key);
    const record = text ? decode<Kept>([key, text], driver.location) : undefined;
    return record && record.keepUntil > now ? record : undefined;
  }

  async function get(...keys: string[]): Promise<unknown[]> {
    const unseen = [...keys, sweepKey].filter((key) => !seen.has(key));
    if (unseen.length > 0) {
      const reading = await driver.read(unseen);
      now = reading.now;
      unseen.forEach((key, index) => seen.set(key, reading.rows[index]?.[0]?.[1] ?? null));
    }
    for (const key of keys) guarded.add(key);
    return keys.map(live);
  }

  async function page(range: KeyRange, limit: number): Promise<Row[]> {
    const reading = await driver.read([{ ...range, limit }]);
    now = reading.now;
    const rows = reading.rows.flat();
    for (const [key, text] of rows) if (!seen.has(key)) seen.set(key, text);
    return rows;
  }

  async function* scan({ from, to }: KeyRange): AsyncGenerator<Kept> {
    for (let start: string | undefined = from; start !== undefined;) {
      const rows = await page({ from: start, to }, pageSize + 1);
      for (const [key] of rows.slice(0, pageSize)) {
        const record = live(key);
        if (record) yield record;
      }
      start = rows[pageSize]?.[0];
    }
  }

  function put(key: string, value: Kept): void {
    written.set(key, JSON.stringify(value));
    if (seen.has(key)) guarded.add(key);
  }

  /** The dead among the next few records. Successive writes walk the whole ledger, round and round. */
  async function sweep(): Promise<string[]> {
    const position = seen.get(sweepKey);
    const from = position ? decode<string>([sweepKey, position], driver.location) : allRecords.from;
    const count = written.size * sweepRatio;
    const keys = (await page({ from, to: allRecords.to }, count + 1)).map(([key]) => key);
    written.set(sweepKey, JSON.stringify(keys[count] ?? allRecords.from));
    return keys.filter((key) => !live(key));
  }

  async function commit(): Promise<boolean> {
    if (written.size === 0) return true;
    const remove = await sweep();
    const expect = [...new Set([...guarded, ...remove])].map((key) => [key, seen.get(key) ?? null] as const);
    return !(await driver.write({ expect, remove, put: [...written] }));
  }

  const tx = {
    get now() {
      return now;
    },
    get hasWrites() {
      return written.size > 0;
    },
    written: (span: KeyRange) =>
      [...written].filter(([key]) => isWithin(span, key)).map(([, text]) => JSON.parse(text) as Kept),
    get,
    scan,
    put,
  };
  return { tx: tx as unknown as Transaction, commit };
}
