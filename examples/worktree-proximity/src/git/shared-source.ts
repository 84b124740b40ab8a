import type { Workspace } from '@agent-bundle/runtime';
import { cloneOf, folderOf, nameIn } from '../domain/clones.ts';
import { mapPair } from '../domain/merge.ts';
import type { Source } from '../domain/proximity.ts';
import type { Snapshot } from '../domain/topology.ts';
import { readWorking } from './files.ts';
import { remoteFork, sinceFork } from './outline.ts';
import { localSource, type Proposal } from './source.ts';

/** Reads this clone's worktrees from disk, and knows those of other clones only from state. */
export function sharedSource(workspace: Workspace, clone: string, snapshot: Snapshot, proposal?: Proposal): Source {
  const local = localSource(workspace, (root, path) => proposal?.(nameIn(clone, root), path));
  const isHere = (worktree: string): boolean => cloneOf(worktree) === clone;

  return {
    isShared: true,
    isHere,
    isIgnored: (worktree, path) => isHere(worktree) && local.isIgnored(folderOf(worktree), path),
    branch(worktree) {
      if (isHere(worktree)) return local.branch(folderOf(worktree));
      return snapshot.worktrees[worktree] && (snapshot.worktrees[worktree].branch ?? null);
    },
    versions(worktrees, path) {
      if (worktrees.every(isHere)) return local.versions(mapPair(worktrees, folderOf), path);
      const [ours] = worktrees;
      if (!isHere(ours)) return undefined;
      const root = folderOf(ours);
      const [base, side] = sinceFork(root, remoteFork(root), path, proposal?.(ours, path) ?? readWorking(root, path));
      // The other clone's copy cannot be read, and is taken to be unchanged.
      return { base, sides: [side, base] };
    },
  };
}
