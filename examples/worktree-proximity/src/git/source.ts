import type { Workspace } from '@agent-bundle/runtime';
import { mapPair } from '../domain/merge.ts';
import type { Source } from '../domain/proximity.ts';
import { absent, type Version } from '../domain/versions.ts';
import { type Checkout, listCheckouts, mergeBase } from './checkouts.ts';
import { asCommitted, isIgnored, readCommitted, readWorking } from './files.ts';

/** What a file would hold after an edit that is not on disk yet. Undefined for the files that it leaves alone. */
export type Proposal = (worktree: string, path: string) => Version | undefined;

/** Reads both sides from worktrees on this machine. It starts no process until it is asked something. */
export function localSource(workspace: Workspace, proposal?: Proposal): Source {
  let listed: Map<string, Checkout> | undefined;
  const checkout = (root: string): Checkout | undefined => (listed ??= listCheckouts(workspace)).get(root);

  return {
    isShared: false,
    isHere: () => true,
    isIgnored: (root, path) => checkout(root) !== undefined && isIgnored(root, path),
    branch: (root) => checkout(root)?.branch,
    versions(worktrees, path) {
      const [ours, theirs] = mapPair(worktrees, checkout);
      if (!ours || !theirs) return undefined;
      // Before the first commit, every file is new.
      const commit = ours.head && theirs.head && mergeBase(ours.root, [ours.head, theirs.head]);
      if (commit === undefined) return undefined;
      const base = commit ? readCommitted(ours.root, commit, path) : absent;
      if (base.kind === 'absent' && worktrees.some((root) => isIgnored(root, path))) return undefined;
      const read = (root: string): Version => proposal?.(root, path) ?? readWorking(root, path);
      return { base, sides: mapPair(worktrees, (root) => asCommitted(root, path, read(root), base)) };
    },
  };
}
