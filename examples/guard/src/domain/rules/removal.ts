import { basename, dirname, join } from 'node:path';
import { pathWithin } from '@agent-bundle/runtime/paths';
import { isKnown, type ShellCommand, type ShellFile, UNKNOWN } from '@agent-bundle/runtime/shell';
import { ask, deny, type Finding } from '../finding.ts';
import { isCache, isDisposable, isHistory, isHomeCache, isSecret, isSystem, isSystemCache, isVital } from '../kinds.ts';
import { type Step, unsavedBy } from '../line.ts';
import { contains, isInProject, isTemporary, type Place, shown } from '../place.ts';
import { emptiedBy, pathsOf, reach, takes, type Target, workAt } from '../targets.ts';
import { describeWork, rootOf, safeWayFor, workIn } from '../work.ts';

const LEAVE_IT = 'Name what you mean inside the project, or leave this to the user.';
const SPELL_IT = 'is known only once it runs. Spell out the path.';

/** What no state of git makes safe to delete. */
function greatLoss(target: Target, place: Place): string | undefined {
  const { path, picks } = target;
  const { home, project } = place;
  const takesAll = (folder: string): boolean =>
    contains(path, folder) && (!picks || takes(target, join(folder, 'any')));
  if (takesAll(home)) return path === home ? 'the home folder' : `${path}, and the home folder with it`;
  if (takesAll(project) && (!picks || takes(target, join(project, '.git/HEAD')))) return 'the whole project';
  const probes = ['.git/HEAD', '.git/objects/pack/pack-1.pack'].map((name) => join(project, name));
  const isInHistory = picks ? probes.some((probe) => takes(target, probe)) : isHistory(path) && !isCache(path);
  return isInHistory && (contains(project, path) || !isTemporary(path, place)) ? "the repository's history" : undefined;
}

/** Every `find` so far picks only empty entries, or only Python's caches. */
function findsNothingOfWorth({ command, earlier }: Step): boolean {
  const finds = [...earlier, command].filter(({ program }) => program === 'find').map(({ args }) => args.join(' '));
  return (
    finds.length > 0 &&
    finds.every((text) =>
      /^(?!.* (-o|-or|-not|!|,) )(?:(?! -delete| -exec).)* (-empty|-name __pycache__)( |$)/.test(text),
    )
  );
}

/** The guard sees its folder, so a file that it does not see there does not exist. */
function isMissing(path: string, { kindOf }: Place): boolean {
  return !/[*?[]|^\/boot\//.test(path) && !kindOf(path) && kindOf(dirname(path)) === 'folder' && !isVital(path);
}

/** Outside the project only temporary files, caches and leftovers may go. */
function isFreeOutside({ path, picks, isRecursive }: Target, step: Step): boolean {
  const { place } = step;
  if (isTemporary(path, place) || isSystemCache(path) || (picks && findsNothingOfWorth(step))) return true;
  if (picks) return place.temporary.includes(path) && !picks('any', 'file') && !picks('any', 'folder');
  const inHome = pathWithin(place.home, path);
  if (inHome !== undefined)
    return isHomeCache(inHome) || (isCache(inHome) && !inHome.startsWith('.') && place.kindOf(path) === 'folder');
  if (isRecursive) return false;
  return /^\/(var\/)?(run|lock)\/|\.(pid|lock|sock|tmp)$/.test(path) || (isSystem(path) && isMissing(path, place));
}

/** A worktree of the project may lie in a temporary or an ignored folder. */
async function worktreesIn(target: Target, step: Step): Promise<Finding[]> {
  const { place } = step;
  if (!target.isRecursive || place.kindOf(target.path) !== 'folder' || isCache(target.path)) return [];
  const listing = (await place.git({ cwd: place.project }, 'worktree', 'list', '--porcelain')) ?? '';
  const folders = Array.from(listing.matchAll(/^worktree (.+)/gm), ([, path]) => place.realPath(path!) ?? []).flat();
  const touched = folders.filter(
    (cwd) =>
      cwd !== place.project &&
      (contains(target.path, cwd) || (contains(cwd, target.path) && !contains(cwd, place.project))),
  );
  const work = (await Promise.all(touched.map((cwd) => workIn({ cwd }, [], step))))
    .flat()
    .filter(({ path }) => takes(target, path));
  return work.length > 0 ? ask('removal', `This deletes ${describeWork(work, place)}. ${safeWayFor(work)}`) : [];
}

/** The project's own git knows nothing of a repository inside it, above all of one in an ignored folder. */
async function repositoriesIn(target: Target, step: Step): Promise<Finding[]> {
  const { place } = step;
  if (!target.isRecursive || !isInProject(target.path, place) || isDisposable(shown(target.path, place))) return [];
  for (const history of place.glob(target.path, '.git', '*/.git', '*/*/.git')) {
    const cwd = dirname(history);
    if (place.kindOf(join(history, 'HEAD')) !== 'file' || isCache(history) || !takes(target, history)) continue;
    const work = await workIn({ cwd }, [], step);
    if (work.length > 0) return ask('removal', `This deletes ${describeWork(work, place)}. ${safeWayFor(work)}`);
    const unpushed = await place.git(
      { cwd },
      'log',
      '-1',
      '--format=%h',
      '--branches',
      '--glob=stas[h]',
      '--not',
      '--remotes',
    );
    if (unpushed)
      return ask(
        'removal',
        `This deletes the repository ${shown(cwd, place)}, with commits that no remote holds. Push them first, or ask the user.`,
      );
  }
  return [];
}

/** What earlier commands of the line put in the target, or make it lead to. */
async function putThere(target: Target, step: Step): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [index, { program, files }] of step.earlier.entries()) {
    for (const { movedTo, ...file } of files) {
      const isLinked =
        program === 'ln' &&
        !file.isGuess &&
        isKnown(file.path) &&
        pathWithin(reach(file.path, step.place), target.path);
      if (isLinked) return ask('removal', `Where ${target.path} leads ${SPELL_IT}`);
      if (!movedTo || !isKnown(movedTo)) continue;
      const destination = reach(movedTo, step.place);
      if (contains(target.path, destination) || dirname(target.path) === destination)
        findings.push(...(await judgeDeletion(file, { ...step, earlier: step.earlier.slice(0, index).slice(-8) })));
    }
  }
  return findings;
}

async function judgeTarget(target: Target, step: Step): Promise<Finding[]> {
  const { place } = step;
  const { path } = target;
  const loss = greatLoss(target, place);
  if (loss) return deny('removal', `This deletes ${loss}. ${LEAVE_IT}`);
  if (isInProject(path, place)) {
    const work = await workAt(target, step);
    if (work.length > 0) return ask('removal', `This deletes ${describeWork(work, place)}. ${safeWayFor(work)}`);
    const cause = unsavedBy(step);
    if (cause && !isDisposable(shown(path, place)) && (await rootOf({ cwd: place.project }, place)))
      return ask('removal', `This may delete what ${cause} leaves uncommitted. Run the two one at a time.`);
  } else if (!isFreeOutside(target, step)) {
    const isWide = target.isRecursive || target.picks || path.includes('*');
    return (isWide ? deny : ask)(
      'removal',
      `This deletes ${target.picks ? 'files in ' : ''}${path}, outside the project. ${LEAVE_IT}`,
    );
  }
  return [
    ...(await worktreesIn(target, step)),
    ...(await repositoriesIn(target, step)),
    ...(await putThere(target, step)),
  ];
}

/** A name that a listing or a one-liner works out may be any file's. One from the shell's own variables is taken on trust. */
function isWorkedOut({ command: { program, via, args }, earlier }: Step): boolean {
  const lists = (each: ShellCommand): boolean =>
    /^(ls|find|fd|rg|e?grep|cat|locate)$/.test(each.program) ||
    (each.program === 'git' && /^(ls-files|diff|status|grep)$/.test(each.args[0] ?? '')) ||
    (each.program === '' && each.files.some(({ op }) => op === 'read'));
  const isCode = !/^(g?rm|unlink|apply_?patch)$/.test(program) && !args.includes('-delete');
  const isHandedOn = (each: ShellCommand): boolean =>
    each.isSubstituted || each.program === '' || earlier.some(({ program }) => program === 'read');
  return (
    isCode ||
    earlier.some((each) => lists(each) && isHandedOn(each)) ||
    via.some((each) => /^(xargs|parallel|fd|fdfind)$/.test(each))
  );
}

/** Unknown text may be empty, as in the classic `rm -rf "$DIR/"`. */
async function judgeUnknown(file: ShellFile, step: Step): Promise<Finding[]> {
  const { path, isRecursive, picks } = file;
  const { program } = step.command;
  const isMany = path.endsWith('/*') || picks?.('any', 'file') || isWorkedOut(step);
  if (!isRecursive && (isDisposable(basename(path)) || (!isMany && !isSecret(path)))) return [];
  const findings =
    path.startsWith(UNKNOWN) || path.includes('/..')
      ? undefined
      : await judgeDeletion({ ...file, isRecursive: true, path: path.replaceAll(UNKNOWN, '*') }, step);
  return findings?.length === 0 ? [] : ask('removal', `What this ${program} deletes ${SPELL_IT}`);
}

async function judgeDeletion(file: ShellFile, step: Step): Promise<Finding[]> {
  if (!isKnown(file.path)) return judgeUnknown(file, step);
  const { place } = step;
  const emptied = emptiedBy(file.path, place);
  const isFreeToEmpty =
    !emptied ||
    (isInProject(emptied, place)
      ? !greatLoss({ path: emptied }, place)
      : isFreeOutside({ path: join(emptied, '*') }, step) && !place.temporary.includes(emptied));
  if (!isFreeToEmpty) return judgeTarget({ path: emptied, isRecursive: true }, step);
  for (const path of pathsOf(file)) {
    const findings = await judgeTarget({ ...file, path: reach(path, place) }, step);
    if (findings.length > 0) return findings;
  }
  return [];
}

/** A move loses nothing, unless it takes away what must stay where it is. */
function judgeMove(file: ShellFile, movedTo: string, { place }: Step): Finding[] {
  if (!isKnown(file.path)) return [];
  return [emptiedBy(file.path, place) ?? [], pathsOf(file).map((path) => reach(path, place))].flat().flatMap((path) => {
    const loss = file.path.endsWith('*') && path === place.project ? undefined : greatLoss({ ...file, path }, place);
    const isOutside = !isInProject(path, place) && !isTemporary(path, place);
    const isDiscarded =
      isKnown(movedTo) &&
      (isTemporary(reach(movedTo, place), place) || place.temporary.includes(reach(movedTo, place)));
    const isNeeded =
      isOutside && (isDiscarded || dirname(path) === dirname(dirname(path)) || (isSystem(path) && place.kindOf(path)));
    return loss || isNeeded ? ask('removal', `This moves ${loss ?? path} away. ${LEAVE_IT}`) : [];
  });
}

function judgeRemote({ path, isRecursive, picks }: ShellFile): Finding[] {
  const isWide = isRecursive || picks?.('any', 'file') || path.endsWith('/*');
  if (
    !isWide ||
    /^(\/var)?\/tmp\/[^*]/.test(path) ||
    isCache(path) ||
    isDisposable(path.replace(new RegExp(`^(${UNKNOWN}|/(app|w|work|workspace|src))/`), ''))
  )
    return [];
  return ask(
    'removal',
    `This deletes ${path} on another machine or in a container, where the guard cannot see what is lost.`,
  );
}

/** Stops a deletion that takes the only copy of something, or that reaches past the project and temporary folders. */
export async function removal(step: Step): Promise<Finding[]> {
  const { program, files, isRemote } = step.command;
  // Git's own deletions have rules of their own.
  if (program === 'git') return [];
  for (const file of files) {
    if (file.op !== 'delete') continue;
    const { movedTo } = file;
    const isMove = movedTo !== undefined && movedTo !== '/dev/null';
    const findings = isRemote
      ? isMove
        ? []
        : judgeRemote(file)
      : isMove
        ? judgeMove(file, movedTo, step)
        : await judgeDeletion(file, step);
    if (findings.length > 0) return findings;
  }
  return [];
}
