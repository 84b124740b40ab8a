import { hash } from 'node:crypto';
import type { ProviderContext, Workspace } from '@agent-bundle/runtime';
import { nameIn } from '../domain/clones.ts';
import type { Source } from '../domain/proximity.ts';
import type { Snapshot } from '../domain/topology.ts';
import { locate, type Located } from '../git/locate.ts';
import { sharedSource } from '../git/shared-source.ts';
import { localSource, type Proposal } from '../git/source.ts';

export interface GitWorktree extends Workspace {
  /** Tells this clone from the others that share the store. Undefined while the store is local. */
  clone: string | undefined;
  /** Which of the clone's worktrees holds a file. It need not be this one. */
  locate(file: string): Located | undefined;
  /** A fresh view of what each worktree has changed. */
  source(snapshot: Snapshot, proposal?: Proposal): Source;
}

/** The worktree that the agent is in, or null outside a repository. */
export default function gitWorktree({ workspace, machine }: ProviderContext): GitWorktree | null {
  if (!workspace.available) return null;
  const here = workspace.value;
  const clone = machine && hash('sha256', machine + here.commonDir).slice(0, 8);
  return {
    ...here,
    clone,
    locate(file) {
      const located = locate(here, file);
      return located && { ...located, worktree: nameIn(clone, located.worktree) };
    },
    source: (snapshot, proposal) =>
      clone ? sharedSource(here, clone, snapshot, proposal) : localSource(here, proposal),
  };
}
