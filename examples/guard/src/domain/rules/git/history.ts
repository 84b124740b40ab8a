// Git commands that drop commits, stashes, or the way back to them.
import { isKnown, readOptions } from '@agent-bundle/runtime/shell';
import { ask, deny, type Finding, listed } from '../../finding.ts';
import { gitCalls } from '../../line.ts';
import { NoAnswer } from '../../place.ts';
import { askGit, type GitRule, type GitStep, isCommit, settingsOf } from './call.ts';

const MAKES_COMMITS = /^(commit|cherry-pick|am|revert)$/;

/** The subjects of the commits that no branch or tag would hold, if these refs were gone and `kept` stayed. */
async function commitsOnlyOn(step: GitStep, refs: string[], kept: string[] = []): Promise<string[]> {
  const goneEarlier = gitCalls(step.earlier, /^(branch|tag|push)$/).flatMap(({ args }) =>
    args.some((arg) => /^(-\w*d|--del|:)/i.test(arg))
      ? args.flatMap((name) => ['heads', 'tags', 'remotes/*'].map((kind) => `refs/${kind}/${name.replace(/^:/, '')}`))
      : [],
  );
  const others = Object.entries({ heads: '--branches', tags: '--tags', remotes: '--remotes' }).flatMap(
    ([kind, option]) => [
      ...[...refs, ...goneEarlier].flatMap((ref) =>
        ref.startsWith(`refs/${kind}/`) ? `--exclude=${ref.slice(`refs/${kind}/`.length)}` : [],
      ),
      option,
    ],
  );
  const subjects = await askGit(step, 'log', '--format=%h %s', ...refs, '--not', ...others, ...kept, '--');
  if (subjects === undefined)
    throw new NoAnswer(`git knows no ${[...kept, ...refs].join(' or ').replace(/refs\/\w+\//g, '')}`);
  return subjects.split('\n').filter(Boolean);
}

function lostCommits(commits: string[], name: string): Finding[] {
  if (commits.length === 0) return [];
  return ask(
    'git',
    `Only ${name} holds ${listed(commits.map((commit) => `"${commit.slice(0, 60)}"`))}. Merge or push that work first, or ask the user.`,
  );
}

/** `git merge spike && git branch -D spike` loses nothing. */
function isKeptFirst(name: string, { command }: GitStep): boolean {
  return gitCalls(command.needs, /^(merge|push|branch|tag)$/).some(({ args: [subcommand, ...args] }) => {
    const { operands, has } = readOptions(args, 'm');
    const source = subcommand === 'merge' ? operands[0] : operands[1];
    return source === name && !has('squash', 'no-commit', 'd', 'D', 'delete', 'n', 'dry-run');
  });
}

/** The line has made this branch, so it did not exist before. */
function isMadeFirst(name: string, { command }: GitStep): boolean {
  return gitCalls(command.needs, /^(checkout|switch)$/).some(
    ({ args }) => /^-[bc]$/.test(args[1] ?? '') && args[2] === name,
  );
}

function requireNoNewCommits(step: GitStep, name: string): void {
  const isVisited =
    name === 'HEAD' || gitCalls(step.earlier, /^(checkout|switch)$/).some(({ args }) => args.includes(name));
  const isMoved = gitCalls(step.earlier, /^(branch|update-ref)$/).some(
    ({ args }) => args.some((arg) => /^-[fmM]$/.test(arg)) && args.includes(name),
  );
  if (isMoved || (isVisited && gitCalls(step.earlier, MAKES_COMMITS).length > 0))
    throw new NoAnswer(`an earlier command of the line changes ${name}`);
}

async function judgeDeletes(step: GitStep, kind: string, names: string[]): Promise<Finding[]> {
  const notKept = names.filter((name) => !isKeptFirst(name, step));
  for (const name of notKept) requireNoNewCommits(step, name);
  const atStake = notKept.filter((name) => !isMadeFirst(name, step));
  if (atStake.length === 0) return [];
  return lostCommits(
    await commitsOnlyOn(
      step,
      atStake.map((name) => `refs/${kind}/${name}`),
    ),
    listed(atStake),
  );
}

/** Judges pointing a branch, if it exists, at another commit. */
export async function judgeMoves(step: GitStep, branch: string | undefined, target: string): Promise<Finding[]> {
  if (!branch || (branch === target && branch === 'HEAD')) return [];
  requireNoNewCommits(step, branch);
  const visited = gitCalls(step.earlier, /^(checkout|switch)$/)
    .at(-1)
    ?.args.at(-1);
  const name =
    branch === 'HEAD' ? (visited ?? ((await askGit(step, 'branch', '--show-current'))?.trim() || 'HEAD')) : branch;
  const ref = name === 'HEAD' ? name : `refs/heads/${name}`;
  if (target.startsWith('-') || !(await isCommit(step, ref))) return [];
  return lostCommits(
    await commitsOnlyOn(step, [ref], [target.replace(/^(HEAD|@)(?=[~^])/, branch === 'HEAD' ? ref : 'HEAD')]),
    name,
  );
}

function branch(step: GitStep): Finding[] | Promise<Finding[]> {
  const { has, operands } = step;
  const isForced = has('f', 'force');
  if (has('r', 'remotes')) return [];
  if (has('D') || (has('d', 'delete') && isForced)) return judgeDeletes(step, 'heads', operands);
  if (has('M', 'C') || (has('m', 'c', 'move', 'copy') && isForced))
    return judgeMoves(step, operands.at(-1), operands.at(-2) ?? 'HEAD');
  return isForced ? judgeMoves(step, operands[0], operands[1] ?? 'HEAD') : [];
}

async function stash(step: GitStep): Promise<Finding[]> {
  const [verb, name = '0'] = step.operands;
  if (verb !== 'drop' && verb !== 'clear') return [];
  const numberOf = (text = '0'): number => Number(/\d+/.exec(text)?.[0]);
  const isApplied = gitCalls(step.command.needs, /^stash$/).some(
    ({ args }) => args[1] === 'apply' && numberOf(readOptions(args).operands[2]) === numberOf(name),
  );
  if (verb === 'drop' && isApplied) return [];
  const all = ((await askGit(step, 'stash', 'list')) ?? '').split('\n').filter(Boolean);
  const isMadeEarlier = gitCalls(step.earlier, /^stash$/).some(({ args }) => /^(-|push|save|$)/.test(args[1] ?? ''));
  const stashes = isMadeEarlier
    ? ['the stash that this line makes']
    : verb === 'drop' && all[numberOf(name)]
      ? [all[numberOf(name)]!]
      : all;
  if (stashes.length === 0) return [];
  return (verb === 'clear' ? deny : ask)(
    'git',
    `This drops the only copy of ${listed(stashes)}. Keep it with git stash branch, or ask the user.`,
  );
}

async function push(step: GitStep): Promise<Finding[]> {
  const { has, operands, command } = step;
  const [remote = 'origin', ...refspecs] = operands;
  if (has('n', 'dry-run')) return [];
  const configured = [
    ...settingsOf(command, /^remote\..*\.push$/i),
    ...settingsOf(command, /^remote\..*\.mirror$/i).map((value) => (value === 'false' ? '' : '+')),
  ];
  if (has('f', 'force', 'mirror') || [...operands, ...configured].some((refspec) => refspec.startsWith('+')))
    return deny('git', "A forced push can erase other people's commits. Use --force-with-lease.");
  if (has('prune'))
    return ask('git', `This deletes every branch of ${remote} that is not here. Delete the ones you mean by name.`);
  const names = has('d', 'delete')
    ? refspecs
    : [...refspecs, ...configured].flatMap((refspec) => /^:(.+)/.exec(refspec)?.[1] ?? []);
  if (names.length === 0) return [];
  const branches = names.map((name) => name.replace(/^refs\/heads\//, ''));
  const refs = branches.map((name) => `refs/remotes/${remote}/${name}`);
  // Others rely on the remote, so a copy on this machine is not enough.
  const elsewhere = await askGit(
    step,
    'log',
    '-1',
    '--format=%h',
    ...refs,
    '--not',
    ...branches.map((name) => `--exclude=${remote}/${name}`),
    '--exclude=*/HEAD',
    `--remotes=${remote}`,
    '--',
  );
  if (elsewhere === '' && !branches.some((name) => /^(main|master|trunk|develop)$/.test(name))) return [];
  return ask(
    'git',
    `This deletes ${listed(names)} from ${remote}, where no other branch is known to hold that work. Merge it first, or ask the user.`,
  );
}

/** A forced refspec, such as `+main:spike`, replaces a local branch. */
async function fetch(step: GitStep): Promise<Finding[]> {
  if (step.has('dry-run')) return [];
  const forced = step.operands.slice(1).filter((refspec) => refspec.startsWith('+') || step.has('f', 'force'));
  const branches = forced.flatMap((refspec) => /:(?:refs\/heads\/|(?!refs\/))(.+)/.exec(refspec)?.[1] ?? []);
  return (await Promise.all(branches.map((name) => judgeMoves(step, name, 'HEAD')))).flat();
}

const noWayBack = ({ command }: GitStep): Finding[] =>
  ask(
    'git',
    `This git ${command.args[0]} removes the way back to lost commits and dropped stashes. Let git expire them by itself.`,
  );
const rewritesAll = ({ has, command }: GitStep): Finding[] =>
  has('analyze', 'dry-run')
    ? []
    : ask('git', `git ${command.args[0]} rewrites the whole history. Run it in a fresh clone, or ask the user.`);

export const historyRules: Record<string, GitRule> = {
  branch: { valued: 'u', judge: branch },
  tag: { valued: 'm F u', judge: (step) => (step.has('d', 'delete') ? judgeDeletes(step, 'tags', step.operands) : []) },
  stash: { valued: 'm message', judge: stash },
  fetch: { valued: 'j o depth', judge: fetch },
  push: { valued: 'o push-option repo receive-pack', judge: push },
  'update-ref': {
    valued: 'm',
    judge(step) {
      const [ref = '', target = 'HEAD'] = step.operands;
      const name = /^(?:refs\/heads\/(.+)|HEAD)$/.exec(ref);
      if (ref === 'refs/stash' || step.has('stdin') || (ref === 'HEAD' && step.has('d'))) return noWayBack(step);
      if (step.has('d') && !isKnown(ref)) throw new NoAnswer('the ref is known only once it runs');
      if (!name) return [];
      return step.has('d') ? judgeDeletes(step, 'heads', [name[1]!]) : judgeMoves(step, name[1] ?? 'HEAD', target);
    },
  },
  reflog: {
    judge: (step) =>
      /^(expire|delete|drop)$/.test(step.operands[0] ?? '') && !step.has('n', 'dry-run') ? noWayBack(step) : [],
  },
  gc: {
    judge: (step) =>
      [...step.values('prune'), ...settingsOf(step.command, /^gc\..*expire/i)].some((when) => /^(now|all)$/.test(when))
        ? noWayBack(step)
        : [],
  },
  prune: { judge: (step) => (step.has('n', 'dry-run') ? [] : noWayBack(step)) },
  'filter-branch': { judge: rewritesAll },
  'filter-repo': { judge: rewritesAll },
};
