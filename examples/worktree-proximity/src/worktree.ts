import { agent, useAgent } from '@agent-bundle/runtime';
import type { GitWorktree } from './providers/git-worktree.ts';

/**
 * The calling agent's worktree, or null outside a repository.
 *
 * @example
 * const root = (await worktree())?.root;
 */
export async function worktree(): Promise<GitWorktree | null> {
  return (await agent()).providers.gitWorktree;
}

/**
 * The same, for synchronous code.
 *
 * @example
 * const Root = () => <Agent.Text>{useWorktree()?.root}</Agent.Text>;
 */
export function useWorktree(): GitWorktree | null {
  return useAgent().providers.gitWorktree;
}
