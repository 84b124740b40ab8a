import { basename, join, relative } from 'node:path';
import { withSlashes } from '@agent-bundle/runtime/paths';
import { isKnown, readOptions, type ShellCommand, type ShellFile } from '@agent-bundle/runtime/shell';
import { deny, type Finding } from '../finding.ts';
import { isSecret } from '../kinds.ts';
import type { Step } from '../line.ts';
import type { Place } from '../place.ts';
import { pathsOf } from '../targets.ts';

export const GREPS = /^([ef]?grep|rg)$/;
/** These open a file and print nothing of it. */
const SILENT = /^(\.|source|wc|cmp|(md5|sha\d*|ck)sum|ssh|ssh-add|ssh-keygen|ssh-copy-id|direnv|dotenvx)$/;
/** Options that hand a program a secret to use, not to print. */
const USES_SECRET =
  /^(--?(env-file|kubeconfig|exclude|exclude-dir|ignore|var-file|cacert|cert|key|keyout|private-key|key-file)|-i)(=|$)/;

function printsNothing({ program, args, via }: ShellCommand): boolean {
  if (SILENT.test(program)) return true;
  // As in `export $(cat .env)`.
  if (via.includes('export')) return true;
  if (program === 'cut') return /^-d ?= -f ?1\b(?![-,])/.test(args.join(' '));
  return (
    GREPS.test(program) &&
    readOptions(args, 'e f m A B C').has('q', 'c', 'l', 'L', 'quiet', 'silent', 'count', 'files-with-matches')
  );
}

function isHandedOver({ path }: ShellFile, { args }: ShellCommand): boolean {
  const uses = args.flatMap((arg, index) =>
    arg.endsWith(basename(path)) ? [USES_SECRET.test(arg) ? arg : (args[index - 1] ?? '')] : [],
  );
  return uses.length > 0 && uses.every((option) => USES_SECRET.test(option));
}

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
  const printsOne = program === 'printenv' || (/^(echo|printf)$/.test(program) && !args.every(isKnown));
  if (!printsAll && !printsOne) return [];
  const loaded = earlier.filter((each) => /^(\.|source)$/.test(each.program) || each.via.includes('export'));
  return loaded.flatMap(({ files }) => files).flatMap(({ path }) => secretFile(path, place));
}

/** Stops a shell command from showing keys, tokens and passwords. */
export async function secret(step: Step): Promise<Finding[]> {
  const { command, place } = step;
  const reads = command.files.filter(({ op }) => op === 'read');
  if (reads.length === 0 || printsNothing(command)) return printsLoaded(step);
  const named = reads
    .filter((file) => !file.picks && !(file.isGuess && isHandedOver(file, command)))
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
