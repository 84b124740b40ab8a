import { basename, dirname, join, relative } from 'node:path';
import { pathWithin } from '@agent-bundle/runtime/paths';
import { isKnown, type ShellFile } from '@agent-bundle/runtime/shell';
import { ask, deny, type Finding } from '../finding.ts';
import { isDisk, isDisposable, isHistory, isHomeCache, isSecret, isSystem, isSystemCache, isVital } from '../kinds.ts';
import { isCopiedFirst, type Step } from '../line.ts';
import { contains, isInProject, isTemporary } from '../place.ts';
import { emptiedBy, pathsOf, reach, workAt } from '../targets.ts';
import { describeWork, safeWayFor, type Work } from '../work.ts';

const STARTUP_FILE = /^\.(\w*(rc|profile)|gitconfig|zshenv|\w*_history)$/;

function judgeAttributes(file: ShellFile, { place, command }: Step): Finding[] {
  const path = emptiedBy(file.path, place) ?? reach(file.path, place, true);
  const isWide = file.isRecursive || file.picks?.('any', 'file');
  const isOwn = isInProject(path, place) || isTemporary(path, place);
  const inHome = pathWithin(place.home, path);
  // Making keys private is the usual repair.
  if (inHome && command.args.some((arg) => /^(0?[4-7]00|go-\w+)$/.test(arg))) return [];
  const locksOut = command.args.some((arg) => /^(0{3,4}|a?-rwx)$/.test(arg));
  if (isOwn ? !(isWide && locksOut) : !(isWide || isVital(path) || (isSecret(path) && command.args.includes('777'))))
    return [];
  return (isWide && !isOwn ? deny : ask)(
    'removal',
    `This changes the owner or the permissions of ${path}${isWide ? ' and all in it' : ''}, which nothing can undo. Leave that to the user.`,
  );
}

/** `jq … a > b && mv b a` edits a file, and keeps what it held. */
function isEditedCopy(path: string, { command, earlier }: Step): boolean {
  const sources = command.files.filter(({ op }) => op === 'read').map((file) => file.path);
  return earlier.some(
    ({ files }) =>
      files.some((file) => file.op === 'read' && file.path === path) &&
      files.some((file) => file.op === 'write' && sources.includes(file.path)),
  );
}

/** The work that a copy of a folder onto this one would replace. */
async function workUnderCopy(folder: string, step: Step): Promise<Work[]> {
  const { command, place } = step;
  const sources = command.files
    .filter(({ op, isRecursive }) => op === 'read' && isRecursive)
    .flatMap(pathsOf)
    .filter((path) => place.kindOf(path) === 'folder' && (path.endsWith('/') || basename(path) === basename(folder)));
  if (sources.length === 0 || !isInProject(folder, place)) return [];
  const work = await workAt({ path: folder, isRecursive: true }, step);
  return work.filter(({ path }) => sources.some((source) => place.kindOf(join(source, relative(folder, path)))));
}

export function overwritten(work: Work[], { place }: Step): Finding[] {
  return work.length > 0
    ? ask(
        'overwrite',
        `This overwrites ${describeWork(work, place)}. Edit the file or append to it. ${safeWayFor(work)}`,
      )
    : [];
}

async function judgeWrite(file: ShellFile, named: string, step: Step): Promise<Finding[]> {
  const { place } = step;
  const path = reach(named, place, true);
  const kind = place.kindOf(path);
  if (isVital(path) && kind !== 'folder' && !file.isGuess)
    return ask(
      'overwrite',
      `This changes ${path}, on which logging in or starting the machine depends. Leave that to the user.`,
    );
  if (file.change !== 'replace' || (file.isGuess && !kind) || kind === 'other') return [];
  if (kind === 'folder' && !file.picks) return overwritten(await workUnderCopy(path, step), step);
  if (isCopiedFirst(named, step) || isEditedCopy(named, step)) return [];
  if (kind && isHistory(path))
    return deny('overwrite', `This overwrites ${path}, a part of the repository's history. Use git's own commands.`);
  if (isInProject(path, place)) return overwritten(await workAt({ path, picks: file.picks }, step), step);
  const inHome = pathWithin(place.home, path);
  if (
    isTemporary(path, place) ||
    isSystemCache(path) ||
    /^\/(dev|proc|sys|run)\//.test(named) ||
    (inHome && (isHomeCache(inHome) || isDisposable(inHome)))
  )
    return [];
  // The agent's shell may see files that the hook cannot.
  const isPrecious =
    kind === 'file' ||
    (inHome ? STARTUP_FILE.test(inHome) || isSecret(path) : isSystem(path) && contains('/boot', dirname(path)));
  return isPrecious
    ? ask('overwrite', `This overwrites ${path}, outside the project. Append to it, or copy it first.`)
    : [];
}

/** `cp a/*.ts b/` writes the names that match in `a`, not those that match in `b`. */
function destinationsOf(file: ShellFile, { command }: Step): string[] {
  const name = basename(file.path);
  const sources = command.files.filter(({ op, path }) => op === 'read' && basename(path) === name);
  if (!name.includes('*') || sources.length === 0 || !/^(cp|mv|rsync|install)$/.test(command.program))
    return pathsOf(file);
  return sources.flatMap(pathsOf).map((source) => join(dirname(file.path), basename(source)));
}

/** Stops writes that replace the only copy of something, a raw disk or a part of the system. */
export async function overwrite(step: Step): Promise<Finding[]> {
  for (const file of step.command.files) {
    if (file.change !== 'attributes' && file.op !== 'read' && isDisk(file.path))
      return deny('disk', `This overwrites the disk ${file.path}. Leave that to the user.`);
    if (
      file.op !== 'write' ||
      file.change === 'none' ||
      file.path === '/dev/null' ||
      step.command.isRemote ||
      !isKnown(file.path)
    )
      continue;
    for (const path of destinationsOf(file, step)) {
      const findings =
        file.change === 'attributes' ? judgeAttributes({ ...file, path }, step) : await judgeWrite(file, path, step);
      if (findings.length > 0) return findings;
    }
  }
  return [];
}
