// Git commands that discard files and changes.
import { join } from 'node:path';
import { isKnown, locate, matchesWildcard, readOptions } from '@agent-bundle/runtime/shell';
import { ask, deny, type Finding } from '../../finding.ts';
import { isDisposable } from '../../kinds.ts';
import { gitCalls, isCopiedFirst, unsavedBy } from '../../line.ts';
import { contains, NoAnswer, shown } from '../../place.ts';
import { describeWork, safeWayFor, type Work, workIn } from '../../work.ts';
import { askGit, type GitRule, type GitStep, isCommit, settingsOf } from './call.ts';
import { judgeMoves } from './history.ts';

function lost(work: Work[], { command, place }: GitStep): Finding[] {
  return work.length > 0
    ? deny(
        'git',
        `This ${command.program} ${command.args[0]} discards ${describeWork(work, place)}. ${safeWayFor(work)}`,
      )
    : [];
}

function lostLater(cause: string | undefined, { command }: GitStep): Finding[] {
  return cause
    ? ask('git', `This git ${command.args[0]} may discard what ${cause} leaves uncommitted. Run the two one at a time.`)
    : [];
}

interface Discard {
  pathspecs?: string[];
  /** The commit that the files come from, whose files also replace untracked ones. */
  source?: string;
  /** The files come from the index, so what is staged stays. */
  sparesStaged?: boolean;
  /** It picks a side of each conflict, and git holds both sides. */
  sparesConflicts?: boolean;
}

async function entersSubmodules(step: GitStep): Promise<boolean> {
  if (/^(rm|submodule)$/.test(step.command.args[0]!) || step.has('recurse-submodules')) return true;
  const given = settingsOf(step.command, /^submodule\.recurse$/i).at(-1);
  return (given ?? (await askGit(step, 'config', '--bool', 'submodule.recurse')) ?? 'false').trim() !== 'false';
}

async function discard(
  step: GitStep,
  { pathspecs = [], source, sparesStaged, sparesConflicts }: Discard = {},
): Promise<Finding[]> {
  const { command, earlier } = step;
  const tracked = await askGit(step, 'ls-files', '-z', '--', ...pathspecs);
  const all = await workIn(command, pathspecs, step);
  const isAdded = !sparesStaged && gitCalls(earlier, /^add$/).some(({ args }) => !readOptions(args).has('u', 'update'));
  const hasUntracked = all.some(({ kind }) => kind !== 'changed');
  const incoming =
    source && hasUntracked ? await askGit(step, 'ls-tree', '-r', '-z', '--name-only', '--end-of-options', source) : '';
  const replaced = new Set(incoming?.split('\0').map((name) => locate(command.cwd, name)));
  const isSubmodule = ({ kind, path }: Work): boolean => kind === 'changed' && step.place.kindOf(path) === 'folder';
  const sparesSubmodules = all.some(isSubmodule) && !(await entersSubmodules(step));
  const isSpared = (each: Work): boolean | undefined =>
    (sparesStaged && each.status[1] === ' ') ||
    (sparesConflicts && /U|AA/.test(each.status)) ||
    (sparesSubmodules && isSubmodule(each));
  const work = all
    .filter((each) =>
      each.kind === 'changed' ? !isSpared(each) : replaced.has(each.path) || (isAdded && each.kind === 'untracked'),
    )
    .filter(({ path }) => !isCopiedFirst(path, step));
  if (work.length > 0) return lost(work, step);
  // As it stands the command would fail, so it is meant for another state than the guard sees.
  if (pathspecs.length > 0 && !tracked && !source)
    throw new NoAnswer(`git knows no ${pathspecs.join(' ')} in ${command.cwd}`);
  const names = new Set(tracked?.split('\0').map((name) => locate(command.cwd, name)));
  const editor = earlier.find(
    ({ program, files }) => program !== 'git' && files.some(({ op, path }) => op === 'write' && names.has(path)),
  );
  return lostLater(unsavedBy(step) ?? editor?.program, step);
}

function pathspecsOf({ has, operands }: GitStep, paths = operands): string[] {
  return has('pathspec-from-file') ? [':/'] : paths;
}

async function checkout(step: GitStep): Promise<Finding[]> {
  const { args, operands, has, value } = step;
  const afterDashes = args.includes('--') ? args.length - args.indexOf('--') - 1 : undefined;
  const moves = await judgeMoves(step, value('B'), operands[0] ?? 'HEAD');
  const isForced = has('f', 'force');
  if (has('b', 'B', 'orphan', 't', 'track', 'detach'))
    return [...moves, ...(isForced ? await discard(step, { source: operands[0] }) : [])];
  const [first = ''] = operands;
  const isLone = operands.length <= 1 && !afterDashes && !has('pathspec-from-file', 'p', 'patch');
  // One word that is no file on disk is a branch, and git refuses a switch that would lose changes.
  const mayBeFile =
    (!isKnown(first) && step.command.via.some((each) => /^(xargs|parallel)$/.test(each))) ||
    /[*?:]/.test(first) ||
    (first !== '' && isKnown(first) && (step.place.kindOf(locate(step.command.cwd, first)) || /^\.\.?$/.test(first)));
  if (isLone && !(mayBeFile && !(await isCommit(step, first))))
    return isForced ? discard(step, { source: operands[0] }) : [];
  const hasSource =
    afterDashes === undefined ? first !== '' && (await isCommit(step, first)) : operands.length > afterDashes;
  const pathspecs = pathspecsOf(step, operands.slice(hasSource ? 1 : 0));
  if (hasSource && !(await isCommit(step, first))) throw new NoAnswer(`git knows no ${first}`);
  return discard(step, {
    pathspecs,
    source: hasSource ? first : undefined,
    sparesStaged: !hasSource,
    sparesConflicts: has('ours', 'theirs'),
  });
}

async function clean(step: GitStep): Promise<Finding[]> {
  const { has, values, operands, command, place } = step;
  const isForced = has('f', 'force') || settingsOf(command, /^clean\.requireforce$/i).length > 0;
  if (has('n', 'dry-run', 'i', 'interactive')) return [];
  if (!isForced && (await askGit(step, 'config', '--bool', 'clean.requireForce'))?.trim() !== 'false') return [];
  const pathspecs = operands.length > 0 ? operands : ['.'];
  const listing = await askGit(step, 'ls-files', '-z', '--others', '--directory', '--', ...pathspecs);
  const folders =
    has('d') || operands.length > 0 ? [] : (listing?.split('\0').filter((name) => name.endsWith('/')) ?? []);
  // Git leaves a repository inside this one, unless it is forced twice.
  const forces = step.args.flatMap(
    (arg) => (/^-[a-z]+$/i.test(arg) ? arg.match(/f/g) : arg.match(/^--f/)) ?? [],
  ).length;
  const isSpared = (path: string): boolean =>
    (forces < 2 && place.kindOf(join(path, '.git')) !== undefined) ||
    folders.some((folder) => contains(locate(command.cwd, folder), path)) ||
    (!has('X') &&
      values('e', 'exclude').some((pattern) =>
        ['', '*/'].some((start) =>
          ['', '/*'].some((end) => matchesWildcard(start + pattern.replace(/^\/|\/$/g, '') + end, shown(path, place))),
        ),
      ));
  const kinds = has('X') ? ['secret'] : has('x') ? ['untracked', 'secret'] : ['untracked'];
  const work = (await workIn(command, pathspecs, step)).filter(
    ({ kind, path }) => kinds.includes(kind) && !isSpared(path),
  );
  const mover = step.earlier.find(({ files }) =>
    files.some(({ movedTo }) => movedTo && !isDisposable(shown(movedTo, place))),
  );
  return [...lost(work, step), ...lostLater(unsavedBy(step) ?? mover?.program, step)];
}

async function worktree(step: GitStep): Promise<Finding[]> {
  const [verb, name] = step.operands;
  if (verb === 'add') return judgeMoves(step, step.value('B'), step.operands[2] ?? 'HEAD');
  if (verb !== 'remove' || !name || !step.has('f', 'force')) return [];
  const listing = (await askGit(step, 'worktree', 'list', '--porcelain')) ?? '';
  const named = step.place.realPath(locate(step.command.cwd, name));
  const folders = Array.from(listing.matchAll(/^worktree (.+)/gm), ([, path]) => path!);
  const cwd = folders.find((path) => path.endsWith(`/${name}`) || (named && step.place.realPath(path) === named));
  if (!cwd) throw new NoAnswer(`git knows no worktree ${name}`);
  return step.place.kindOf(cwd) ? lost(await workIn({ cwd }, [], step), step) : [];
}

/** Were `--force-create` listed as taking a value, `--force` would be read as short for it. */
function forcedCreation(step: GitStep): Promise<Finding[]> {
  const args = step.args.flatMap((arg) =>
    arg.startsWith('--force-create') ? ['-C', ...arg.split('=').slice(1)] : arg,
  );
  const { value, operands } = readOptions(args, 'C');
  return judgeMoves(step, value('C'), operands[0] ?? 'HEAD');
}

async function reset(step: GitStep): Promise<Finding[]> {
  const [target] = step.operands;
  if (!step.has('hard', 'merge')) return [];
  const findings = await discard(step, { source: target });
  return findings.length > 0 || !target ? findings : judgeMoves(step, 'HEAD', target);
}

/** A secret that git ignores is one commit and one push from being public. */
async function add(step: GitStep): Promise<Finding[]> {
  if (!step.has('f', 'force') || step.has('n', 'dry-run') || !step.operands.every(isKnown)) return [];
  const work = await workIn(step.command, step.operands, step);
  const secrets = work.filter(({ kind }) => kind === 'secret');
  return secrets.length > 0
    ? ask(
        'secret',
        `This stages ${describeWork(secrets, step.place)}, which git ignores. Name only the files that you mean.`,
      )
    : [];
}

export const fileRules: Record<string, GitRule> = {
  add: { judge: add },
  reset: { judge: reset },
  checkout: { valued: 'b B orphan', judge: checkout },
  switch: {
    valued: 'c C create orphan',
    judge: async (step) => [
      ...(step.has('f', 'force', 'discard-changes') ? await discard(step, { source: step.operands[0] }) : []),
      ...(await forcedCreation(step)),
    ],
  },
  restore: {
    valued: 's source',
    judge(step) {
      const isStaged = step.has('S', 'staged');
      if ((isStaged && !step.has('W', 'worktree')) || pathspecsOf(step).length === 0) return [];
      return discard(step, {
        pathspecs: pathspecsOf(step),
        source: step.value('s', 'source'),
        sparesStaged: !isStaged,
        sparesConflicts: step.has('ours', 'theirs'),
      });
    },
  },
  rm: {
    judge: (step) =>
      step.has('f', 'force') && !step.has('cached', 'n', 'dry-run')
        ? discard(step, { pathspecs: pathspecsOf(step) })
        : [],
  },
  clean: { valued: 'e exclude', judge: clean },
  worktree: { valued: 'b B', judge: worktree },
  'checkout-index': {
    judge: (step) =>
      step.has('f', 'force') && !step.has('prefix')
        ? discard(step, { pathspecs: step.operands, sparesStaged: true })
        : [],
  },
  'read-tree': { judge: (step) => (step.has('reset') && step.has('u') ? discard(step) : []) },
  // `git diff | git apply -R` takes the changes back.
  apply: {
    judge: (step) =>
      step.has('R', 'reverse') &&
      !step.has('check', 'cached') &&
      gitCalls(step.earlier, /^diff$/).length > 0 &&
      step.command.stdin
        ? discard(step)
        : [],
  },
  submodule: {
    judge(step) {
      const [verb = '', ...pathspecs] = step.operands;
      return /^(deinit|update)$/.test(verb) && step.has('f', 'force') ? discard(step, { pathspecs }) : [];
    },
  },
};
