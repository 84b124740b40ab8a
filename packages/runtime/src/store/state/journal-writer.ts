import { randomUUID } from 'node:crypto';
import { type Batch, type KeyRange, type Row, under } from '../driver.ts';
import { StateError } from '../errors.ts';
import { encodeCommit, encodeHead, spliceFormat } from './format.ts';
import { type Commit, type Head, layoutOf, type Receipt, type Tip } from './layout.ts';
import type { StateLimits } from './limits.ts';
import { isSplice, type Patch } from './patches.ts';

/** A batch, and the tip that it leads to if it applies. */
export interface Plan {
  readonly batch: Batch;
  readonly tip: Tip;
}

export interface Entry {
  readonly name: string;
  readonly payload: unknown;
  readonly patches: readonly Patch[];
  readonly state: unknown;
  readonly key: string;
  readonly fingerprint: string | undefined;
}

/** Plans the writes to one state. It touches no store. */
export interface JournalWriter {
  /** Revision 0, which is stored along with the first commit. */
  origin(version: number, state: unknown): Tip;
  receiptKeys(key: string): string[];
  append(tip: Tip, entry: Entry): Plan;
  /** Drops all history. */
  compact(tip: Tip): Plan;
  /** A new revision that starts history afresh, since older events have the shapes of an older version. */
  migrate(tip: Tip, version: number, state: unknown): Plan;
}

export function journalWriter(id: string, limits: StateLimits, location: string): JournalWriter {
  const layout = layoutOf(id);
  const { commits, snapshots, shelves } = layout;
  const receiptKeys = (key: string): string[] => shelves.map((shelf) => shelf + key);

  function serialize(state: unknown): string {
    const text = JSON.stringify(state);
    if (bytes(text) <= limits.stateBytes) return text;
    const problem = `State "${id}" would take ${bytes(text)} bytes, over the limit of ${limits.stateBytes}`;
    throw new StateError('too-large', problem, { location });
  }

  function plan(from: Tip, head: Head, state: unknown, { expect, remove, put }: Batch): Plan {
    const stored = encodeHead(head);
    return {
      batch: { expect: [[layout.head, from.stored], ...expect], remove, put: [[layout.head, stored], ...put] },
      tip: { head, stored, state },
    };
  }

  function restart(from: Tip, identity: Pick<Head, 'version' | 'revision' | 'id'>, state: unknown): Plan {
    const text = serialize(state);
    return plan(from, headWithoutHistory(identity, text), state, {
      expect: [],
      remove: [commits.span(0), snapshots.span(0)],
      put: [[snapshots.at(identity.revision), text]],
    });
  }

  function append(tip: Tip, { name, payload, patches, state, key, fingerprint }: Entry): Plan {
    const before = patches.some(isSplice) ? { ...tip.head, format: spliceFormat } : tip.head;
    const revision = before.revision + 1;
    const commit: Commit = { id: randomUUID(), parent: before.id, at: Date.now(), name, payload, patches };
    let text = encodeCommit(commit, before);
    let head: Head = { ...before, revision, id: commit.id, tailBytes: before.tailBytes + bytes(text) };
    const remove: KeyRange[] = [];
    const put: Row[] = tip.stored === null ? [[snapshots.at(0), serialize(tip.state)]] : [];

    const endsSegment = revision - head.segment >= limits.segmentCommits || head.segmentBytes >= limits.segmentBytes;
    const tailIsLong = head.tailBytes > Math.max(head.snapshotBytes, limits.tailBytes);
    if (endsSegment || tailIsLong || sizeBound(head) > limits.stateBytes) {
      const snapshot = serialize(state);
      // One sort() of a long array patches every index, which outweighs the state itself.
      if (JSON.stringify(patches).length > snapshot.length)
        text = encodeCommit({ ...commit, patches: [[[], state]] }, before);
      remove.push(snapshots.span(head.segment + 1));
      put.push([snapshots.at(revision), snapshot]);
      head = { ...head, snapshot: revision, snapshotBytes: bytes(snapshot), tailBytes: 0 };
    }
    if (endsSegment) {
      remove.push(commits.span(0, head.segment), snapshots.span(0, head.segment - 1));
      head = { ...head, oldest: head.segment, segment: revision, segmentBytes: 0 };
    } else {
      head = { ...head, segmentBytes: head.segmentBytes + bytes(text) };
    }

    const turn = Math.floor(revision / limits.receipts);
    const shelf = turn % 2 === 0 ? shelves[0] : shelves[1];
    if (revision % limits.receipts === 0) remove.push(under(shelf));
    put.push([commits.at(revision), text], [shelf + key, JSON.stringify({ revision, fingerprint } satisfies Receipt)]);
    return plan(tip, head, state, { expect: receiptKeys(key).map((receipt) => [receipt, null]), remove, put });
  }

  return {
    origin: (version, state) => ({
      head: headWithoutHistory({ version, revision: 0, id: randomUUID() }, serialize(state)),
      stored: null,
      state,
    }),
    receiptKeys,
    append,
    compact: (tip) => restart(tip, tip.head, tip.state),
    migrate: (tip, version, state) =>
      restart(tip, { version, revision: tip.head.revision + 1, id: randomUUID() }, state),
  };
}

/** The most that a state can weigh: it cannot have grown by more than its commits. */
export function sizeBound({ snapshotBytes, tailBytes }: Head): number {
  return snapshotBytes + tailBytes;
}

function headWithoutHistory({ version, revision, id }: Pick<Head, 'version' | 'revision' | 'id'>, text: string): Head {
  const history = { oldest: revision, segment: revision, segmentBytes: 0 };
  return { version, revision, id, ...history, snapshot: revision, snapshotBytes: bytes(text), tailBytes: 0 };
}

function bytes(text: string): number {
  return Buffer.byteLength(text);
}
