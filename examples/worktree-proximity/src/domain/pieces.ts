import { z } from 'zod';
import { isPresent } from './agents.ts';
import { folderOf } from './clones.ts';
import { change, changeAt, keyOf, limits, position, trim } from './topology.ts';
import type { Position, Snapshot, Topology } from './topology.ts';

/** A file that an agent's tool writes. */
export const edit = z.object({ worktree: z.string(), path: z.string() });

export type Edit = z.infer<typeof edit>;

/** What a survey, begun `at`, found of one piece. A null change drops the file, and authors are added to those known. */
export const pieceUpdate = z.object({
  id: z.string(),
  at: z.number(),
  position,
  changes: z.array(z.tuple([z.string(), change.nullable()])),
});

export type PieceUpdate = z.infer<typeof pieceUpdate>;

/** A worktree that git has not been asked about yet. */
export function unsurveyed(id: string): Position {
  return {
    kind: 'worktree',
    commonDir: '',
    root: folderOf(id),
    branch: null,
    head: null,
    merging: [],
    bases: [],
    stamp: null,
    hasFilters: false,
    agents: [],
    landed: [],
    isStandIn: false,
  };
}

export function recordEdits(draft: Topology, edits: Edit[], author: string, at: number): void {
  for (const { worktree, path } of edits) {
    const { changes } = (draft.pieces[worktree] ??= { ...unsurveyed(worktree), changes: {} });
    changes[keyOf(path)] ??= { stage: 'announced', isRemoved: false, authors: {}, outline: null };
    changes[keyOf(path)]!.stage = 'announced';
    changes[keyOf(path)]!.authors[author] = at;
  }
  for (const id of new Set(edits.map(({ worktree }) => worktree))) {
    trim(draft.pieces[id]!.changes, limits.changesPerPiece, lastWritten);
  }
}

export function recordPiece(draft: Topology, { id, at, position, changes: updates }: PieceUpdate): void {
  const { changes } = Object.assign((draft.pieces[id] ??= { ...position, changes: {} }), position);
  for (const [path, update] of updates) {
    if (isInFlux(draft, id, path, at)) continue;
    if (update) changes[keyOf(path)] = { ...update, authors: { ...changes[keyOf(path)]?.authors, ...update.authors } };
    else delete changes[keyOf(path)];
  }
  trim(changes, limits.changesPerPiece, lastWritten);
}

/** Whether a look at the disk, begun at `since`, may have missed an edit to this file. */
export function isInFlux(snapshot: Snapshot, id: string, path: string, since: number): boolean {
  return Object.entries(changeAt(snapshot, id, path)?.authors ?? {}).some(([name, at]) => {
    const author = snapshot.agents[name];
    return at > since || (author && isPresent(author, since) && author.editing.includes(`${id}/${path}`));
  });
}

export function lastWritten({ authors }: { authors: Readonly<Record<string, number>> }): number {
  return Math.max(0, ...Object.values(authors));
}

/** The other pieces that have changed a file too. It reads state alone, and mostly finds nothing. */
export function neighboursOf({ pieces }: Snapshot, { worktree, path }: Edit): string[] {
  const key = keyOf(path);
  return Object.keys(pieces).filter((id) => {
    const other = pieces[id]!;
    if (id === worktree || !(other.changes[key] || other.landed.includes(path))) return false;
    return pieces[worktree] !== undefined && !isOneLine(pieces[worktree], other);
  });
}

type Line = Pick<Position, 'kind' | 'branch' | 'commonDir'>;

/** A stash is its branch's own work, set aside, and so cannot be in that branch's way. */
export function isOneLine(a: Line, b: Line): boolean {
  const kinds = [a.kind, b.kind];
  return kinds.includes('stash') && !kinds.includes('trunk') && a.branch === b.branch && a.commonDir === b.commonDir;
}
