import type { Driver, Query, Row } from '../driver.ts';
import { StateError } from '../errors.ts';
import { decode } from '../rows.ts';
import { decodeCommit, decodeHead } from './format.ts';
import type { Revision } from './handle.ts';
import { deepFreeze } from './json.ts';
import { type Commit, type Head, layoutOf, type Tip } from './layout.ts';
import { applyPatches } from './patches.ts';

/** Further behind than this, loading the latest snapshot is quicker than catching up. */
const catchUpCommits = 256;

type Rows = readonly (readonly Row[])[];

/** Rebuilds states from snapshots and patches. It needs no definition, and so never runs a reducer. */
export interface JournalReader {
  /** The latest state, or undefined if nothing was ever written. */
  load(): Promise<Tip | undefined>;
  /** What `catchUp` needs to have been read. */
  catchUpQueries(tip: Tip): Query[];
  /** The latest state, or undefined if these rows do not lead to it from `tip`. */
  catchUp(tip: Tip, rows: Rows): Tip | undefined;
  /** A past state, or undefined if history no longer holds it. */
  at(revision: number, head: Head): Promise<Revision | undefined>;
  /** The commits after a revision, or undefined if history no longer holds them all. */
  after(revision: number): Promise<Commit[] | undefined>;
}

export function journalReader(driver: Driver, id: string): JournalReader {
  const { location } = driver;
  const layout = layoutOf(id);
  const commitsOf = (rows: readonly Row[]): Commit[] => rows.map((row) => decodeCommit(row, location));
  const damaged = (cause: unknown): StateError =>
    new StateError('corrupt', `The history of state "${id}" is damaged`, { location, cause });

  function replay(state: unknown, commits: readonly Commit[]): unknown {
    try {
      return applyPatches(
        state,
        commits.flatMap((commit) => commit.patches),
      );
    } catch (cause) {
      throw damaged(cause);
    }
  }

  function rebuild(base: number, revision: number, snapshots: readonly Row[], commits: readonly Row[]): unknown {
    const snapshot = snapshots.find(([key]) => key === layout.snapshots.at(base));
    const baseKey = layout.commits.at(base);
    const tail = commits.filter(([key]) => key > baseKey);
    if (!snapshot || tail.length !== revision - base) throw damaged(`part of revision ${revision} is missing`);
    return replay(deepFreeze(decode(snapshot, location)), commitsOf(tail));
  }

  /** Reads with the head, so that the caller can tell whether history was trimmed in the meantime. */
  async function readWithHead(...queries: Query[]): Promise<{ head: Head; stored: string; rows: Rows } | undefined> {
    const [[row] = [], ...rows] = (await driver.read([layout.head, ...queries])).rows;
    return row && { head: decodeHead(row, location), stored: row[1], rows };
  }

  async function load(): Promise<Tip | undefined> {
    const first = await readWithHead();
    if (!first) return undefined;
    const since = first.head.snapshot;
    const second = await readWithHead(layout.snapshots.span(since), layout.commits.span(since + 1));
    if (!second || second.head.snapshot < since) return load();
    const { head, stored } = second;
    const [snapshots = [], commits = []] = second.rows;
    return { head, stored, state: rebuild(head.snapshot, head.revision, snapshots, commits) };
  }

  function catchUp(tip: Tip, [headRows = [], commitRows = []]: Rows): Tip | undefined {
    const [row] = headRows;
    if ((row?.[1] ?? null) === tip.stored) return tip;
    if (!row) return undefined;
    const head = decodeHead(row, location);
    const commits = commitsOf(commitRows);
    let reached = tip.head.id;
    for (const commit of commits) {
      if (commit.parent !== reached) return undefined;
      reached = commit.id;
    }
    return reached === head.id ? { head, stored: row[1], state: replay(tip.state, commits) } : undefined;
  }

  async function at(revision: number, { oldest, segment }: Head): Promise<Revision | undefined> {
    if (revision < oldest) return undefined;
    const base = revision < segment ? oldest : segment;
    const found = await readWithHead(layout.snapshots.at(base), layout.commits.span(base + 1, revision));
    if (!found) return undefined;
    if (base < found.head.oldest) return at(revision, found.head);
    const [snapshots = [], commits = []] = found.rows;
    return { revision, state: rebuild(base, revision, snapshots, commits) };
  }

  async function after(revision: number): Promise<Commit[] | undefined> {
    const found = await readWithHead(layout.commits.span(revision + 1));
    if (!found) return [];
    if (revision < found.head.oldest) return undefined;
    const [commits = []] = found.rows;
    if (commits.length !== found.head.revision - revision) throw damaged(`a commit after ${revision} is missing`);
    return commitsOf(commits);
  }

  return {
    load,
    catchUpQueries: ({ head }) => [layout.head, { ...layout.commits.span(head.revision + 1), limit: catchUpCommits }],
    catchUp,
    at,
    after,
  };
}
