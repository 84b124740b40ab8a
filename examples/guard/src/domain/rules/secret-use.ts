// Ways to use a secret file that print nothing of its values.
import { basename } from 'node:path';
import { readOptions, type ShellCommand, type ShellFile } from '@agent-bundle/runtime/shell';

export const GREPS = /^([ef]?grep|rg)$/;
const SILENT = /^(wc|cmp|(md5|sha\d*|ck)sum)$/;
const LOADS = /^(\.|source|ssh|ssh-add|ssh-keygen|ssh-copy-id|direnv|dotenvx|code|cursor)$/;
const FILTERS = /^(cat|sort|uniq|head|tail|tr|cut|[ef]?grep)$/;
/** Options that hand a program a secret to use, not to print. */
const USES_SECRET =
  /^(--?([\w-]*env-file|kubeconfig|exclude|exclude-dir|ignore|var-file|cacert|cert|key|keyout|private-key|key-file)|-i)(=|$)/;

/** Of lines such as `NAME=value`, it prints the names. */
function printsOnlyNames({ program, args }: ShellCommand): boolean {
  if (!/^(cut|sed|rg)$|(awk|grep)$/.test(program)) return false;
  const { has, value, operands } = readOptions(args, program === 'cut' ? 'd f' : 'e F');
  const script = value('e') ?? operands[0] ?? '';
  if (program === 'cut') return value('d') === '=' && value('f') === '1' && !has('complement');
  if (program.endsWith('awk')) return value('F') === '=' && /^(\/[^/]*\/)?\s*\{\s*print \$1\s*\}$/.test(script);
  if (program === 'sed') return /^s(.)=\.[*+]\$?\1[^&\\]*\1[gp]?$/.test(script);
  return GREPS.test(program) && has('o', 'only-matching') && /^\^(\[[\w-]+\]|\[\^#?=#?\]|\\w|\\?[*+])+=?$/.test(script);
}

function hidesInput(command: ShellCommand, isEnvFile: boolean): boolean {
  const { program, args, stdout } = command;
  if (SILENT.test(program) || (isEnvFile && printsOnlyNames(command))) return true;
  const isQuiet = (): boolean =>
    readOptions(args, 'e f m A B C').has('q', 'c', 'l', 'L', 'quiet', 'silent', 'count', 'files-with-matches');
  if (GREPS.test(program) && isQuiet()) return true;
  if (!FILTERS.test(program) || stdout === undefined) return false;
  if (typeof stdout === 'string') return /[\\/]dev[\\/]null$/.test(stdout);
  // What has rewritten the lines may have put a value where the name was.
  return hidesInput(stdout, isEnvFile && !/^(tr|cut)$/.test(program) && !args.some((arg) => /^-\w*o/.test(arg)));
}

/** As in `export $(cat .env)` and `env $(cat .env) npm start`. */
export function setsVariables({ program, via, isSubstituted }: ShellCommand): boolean {
  return /^(\.|source)$/.test(program) || (isSubstituted && /^(export|env)$/.test(via.at(-1)!));
}

export function printsNothing(command: ShellCommand): boolean {
  const { program, args, files } = command;
  if (LOADS.test(program) || setsVariables(command) || (program === 'gh' && args[0] === 'secret')) return true;
  const isEnvFile = files.every(({ op, path }) => op !== 'read' || /(^|\.)env(\.|$)/.test(basename(path)));
  return hidesInput(command, isEnvFile);
}

export function isHandedOver({ path }: ShellFile, { args }: ShellCommand): boolean {
  const uses = args.flatMap((arg, index) =>
    arg.endsWith(basename(path)) ? [USES_SECRET.test(arg) ? arg : (args[index - 1] ?? '')] : [],
  );
  return uses.length > 0 && uses.every((option) => USES_SECRET.test(option));
}
