import { readOptions } from './options.ts';
import { UNKNOWN } from './words.ts';

/** What a program runs in turn: another program, or shell source. */
export type Inner = { argv: string[]; chdir?: string } | { source: string; parameters?: string[] };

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

/** The options that come before the wrapped command, which has options of its own. */
function split(args: string[], valued: string): { own: ReturnType<typeof readOptions>; rest: string[] } {
  const { rest } = readOptions(args, valued);
  return { own: readOptions(args.slice(0, args.length - rest.length), valued), rest };
}

function prefixed(program: string, args: string[], valued: string): Inner[] {
  const { own, rest } = split(args, valued);
  if (program === 'command' && own.has('v', 'V')) return [];
  if (program === 'env' && own.has('S', 'split-string')) {
    return [{ source: [own.value('S', 'split-string'), ...rest].join(' ') }];
  }
  const start = program === 'timeout' ? 1 : rest.findIndex((arg) => !/^(\w+=|-$)/.test(arg));
  return start === -1 ? [] : [{ argv: rest.slice(start), chdir: own.value(program === 'env' ? 'C' : 'D', 'chdir') }];
}

function shell(args: string[], stdin: string | undefined): Inner[] {
  const { own, rest } = split(args, 'o O rcfile init-file');
  const [first, ...parameters] = rest;
  if (own.has('c')) return [{ source: first ?? '', parameters }];
  const readsStdin = first === undefined || first === '-' || own.has('s');
  return readsStdin && stdin !== undefined ? [{ source: stdin }] : [];
}

function xargs(args: string[], stdin = UNKNOWN): Inner[] {
  const { own, rest } = split(args, 'a d E I L n P s arg-file delimiter max-args max-procs');
  const items = stdin.split(/\s+/).filter(Boolean);
  const placeholder = own.value('I') ?? (own.has('i', 'replace') ? '{}' : undefined);
  if (!placeholder) return [{ argv: [...rest, ...items] }];
  return items.map((item) => ({ argv: rest.map((arg) => arg.split(placeholder).join(item)) }));
}

/** Stand-ins for what a `find` matches: everything where it has no test, and else one entry of each folder. */
export function foundBy(args: string[]): string[] {
  const words = args.filter((arg) => !/^-[HLP]$/.test(arg));
  const end = words.findIndex((arg) => /^[-(!]/.test(arg));
  const folders = end === -1 ? words : words.slice(0, end);
  const action = words.findIndex((arg) => /^-(delete|exec|execdir)$/.test(arg));
  const tests = action === -1 ? words : words.slice(0, action);
  const named = tests.find(
    (_, index) => /^-i?name$/.test(tests[index - 1] ?? '') && !/^(!|-not)$/.test(tests[index - 2] ?? ''),
  );
  const narrowed = tests.some((arg) => /^-(i?(name|path|regex)|empty|newer|size|[acm](time|min))$/.test(arg));
  return (folders.length > 0 ? folders : ['.']).map((folder) => `${folder}/${named ?? (narrowed ? 'match' : '*')}`);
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
  if (program === 'eval') return [{ source: args.join(' ') }];
  if (program === 'trap') return [{ source: args[0] ?? '' }];
  if (program === 'watch') return [{ source: readOptions(args, 'n interval').rest.join(' ') }];
  if (program === 'su') return [{ source: readOptions(args, 'c command').value('c', 'command') ?? '' }];
  if (program === 'xargs') return xargs(args, stdin);
  if (program === 'find') return find(args);
  return undefined;
}
