import { type KeyRange, under } from '../driver.ts';
import { sortable } from '../rows.ts';
import type { Patch } from './patches.ts';

/**
 * The one row that every write to a state expects and replaces.
 *
 * History is two segments, `oldest` to `segment` and `segment` to `revision`. There is a snapshot at the start
 * of each, for past reads, and a recent one at `snapshot`, so that opening replays little.
 */
export interface Head {
  readonly version: number;
  readonly revision: number;
  /** Random for each revision, which tells a cached state from that of a store that was replaced. */
  readonly id: string;
  readonly oldest: number;
  readonly segment: number;
  readonly segmentBytes: number;
  readonly snapshot: number;
  readonly snapshotBytes: number;
  /** The size of the commits since `snapshot`. */
  readonly tailBytes: number;
  /** 2 from the first splice, until history starts afresh. See `format.ts`. */
  readonly format?: number;
}

export interface Commit {
  readonly id: string;
  readonly parent: string;
  readonly at: number;
  readonly name: string;
  readonly payload: unknown;
  readonly patches: readonly Patch[];
}

/** Proof that the commit with some key happened. It outlives `compact`, so it holds no payload. */
export interface Receipt {
  readonly revision: number;
  readonly fingerprint?: string;
}

/** The latest state, with the head as it was read. `stored` is null until the first write. */
export interface Tip {
  readonly head: Head;
  readonly stored: string | null;
  readonly state: unknown;
}

/** Rows keyed by revision. */
export interface Series {
  at(revision: number): string;
  /** Both ends are included. */
  span(first: number, last?: number): KeyRange;
}

export interface Layout {
  readonly head: string;
  readonly commits: Series;
  readonly snapshots: Series;
  /** Receipts fill two shelves in turn, so that old ones are dropped a shelf at a time with no index. */
  readonly shelves: readonly [string, string];
  /** How the key of every row but the head starts. */
  readonly prefixes: readonly string[];
}

export const headPrefix = 'state/head/';

export function layoutOf(id: string): Layout {
  const prefixes = [`state/commit/${id}/`, `state/snapshot/${id}/`, `state/receipt/${id}/`] as const;
  const [commits, snapshots, receipts] = prefixes;
  return {
    head: headPrefix + id,
    commits: series(commits),
    snapshots: series(snapshots),
    shelves: [`${receipts}0/`, `${receipts}1/`],
    prefixes,
  };
}

function series(prefix: string): Series {
  const at = (revision: number): string => prefix + sortable(revision);
  return { at, span: (first, last) => ({ from: at(first), to: last === undefined ? under(prefix).to : at(last + 1) }) };
}
