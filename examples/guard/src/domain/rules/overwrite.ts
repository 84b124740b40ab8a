import { dirname } from 'node:path';
import { pathWithin } from '@agent-bundle/runtime/paths';
import { isKnown, type ShellFile } from '@agent-bundle/runtime/shell';
import { ask, deny, type Finding } from '../finding.ts';
import { isDisk, isDisposable, isHistory, isHomeCache, isSecret, isSystem, isVital } from '../kinds.ts';
import type { Step } from '../line.ts';
import { contains, isInProject, isTemporary } from '../place.ts';
import { emptiedBy, pathsOf, reach, workAt } from '../targets.ts';
import { describeWork, safeWayFor } from '../work.ts';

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

/** `cp .env .env.old && echo > .env` loses nothing. */
function isCopiedFirst(path: string, { command }: Step): boolean {
  return command.needs.some(
    ({ program, files }) => /^(cp|mv)$/.test(program) && files.some((file) => file.op === 'read' && file.path === path),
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

async function judgeWrite(file: ShellFile, named: string, step: Step): Promise<Finding[]> {
  const { place } = step;
  const path = reach(named, place, true);
  const kind = place.kindOf(path);
  if (isVital(path) && kind !== 'folder' && !file.isGuess)
    return ask(
      'overwrite',
      `This changes ${path}, on which logging in or starting the machine depends. Leave that to the user.`,
    );
  if (file.change !== 'replace' || (file.isGuess && !kind) || (kind === 'folder' && !file.picks) || kind === 'other')
    return [];
  if (isCopiedFirst(named, step) || isEditedCopy(named, step)) return [];
  if (kind && isHistory(path))
    return deny('overwrite', `This overwrites ${path}, a part of the repository's history. Use git's own commands.`);
  if (isInProject(path, place)) {
    const work = await workAt({ path, picks: file.picks }, step);
    return work.length > 0
      ? ask(
          'overwrite',
          `This overwrites ${describeWork(work, place)}. Edit the file or append to it. ${safeWayFor(work)}`,
        )
      : [];
  }
  const inHome = pathWithin(place.home, path);
  if (
    isTemporary(path, place) ||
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
    for (const path of pathsOf(file)) {
      const findings =
        file.change === 'attributes' ? judgeAttributes({ ...file, path }, step) : await judgeWrite(file, path, step);
      if (findings.length > 0) return findings;
    }
  }
  return [];
}
