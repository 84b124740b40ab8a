import type { Finding } from '../finding.ts';
import { type Invocation, locate } from '../shell/invocations.ts';
import { type Options, readOptions, splitOptions } from '../shell/options.ts';

interface GitCall {
  subcommand?: string;
  /** What follows the subcommand. */
  args: string[];
  options: Options;
  /** Where it works, after any `-C`. */
  cwd: string;
}

const NO_OPTIONS = readOptions([]);

/** A call of another program has no subcommand. */
export function readGit(invocation: Invocation): GitCall {
  if (invocation.program !== 'git') return { args: [], options: NO_OPTIONS, cwd: invocation.cwd };
  const { own, rest } = splitOptions(invocation.args, 'C c git-dir work-tree namespace');
  const [subcommand, ...args] = rest;
  const options = readOptions(args, 'o e b B push-option exclude source');
  return { subcommand, args, options, cwd: own.values('C').reduce(locate, invocation.cwd) };
}

const STASH_FIRST = 'discards uncommitted work. Use git stash, or name the files to restore.';

function harm(subcommand: string | undefined, { has, operands }: Options): string | false {
  const everything = operands.some((path) => /^(\.\.?\/?|\*|:\/)$/.test(path));
  switch (subcommand) {
    case 'reset':
      return has('hard') && `git reset --hard ${STASH_FIRST}`;
    case 'checkout':
    case 'switch':
      return (everything || has('f', 'force', 'discard-changes')) && `This git ${subcommand} ${STASH_FIRST}`;
    case 'restore':
      return everything && (!has('S', 'staged') || has('W', 'worktree')) && `This git restore ${STASH_FIRST}`;
    case 'clean':
      return (
        has('f', 'force') &&
        !has('n', 'dry-run') &&
        'git clean deletes untracked files for good. List them with git clean -n, then remove the ones you mean.'
      );
    case 'stash':
      return operands[0] === 'clear' && 'git stash clear deletes every stash. Drop the one you mean.';
    case 'reflog':
      return operands[0] === 'expire' && 'git reflog expire removes the way back to lost commits.';
    case 'push':
      return (
        (has('f', 'force', 'mirror') || operands.some((refspec) => refspec.startsWith('+'))) &&
        !has('n', 'dry-run') &&
        "A forced push can erase other people's commits. Use --force-with-lease."
      );
    default:
      return false;
  }
}

/** Stops the git commands that lose work which no commit or reflog can bring back. */
export function git(invocation: Invocation): Finding[] {
  const { subcommand, options } = readGit(invocation);
  const reason = harm(subcommand, options);
  return reason ? [{ decision: 'deny', rule: 'git', reason }] : [];
}
