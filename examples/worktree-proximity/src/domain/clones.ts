import type { Snapshot } from './topology.ts';

/** No clone reports its own deletion, so this much silence is taken for it. */
const FORGET_MS = 7 * 24 * 3600_000;

/** A worktree's name in state: its folder, after its clone's id where clones share a store. */
export function nameIn(clone: string | undefined, folder: string): string {
  return clone ? `${clone}:${folder}` : folder;
}

/** An id is longer than a drive's letter. */
export function cloneOf(worktree: string): string | undefined {
  return /^([0-9a-f]{2,}):/.exec(worktree)?.[1];
}

/** Meaningful only in the worktree's own clone. */
export function folderOf(worktree: string): string {
  return worktree.replace(/^[0-9a-f]{2,}:/, '');
}

export function spansClones([ours, theirs]: readonly [string, string]): boolean {
  return cloneOf(ours) !== cloneOf(theirs);
}

/** The recorded worktrees that are gone, as far as one clone can tell from the names of its own. */
export function goneWorktrees({ worktrees, agents }: Snapshot, own: string[], now: number): string[] {
  const heard = Object.values(agents).filter(({ seenAt }) => now - seenAt < FORGET_MS);
  const others = new Set(heard.map(({ worktree }) => cloneOf(worktree)));
  for (const clone of [undefined, ...own.map(cloneOf)]) others.delete(clone);
  return Object.keys(worktrees).filter((name) => !own.includes(name) && !others.has(cloneOf(name)));
}
