import { rivalsFor } from './agents.ts';
import { type Finding, overlapOf } from './findings.ts';
import type { Edit } from './pieces.ts';
import { pathOf, type Snapshot } from './topology.ts';

/** Two agents that write one file in one worktree can undo each other's work, and git never knows. */
export function findSharing(snapshot: Snapshot, { worktree, path }: Edit, now: number): Finding[] {
  const rivals = rivalsFor(snapshot, worktree, path, now).map(({ id }) => id);
  return rivals.length > 0 ? [overlapOf('sharing', path, [worktree, worktree], rivals)] : [];
}

export function findAllSharing(snapshot: Snapshot, now: number): Finding[] {
  return Object.entries(snapshot.pieces).flatMap(([worktree, { changes }]) =>
    Object.entries(changes).flatMap(([key, { authors, stage }]) =>
      stage !== 'announced' && Object.keys(authors).length > 1
        ? findSharing(snapshot, { worktree, path: pathOf(key) }, now)
        : [],
    ),
  );
}
