import type { ProviderContext, Workspace } from '@agent-bundle/runtime';
import type { Source } from '../domain/proximity.ts';
import { locate, type Located } from '../git/locate.ts';
import { localSource, type Proposal } from '../git/source.ts';

export interface GitWorktree extends Workspace {
  /** Which of the repository's worktrees holds a file. It need not be this one. */
  locate(file: string): Located | undefined;
  /** A fresh view of what each worktree has changed. */
  source(proposal?: Proposal): Source;
}

/** The worktree that the agent is in, or null outside a repository. */
export default function gitWorktree({ workspace }: ProviderContext): GitWorktree | null {
  if (!workspace.available) return null;
  return {
    ...workspace.value,
    locate: (file) => locate(workspace.value, file),
    source: (proposal) => localSource(workspace.value, proposal),
  };
}
