import { relative } from 'node:path';
import { withSlashes } from '@agent-bundle/runtime/paths';
import { looksLikeSecret } from '@agent-bundle/runtime/secrets';
import type { Finding } from '../finding.ts';
import type { Place } from '../place.ts';
import { locate, type Invocation } from '../shell/invocations.ts';
import { readOptions } from '../shell/options.ts';
import { UNKNOWN } from '../shell/words.ts';
import { readGit } from './git.ts';

const names = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Every operand of these is a file to read. Another program's argument counts only if such a file exists. */
const READERS = names('< . source cat tac bat less more head tail nl cut sort strings base64 xxd od hexdump');
const GIT_READERS = names('show cat-file');
/** Like the readers, these may pass on any of a file. A grep is judged by the lines that it would print. */
const WHOLE_READERS = names('sed awk jq yq tar zip');
/** The first operand of these is a pattern or a program. */
const FILTERS = names('grep egrep fgrep rg ag sed awk jq yq');
/** These can name a file without showing what it holds. */
const BLIND = names(`> [ test echo printf ls stat du wc file touch mkdir rm shred chmod chown chgrp tee cd
  basename dirname realpath readlink ssh ssh-add ssh-keygen`);
const BLIND_GIT = names('add check-ignore commit ls-files rm status');
/** Options that hand a program a secret to use, not to print. */
const USES_SECRET = /^--(env-file|kubeconfig|exclude|exclude-dir|ignore)(=|$)/;

/** To `zip`, the words after `-x` are patterns to leave out, and those after `-i` the only ones to take. */
export function splitZip(args: string[]): Record<'own' | 'only' | 'excluded', string[]> {
  const lists: ReturnType<typeof splitZip> = { own: [], only: [], excluded: [] };
  let list = lists.own;
  for (const arg of args) {
    if (/^(-x|--exclude)$/.test(arg)) list = lists.excluded;
    else if (/^(-i|--include)$/.test(arg)) list = lists.only;
    else (list = arg.startsWith('-') ? lists.own : list).push(arg);
  }
  return lists;
}

/** The paths that git reads from history, where a file may be that is no longer on disk. Other operands are revisions. */
function filesInHistory(invocation: Invocation): string[] {
  const { subcommand = '', args } = readGit(invocation);
  if (!GIT_READERS.has(subcommand)) return [];
  const paths = args.includes('--') ? args.slice(args.indexOf('--') + 1) : [];
  return [...paths, ...args.flatMap((arg) => /^(?!-)(?::\d|[^:]*):(.+)/.exec(arg)?.[1] ?? [])];
}

function filesRead(invocation: Invocation): string[] {
  const { program } = invocation;
  if (BLIND.has(program) || BLIND_GIT.has(readGit(invocation).subcommand ?? '')) return [];
  const args = invocation.args.filter((arg, index, all) => {
    const previous = all[index - 1] ?? '';
    return !USES_SECRET.test(arg) && !(USES_SECRET.test(previous) && !previous.includes('='));
  });
  const { operands, has } = readOptions(args, FILTERS.has(program) ? 'e f A B C m g regexp file glob' : '');
  if (FILTERS.has(program)) return operands.slice(has('e', 'f', 'regexp', 'file') ? 0 : 1);
  if (READERS.has(program)) return operands;
  if (program === 'zip') return splitZip(invocation.args).own;
  if (program === 'cp' || program === 'mv') return has('t', 'target-directory') ? operands : operands.slice(0, -1);
  // A path also hides in `if=.env`, `@.env`, `HEAD:.env` and `open('.env')`.
  return args.flatMap((arg) => [arg, ...arg.split(/[=@:'"]/)]).filter((path) => path !== '' && !path.includes('\n'));
}

export function isSecret(path: string): boolean {
  return looksLikeSecret(path) && !path.endsWith('.pub');
}

/** Judges one read by the file's name and by the name of what it links to. */
export function secretFile(path: string, { realPath }: Place): Finding[] {
  const secret = [path, realPath(path) ?? path].some(isSecret);
  const reason = `${path.replaceAll(UNKNOWN, '…')} looks like a file of secrets, which must stay out of the conversation. Read an example file, or ask the user for what you need.`;
  return secret ? [{ decision: 'deny', rule: 'secret', reason }] : [];
}

/** The secret files that a `find` hands to a program. */
export function secretsFound({ found, cwd }: Invocation, place: Place): string[] {
  return found.flatMap(({ folder, mayMatch }) => {
    const root = locate(cwd, folder);
    return place.filesBelow(root, true).filter((path) => isSecret(path) && mayMatch(withSlashes(relative(root, path))));
  });
}

/** Stops a shell command from reading keys, tokens and passwords. */
export function secret(invocation: Invocation, place: Place): Finding[] {
  const { program } = invocation;
  const { cwd } = readGit(invocation);
  const surelyFiles = READERS.has(program) || FILTERS.has(program);
  const editsInPlace = program === 'sed' && readOptions(invocation.args, 'e f').has('i', 'in-place');
  const passesOn = READERS.has(program) || (WHOLE_READERS.has(program) && !editsInPlace);
  return [...new Set(filesRead(invocation))]
    .flatMap((file) => [locate(cwd, file), ...place.glob(file, cwd)])
    .filter((path) => surelyFiles || place.realPath(path))
    .concat(filesInHistory(invocation).map((file) => locate(cwd, file)))
    .concat(passesOn ? secretsFound(invocation, place) : [])
    .flatMap((path) => secretFile(path, place));
}
