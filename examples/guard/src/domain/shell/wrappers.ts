import { foundBy } from './find.ts';
import { readOptions, splitOptions } from './options.ts';
import { UNKNOWN } from './words.ts';

/** What a program runs in turn: another program, or shell source. */
export type Inner =
  { argv: string[]; chdir?: string } | { source: string; parameters?: string[]; isPowerShell?: boolean };

/** Programs that run their operands, each with its options that take a value. */
const PREFIXES = new Map([
  ['builtin', ''],
  ['busybox', ''],
  ['command', ''],
  ['doas', 'u C'],
  ['env', 'u C S unset chdir split-string'],
  ['exec', 'a'],
  ['ionice', 'c n'],
  ['nice', 'n adjustment'],
  ['nohup', ''],
  ['setsid', ''],
  ['stdbuf', 'i o e'],
  ['sudo', 'u g h p r t C D R T U user group host prompt chdir'],
  ['time', 'f o format output'],
  ['timeout', 's k signal kill-after'],
]);

const SHELLS = new Set(['sh', 'bash', 'dash', 'zsh', 'ksh', 'ash']);

function prefixed(program: string, args: string[], valued: string): Inner[] {
  const { own, rest } = splitOptions(args, valued);
  if (program === 'command' && own.has('v', 'V')) return [];
  if (program === 'env' && own.has('S', 'split-string')) {
    return [{ source: [own.value('S', 'split-string'), ...rest].join(' ') }];
  }
  const start = program === 'timeout' ? 1 : rest.findIndex((arg) => !/^(\w+=|-$)/.test(arg));
  return start === -1 ? [] : [{ argv: rest.slice(start), chdir: own.value(program === 'env' ? 'C' : 'D', 'chdir') }];
}

function shell(args: string[], stdin: string | undefined): Inner[] {
  const { own, rest } = splitOptions(args, 'o O rcfile init-file');
  const [first, ...parameters] = rest;
  if (own.has('c')) return [{ source: first ?? '', parameters }];
  const readsStdin = first === undefined || first === '-' || own.has('s');
  return readsStdin && stdin !== undefined ? [{ source: stdin }] : [];
}

/** All that follows `-Command`, or cmd's `/c`. Git Bash needs that written as `//c`. */
function windowsShell(args: string[]): Inner[] | undefined {
  const start = args.findIndex((arg) => /^(-c|-com\w*|\/\/?[ck])$/i.test(arg));
  if (start !== -1) return [{ source: args.slice(start + 1).join(' '), isPowerShell: true }];
  return args.some((arg) => /^-e(c|n\w*)?$/i.test(arg)) ? [{ source: UNKNOWN }] : undefined;
}

function xargs(args: string[], stdin = UNKNOWN): Inner[] {
  const { own, rest } = splitOptions(args, 'a d E I L n P s arg-file delimiter max-args max-procs');
  const items = stdin.split(/\s+/).filter(Boolean);
  const placeholder = own.value('I') ?? (own.has('i', 'replace') ? '{}' : undefined);
  if (!placeholder) return [{ argv: [...rest, ...items] }];
  return items.map((item) => ({ argv: rest.map((arg) => arg.split(placeholder).join(item)) }));
}

function find(args: string[]): Inner[] {
  return args.flatMap((arg, index) => {
    if (arg === '-delete') return [{ argv: ['rm', '-r', ...foundBy(args)] }];
    if (arg !== '-exec' && arg !== '-execdir') return [];
    const end = args.findIndex((word, at) => at > index && (word === ';' || word === '+'));
    const argv = args.slice(index + 1, end === -1 ? undefined : end);
    return foundBy(args).map((path) => ({ argv: argv.map((word) => word.split('{}').join(path)) }));
  });
}

/** What a program would run, or undefined if it is no wrapper. */
export function unwrap(program: string, args: string[], stdin: string | undefined): Inner[] | undefined {
  const valued = PREFIXES.get(program);
  if (valued !== undefined) return prefixed(program, args, valued);
  if (SHELLS.has(program)) return shell(args, stdin);
  if (['pwsh', 'powershell', 'cmd'].includes(program)) return windowsShell(args);
  if (program === 'eval') return [{ source: args.join(' ') }];
  if (program === 'trap') return [{ source: args[0] ?? '' }];
  if (program === 'watch') return [{ source: readOptions(args, 'n interval').rest.join(' ') }];
  if (program === 'su') return [{ source: readOptions(args, 'c command').value('c', 'command') ?? '' }];
  if (program === 'xargs') return xargs(args, stdin);
  if (program === 'find') return find(args);
  return undefined;
}
