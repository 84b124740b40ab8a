import { isDeepStrictEqual } from 'node:util';
import { crewOf } from '../domain/audience.ts';
import { isInFlux, lastWritten, type PieceUpdate } from '../domain/pieces.ts';
import { type Change, changeAt, limits, pathOf, position, type Snapshot } from '../domain/topology.ts';
import { outlinesOf } from '../git/outline.ts';
import type { Survey } from '../git/survey.ts';
import { fileAt, loadPaths } from '../git/trees.ts';
import { isMergeable, type Work } from '../git/work.ts';
import { statOf } from '../git/working.ts';

/** An agent that has been running shell commands: since when, and in which worktrees. */
export interface ShellCalls {
  id: string;
  since: number;
  roots: string[];
}

// File times come from a coarser clock than `Date.now()`.
const CLOCK_SLACK_MS = 20;

/** How a piece differs from its record. Undefined if it does not. */
export async function updateFor(
  snapshot: Snapshot,
  { objects, at }: Survey,
  work: Work,
  isShared: boolean,
  shell?: ShellCalls,
): Promise<PieceUpdate | undefined> {
  const { id, kind, root, commit, uncommitted } = work;
  const paths = [...new Set([...uncommitted, ...work.paths])].slice(0, limits.changesPerPiece);
  const outlines = isShared && isMergeable(work) ? await outlinesOf(objects, work) : undefined;
  if (commit) await loadPaths(objects, [commit], paths);
  const writer = kind === 'worktree' && shell?.roots.includes(root) ? shell : undefined;

  const changes: PieceUpdate['changes'] = [];
  for (const path of paths) {
    const known = changeAt(snapshot, id, path);
    const change: Change = {
      stage: uncommitted.has(path) ? 'uncommitted' : 'committed',
      isRemoved: commit !== null && !fileAt(objects, commit, path),
      authors: { ...known?.authors },
      outline: outlines?.get(path) ?? null,
    };
    // What a merge has written is not the work of whoever ran it.
    if (writer && work.paths.has(path)) {
      const explainedUntil = lastWritten(change);
      // A deletion leaves no time, so it falls to the shell calls unless it already has an author.
      const writtenAt = Math.floor(statOf(root, path)?.ctimeMs ?? (explainedUntil || writer.since));
      if (writtenAt > Math.max(explainedUntil, writer.since - CLOCK_SLACK_MS)) change.authors[writer.id] = writtenAt;
    }
    if (!isDeepStrictEqual(change, known)) changes.push([path, change]);
  }
  const { changes: recorded = {}, ...before } = snapshot.pieces[id] ?? {};
  const listed = new Set(paths);
  for (const path of Object.keys(recorded).map(pathOf)) if (!listed.has(path)) changes.push([path, null]);

  const now = position.parse({
    ...work,
    agents: kind === 'worktree' || work.isStandIn ? [] : formerCrew(snapshot, work),
  });
  const settled = changes.filter(([path]) => !isInFlux(snapshot, id, path, at));
  return settled.length > 0 || !isDeepStrictEqual(now, before)
    ? { id, at, position: now, changes: settled }
    : undefined;
}

/** Who was on a branch when it, or a stash of it, was last in a worktree. */
function formerCrew(snapshot: Snapshot, { id, kind, branch, commonDir }: Work): string[] {
  const isSource = (other: string): boolean => {
    const piece = snapshot.pieces[other]!;
    if (other === id) return true;
    // Whoever comes to a branch after a stash was made has nothing to do with it.
    if (kind === 'stash' && snapshot.pieces[id]) return false;
    return piece.kind === 'worktree' && piece.branch === branch && piece.commonDir === commonDir;
  };
  const crew = Object.keys(snapshot.pieces)
    .filter(isSource)
    .flatMap((other) => crewOf(snapshot, other));
  return [...new Set(crew.map((agent) => agent.id))].sort();
}
