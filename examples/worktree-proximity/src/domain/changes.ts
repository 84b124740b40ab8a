import { z } from 'zod';
import { isPresent } from './agents.ts';
import { type Change, changeAt, imports, keyOf, limits, outline, pathOf } from './topology.ts';
import { type Snapshot, type Topology, trim } from './topology.ts';

/** News of one changed file. What it leaves out stays as it was. */
export const changeUpdate = z.object({
  worktree: z.string(),
  path: z.string(),
  author: z.object({ id: z.string(), at: z.number() }).optional(),
  landed: z.boolean().optional(),
  movedTo: z.string().nullable().optional(),
  imports: imports.optional(),
  importsAt: z.number().optional(),
  outline: outline.nullable().optional(),
});

export type ChangeUpdate = z.infer<typeof changeUpdate>;

/** A path that git reports as changed. */
export interface ScannedFile {
  path: string;
  landed: boolean;
  movedTo: string | null;
  /** Undefined when the file is gone. */
  writtenAt: number | undefined;
}

/** An agent that has been running shell commands, and since when. */
export interface ShellCalls {
  id: string;
  since: number;
}

export function recordChanges(draft: Topology, updates: ChangeUpdate[]): void {
  const grown = new Set<Record<string, Change>>();
  for (const { worktree, path, author, ...fields } of updates) {
    const { changes } = worktreeOf(draft, worktree);
    if (!changes[keyOf(path)]) grown.add(changes);
    const change = (changes[keyOf(path)] ??= { authors: {}, landed: false, movedTo: null, imports: [], importsAt: 0 });
    Object.assign(change, fields);
    if (author) change.authors[author.id] = author.at;
  }
  for (const changes of grown) {
    trim(changes, limits.changesPerWorktree, (change) => (change.landed ? -1 : lastWritten(change)));
  }
}

export function worktreeOf(draft: Topology, root: string): Topology['worktrees'][string] {
  return (draft.worktrees[root] ??= { head: null, changes: {} });
}

export function dropChanges(draft: Topology, root: string, paths: string[], scannedAt: number): void {
  const { changes } = worktreeOf(draft, root);
  for (const path of paths) if (!isInFlux(draft, root, path, scannedAt)) delete changes[keyOf(path)];
}

/** Whether a look at the disk, begun at `since`, may have missed an edit to this file. */
export function isInFlux(snapshot: Snapshot, root: string, path: string, since: number): boolean {
  return Object.entries(changeAt(snapshot, root, path)?.authors ?? {}).some(([id, at]) => {
    const author = snapshot.agents[id];
    return at > since || (author && isPresent(author, since) && author.editing.includes(`${root}/${path}`));
  });
}

// File times come from a coarser clock than `Date.now()`.
const CLOCK_SLACK_MS = 20;

/** How a scan differs from what is recorded. What was written during an agent's shell calls becomes that agent's. */
export function compareScan(
  snapshot: Snapshot,
  root: string,
  files: ScannedFile[],
  shell?: ShellCalls,
): { updates: ChangeUpdate[]; dropped: string[] } {
  const updates: ChangeUpdate[] = [];
  for (const { path, landed, movedTo, writtenAt } of files) {
    const known = changeAt(snapshot, root, path);
    const explainedUntil = known ? lastWritten(known) : 0;
    // A deletion leaves no time, so it falls to the shell calls unless it already has an author.
    const at = writtenAt ?? (explainedUntil || (shell?.since ?? 0));
    // Git sees no rename until the new name is staged, so one that a tool reported is kept.
    const update = { worktree: root, path, landed, movedTo: movedTo ?? (writtenAt ? null : (known?.movedTo ?? null)) };
    // A pull or a merge writes files too, and they are not the work of whoever ran it.
    const isWork = shell && !landed;
    if (isWork && at > Math.max(explainedUntil, shell.since - CLOCK_SLACK_MS) && !isInFlux(snapshot, root, path, at)) {
      updates.push({ ...update, author: { id: shell.id, at } });
    } else if (known?.landed !== landed || known.movedTo !== update.movedTo) updates.push(update);
  }
  const listed = new Set(files.map(({ path }) => path));
  return { updates, dropped: changedPaths(snapshot, root).filter((path) => !listed.has(path)) };
}

function changedPaths({ worktrees }: Snapshot, root: string): string[] {
  return Object.keys(worktrees[root]?.changes ?? {}).map(pathOf);
}

/** The changed paths that are somebody's work, which leaves out what the main worktree merely has in its history. */
export function workedPaths(snapshot: Snapshot, root: string): string[] {
  return changedPaths(snapshot, root).filter((path) => {
    const change = changeAt(snapshot, root, path)!;
    return !change.landed || lastWritten(change) > 0;
  });
}

function lastWritten({ authors }: Pick<Change, 'authors'>): number {
  return Math.max(0, ...Object.values(authors));
}
