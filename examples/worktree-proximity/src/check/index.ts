import { linksVersion } from './dependencies.ts';
import { newLines } from './failures.ts';
import { recall, remember } from './memory.ts';
import { type Run, runCommand } from './run.ts';
import { layOut } from './scratch-tree.ts';
import { inTurn } from './turns.ts';

const DEFAULT_TIME_LIMIT_MS = 5 * 60_000;

export interface Check {
  /** The person's command. A shell runs it at the root of the tree. */
  command: string;
  /** Any worktree or git directory of the repository. It is only read. */
  repository: string;
  /** Ids of trees: each side, and their merge. */
  ours: string;
  theirs: string;
  merged: string;
  /** Object folders besides the repository's own, in which those trees may lie. */
  objects?: string[];
  /** Whose installed dependencies the command may use, the earlier before the later. By default `repository`. */
  worktrees?: string[];
  /** A private folder, such as one in `dataDir`, for results. Checks that share it run one at a time, in any process. */
  folder: string;
  /** For each run of the command, of which there are at most three. */
  timeLimitMs?: number;
  signal?: AbortSignal;
}

export type CheckResult =
  | { status: 'passed' }
  /** `excerpt` is a few lines of the command's output, with credentials masked. It may quote files. */
  | { status: 'broken'; excerpt: string }
  /** The command starts on none of the three trees. `excerpt` is the shell's last word. */
  | { status: 'unstarted'; excerpt: string }
  /** The merge fails only as a side does alone, or the command ran out of time. */
  | { status: 'failing already' | 'timed out' };

/**
 * Runs the person's check command on a would-be merge, in a scratch tree. This runs the agents' code, so call it only
 * with a command that the person set, and from deferred work. It rejects if git fails or the signal aborts.
 *
 * @example
 * const result = await checkMerge({ command, repository, ours, theirs, merged, objects: [scratch], folder, signal });
 * if (result.status === 'broken') tell(result.excerpt);
 */
export async function checkMerge(check: Check): Promise<CheckResult> {
  const { command, folder, signal, worktrees = [check.repository], timeLimitMs = DEFAULT_TIME_LIMIT_MS } = check;

  async function resultOf(tree: string, scratch: string): Promise<Run> {
    const key = JSON.stringify([command, tree, timeLimitMs, linksVersion(worktrees)]);
    const known = recall(folder, key);
    if (known) return known;
    const root = await layOut(tree, scratch, { ...check, worktrees });
    return remember(folder, key, await runCommand(command, root, timeLimitMs, signal));
  }

  return inTurn(folder, signal, async (scratch): Promise<CheckResult> => {
    const merged = await resultOf(check.merged, scratch);
    if (merged.status !== 'failed') return { status: merged.status };
    const sides = [await resultOf(check.ours, scratch), await resultOf(check.theirs, scratch)];
    if (sides.some(({ status }) => status === 'timed out')) return { status: 'timed out' };
    if ([merged, ...sides].every(({ isUnstarted }) => isUnstarted))
      return { status: 'unstarted', excerpt: merged.output.trim().split('\n').at(-1)! };
    const excerpt = newLines(merged, sides);
    return excerpt === undefined ? { status: 'failing already' } : { status: 'broken', excerpt };
  });
}
