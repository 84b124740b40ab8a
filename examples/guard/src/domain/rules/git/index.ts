import { isKnown, readOptions, type ShellCommand } from '@agent-bundle/runtime/shell';
import { ask, type Finding } from '../../finding.ts';
import { gitCalls, type Step } from '../../line.ts';
import { isTemporary, type Place } from '../../place.ts';
import { reach } from '../../targets.ts';
import { abortRules } from './abort.ts';
import { fileRules } from './files.ts';
import { historyRules } from './history.ts';

const rules = new Map(Object.entries({ ...fileRules, ...historyRules, ...abortRules }));

/** Git's own commands, which no alias can replace. */
const HARMLESS = new Set(
  `am archive bisect blame bundle cat-file check-ignore cherry clone commit config count-objects describe diff
  diff-files diff-index diff-tree difftool for-each-ref format-patch fsck grep hash-object help init log ls-files ls-remote
  ls-tree merge-base mv name-rev notes pull range-diff remote rev-list rev-parse shortlog show show-ref
  sparse-checkout status symbolic-ref update-index var version`.split(/\s+/),
);

export function isGitRule(subcommand: string = ''): boolean {
  return rules.has(subcommand);
}

/** The person's aliases, if the line may use one. */
export async function aliasesFor(commands: ShellCommand[], place: Place): Promise<Record<string, string> | undefined> {
  const call = commands.find(
    ({ program, args: [name] }) => program === 'git' && name && !HARMLESS.has(name) && !rules.has(name),
  );
  if (!call) return undefined;
  const cwd = place.kindOf(call.cwd) ? call.cwd : place.cwd;
  const listing = (await place.git({ cwd }, 'config', '-z', '--get-regexp', '^alias\\.')) ?? '';
  return Object.fromEntries(Array.from(listing.matchAll(/alias\.(.+)\n([^\0]*)/g), ([, name, value]) => [name, value]));
}

/** The line has just made this repository, in a temporary folder. */
function isScratch({ command, earlier, place }: Step): boolean {
  const isNew = isTemporary(reach(command.cwd, place), place) && !place.kindOf(command.cwd);
  return (
    isNew &&
    !command.isRemote &&
    !command.env.GIT_DIR &&
    !command.env.GIT_WORK_TREE &&
    gitCalls(earlier, /^(init|clone)$/).length > 0
  );
}

/** Stops a git command if it would drop the only copy of some work. Git is asked about no other command. */
export function git(step: Step): Finding[] | Promise<Finding[]> {
  const { program, args: words } = step.command;
  if (program !== 'git' && program !== 'patch') return [];
  const [subcommand = '', ...args] = program === 'patch' ? ['apply', ...words] : words;
  if (!isKnown(subcommand) && args.some((arg) => /^(--hard|--force|-D|-[dx]*f[dx]*)$/.test(arg)))
    return ask('git', 'Which git command this forces is known only once it runs. Spell it out.');
  const rule = rules.get(subcommand);
  if (!rule || (subcommand !== 'push' && isScratch(step))) return [];
  const options = readOptions(args, rule.valued);
  return options.has('h', 'help') ? [] : rule.judge({ ...step, ...options, args });
}
