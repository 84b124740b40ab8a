import { hash } from 'node:crypto';
import type { ProviderContext, Workspace } from '@agent-bundle/runtime';
import { nameIn } from '../domain/clones.ts';
import type { Edit } from '../domain/pieces.ts';
import { locate } from '../git/locate.ts';

export interface GitWorktree extends Workspace {
  /** The id of this worktree's piece. */
  id: string;
  /** Tells a clone of this machine from the others that share the store. Undefined while the store is local. */
  idOfClone(commonDir: string): string | undefined;
  /** Which of the clone's worktrees holds a file. It need not be this one. */
  locate(file: string): Edit | undefined;
}

/** The worktree that the agent is in, or null outside a repository. */
export default function gitWorktree({ workspace, machine }: ProviderContext): GitWorktree | null {
  if (!workspace.available) return null;
  const here = workspace.value;
  const idOfClone = (commonDir: string): string | undefined =>
    machine && hash('sha256', machine + commonDir).slice(0, 8);
  const clone = idOfClone(here.commonDir);
  return {
    ...here,
    id: nameIn(clone, here.root),
    idOfClone,
    locate(file) {
      const located = locate(here, file);
      return located && { ...located, worktree: nameIn(clone, located.worktree) };
    },
  };
}
