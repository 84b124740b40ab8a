import { basename, join, relative } from 'node:path';
import { withSlashes } from '@agent-bundle/runtime/paths';
import { isKnown, type ShellCommand, UNKNOWN } from '@agent-bundle/runtime/shell';
import { deny, type Finding } from '../finding.ts';
import { isSecret } from '../kinds.ts';
import type { Step } from '../line.ts';
import type { Place } from '../place.ts';
import { pathsOf } from '../targets.ts';
import { GREPS, isHandedOver, printsNothing, setsVariables } from './secret-use.ts';

/** A copy that is named like a secret is guarded like one. */
function staysSecret({ program, files, args }: ShellCommand, path: string, place: Place): boolean {
  if (!/^(cp|mv)$/.test(program) || !isKnown(args.at(-1) ?? '')) return false;
  const isIntoFolder = files.some((file) => file.op === 'write' && place.kindOf(file.path) === 'folder');
  const copies = files.filter(
    (file) => file.op === 'write' && (file.isGuess ? isIntoFolder : place.kindOf(file.path) !== 'folder'),
  );
  return (
    place.kindOf(path) === 'file' &&
    copies.every(
      (copy) =>
        isSecret(copy.path) && !place.temporary.some((folder) => copy.path === join(folder, basename(copy.path))),
    )
  );
}

/** Judges one read by the file's name and by the name of what it links to. */
export function secretFile(path: string, { realPath }: Place): Finding[] {
  if (![path, realPath(path) ?? path].some(isSecret)) return [];
  return deny(
    'secret',
    `${path} looks like a file of secrets, which must stay out of the conversation. Read an example file, or ask the user for what you need.`,
  );
}

/** The secret files that a `find` hands to a program. */
export async function secretsFound({ files }: ShellCommand, place: Place): Promise<string[]> {
  const found = files.map(async ({ path: root, picks, op }) => {
    const paths = picks && op === 'read' ? await place.filesBelow(root, true) : [];
    return paths.filter((path) => isSecret(path) && picks!(withSlashes(relative(root, path)), 'file'));
  });
  return (await Promise.all(found)).flat();
}

/** `source .env` prints nothing, but `env` after it does. */
function printsLoaded({ command: { program, args }, earlier, place }: Step): Finding[] {
  const printsAll = /^(env|printenv|set|export|declare)$/.test(program) && args.every((arg) => /^-[px]$/.test(arg));
  // The reader gives a number, such as `$?`, as a zero and an unknown rest.
  const hasValue = args.some((arg) => !isKnown(arg.replaceAll(`0${UNKNOWN}`, '')));
  const printsOne =
    program === 'printenv' ||
    (/^(echo|printf)$/.test(program) && hasValue) ||
    (program === UNKNOWN && args.length === 0);
  if (!printsAll && !printsOne) return [];
  const loaded = earlier.filter(setsVariables);
  return loaded.flatMap(({ files }) => files).flatMap(({ path }) => secretFile(path, place));
}

/** Stops a shell command from showing keys, tokens and passwords. */
export async function secret(step: Step): Promise<Finding[]> {
  const { command, place } = step;
  const reads = command.files.filter(({ op }) => op === 'read');
  if (reads.length === 0 || printsNothing(command)) return printsLoaded(step);
  const named = reads
    // To an unknown program, `.*` is more likely a regular expression.
    .filter((file) => !file.picks && !(file.isGuess && (isHandedOver(file, command) || basename(file.path) === '.*')))
    .flatMap((file) =>
      pathsOf(file).filter(
        (path) =>
          !file.isGuess ||
          place.kindOf(path) ||
          (path.startsWith(place.home) && isSecret(relative(place.home, path)) && !path.startsWith(command.cwd)),
      ),
    );
  // A grep is judged by the lines that it would print.
  const passesOn = !GREPS.test(command.program) && reads.some(({ picks, isGuess }) => picks && !isGuess);
  const found = passesOn ? await secretsFound(command, place) : [];
  return [...named, ...found].flatMap((path) =>
    secretFile(path, place).filter(() => !staysSecret(command, path, place)),
  );
}
