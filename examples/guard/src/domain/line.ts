// Git and the disk tell how things stand before the line starts. This tells what its earlier commands change.
import { readOptions, type ShellCommand, type ShellFile } from '@agent-bundle/runtime/shell';
import type { Finding } from './finding.ts';
import { contains, type Place } from './place.ts';

/** One command, among the others of its line. */
export interface Step {
  command: ShellCommand;
  earlier: ShellCommand[];
  place: Place;
}

export type Rule = (step: Step) => Finding[] | Promise<Finding[]>;

/** The calls of these git subcommands. */
export function gitCalls(commands: ShellCommand[], subcommands: RegExp): ShellCommand[] {
  return commands.filter(({ program, args }) => program === 'git' && subcommands.test(args[0] ?? ''));
}

/** An earlier command that turns saved work into uncommitted changes, which git cannot list yet. */
export function unsavedBy({ earlier }: Step): string | undefined {
  const found = gitCalls(earlier, /./).find(({ args: [subcommand, ...args] }) => {
    const { has, operands } = readOptions(args);
    if (subcommand === 'stash') return operands[0] === 'pop' || operands[0] === 'branch';
    if (subcommand === 'reset')
      return !has('hard', 'keep') && (has('soft') || /[~^]|^[\da-f]{7,}$|^origin\//.test(operands[0] ?? ''));
    return subcommand === 'rm' && has('cached');
  });
  return found && `git ${found.args.join(' ')}`;
}

/** `cp .env .env.old && echo > .env` loses nothing. */
export function isCopiedFirst(path: string, { command, earlier }: Step): boolean {
  const deleted = earlier.flatMap(({ files }) => files).filter(({ op, movedTo }) => op === 'delete' && !movedTo);
  const isKept = (copy: ShellFile): boolean =>
    copy.change === 'replace' &&
    !copy.isGuess &&
    !/[\\/]dev[\\/]null$/.test(copy.path) &&
    !deleted.some((file) => contains(file.path, copy.path));
  return command.needs.some(
    ({ program, files }) =>
      /^(cp|mv)$/.test(program) && files.some((file) => file.op === 'read' && file.path === path) && files.some(isKept),
  );
}

/** What is surely in a commit or a stash by the time that the command runs. */
export function savedBefore({ command }: Step, root: string): { tracked: boolean; untracked: boolean } {
  const saved = { tracked: false, untracked: false };
  let [isTrackedAdded, isAllAdded] = [false, false];
  for (const {
    args: [subcommand, ...args],
    cwd,
  } of gitCalls(command.needs, /^(add|commit|stash)$/)) {
    const { has, operands } = readOptions(args, 'm F C message');
    if (
      !contains(root, cwd) ||
      (cwd !== command.cwd && cwd !== root) ||
      has('p', 'patch', 'dry-run', 'k', 'keep-index', 'staged')
    )
      continue;
    if (subcommand === 'add' && !has('n', 'N', 'intent-to-add')) {
      const isWholeTree =
        operands.length === 0 ? has('A', 'all', 'u', 'update') : operands.join() === '.' && cwd === root;
      isTrackedAdded ||= isWholeTree;
      isAllAdded ||= isWholeTree && !has('u', 'update');
    }
    const isWhole =
      subcommand === 'stash'
        ? operands.join() === 'push' || (operands[0] ?? 'save') === 'save'
        : subcommand === 'commit' && operands.length === 0;
    if (!isWhole) continue;
    saved.tracked ||= subcommand === 'stash' || isTrackedAdded || has('a', 'all');
    saved.untracked ||= isAllAdded || (subcommand === 'stash' && has('u', 'a', 'include-untracked', 'all'));
  }
  return saved;
}
