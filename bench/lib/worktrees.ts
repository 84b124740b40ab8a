import { join } from 'node:path';
import type { Caller, Sandbox } from 'agent-bundle/test';

/** Gives the sandbox's repository more worktrees, and returns a caller in each, with an environment of its own. */
export function addWorktrees(sandbox: Sandbox, count: number): Caller[] {
  return Array.from({ length: count }, (_, index) => {
    const cwd = join(sandbox.path, `worktree-${index}`);
    sandbox.git(['worktree', 'add', cwd]);
    return { cwd, env: { WORKTREE: cwd } };
  });
}
