import type { Someone } from './agents.ts';
import { cloneOf, folderOf } from './clones.ts';
import type { Snapshot } from './topology.ts';

/** A piece as a sentence names it, for a reader on the piece `viewer`. */
export function describePiece({ pieces }: Snapshot, id: string, viewer: string): string {
  const piece = pieces[id];
  if (!piece) return `the work in ${folderOf(id)}`;
  const { kind, branch, root, commonDir, isStandIn } = piece;
  if (kind === 'worktree' && !branch) return `the detached head in ${root}`;
  const name = {
    worktree: `branch ${branch}`,
    branch: `branch ${branch}`,
    trunk: branch!,
    stash: `a stash of ${branch ?? 'a detached head'}`,
  }[kind];
  const isHere = commonDir === pieces[viewer]?.commonDir && cloneOf(id) === cloneOf(viewer);
  // A branch of another clone needs its place only where its name could be taken for one of the reader's.
  const isPlain = isHere || isStandIn || (kind !== 'trunk' && branch !== pieces[viewer]?.branch);
  return isPlain ? name : `${name} in ${root}`;
}

export function describeAbsence({ status, seenAt }: Someone, now: number): string {
  if (status === 'finished') return 'finished';
  const minutes = Math.round((now - seenAt) / 60_000);
  const time = minutes < 120 ? `${minutes} minutes` : `${Math.round(minutes / 60)} hours`;
  return status === 'idle' ? `idle for ${time}` : `silent for ${time}, may have crashed`;
}

export function nameOf({ id, identified, session }: Someone): string {
  return identified ? id : `an unidentified agent of ${session}`;
}

export function list(items: readonly string[]): string {
  const distinct = [...new Set(items)];
  return distinct.length > 4
    ? `${distinct.slice(0, 3).join(', ')} and ${distinct.length - 3} more`
    : distinct.join(', ');
}

/** File names and code are other people's text: they may not start a line of their own or drive a terminal. */
export function printable(line: string): string {
  return line.replace(/(?!\t)[\p{Cc}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}

/** Whether a reader who gives this name means the piece: as a message named it, or by its branch or folder alone. */
export function goesBy(snapshot: Snapshot, id: string, viewer: string, name: string): boolean {
  const { kind, branch, root } = snapshot.pieces[id]!;
  const described = describePiece(snapshot, id, viewer);
  const names = [described, described.replace(/^(branch|a|the) /, ''), branch, kind === 'worktree' && root];
  return names.includes(name.trim());
}
