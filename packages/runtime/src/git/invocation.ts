import { copyVariables } from '../platform/variables.ts';

const colours = ['ui', 'branch', 'diff', 'grep', 'showBranch', 'status'].map((part) => `color.${part}=false`);
const columns = ['ui', 'branch', 'status', 'tag'].map((part) => `column.${part}=never`);

/** Git's defaults for what changes the look of an answer, with paths left unquoted. */
const formatting = [
  ...colours,
  ...columns,
  'blame.date=iso',
  'blame.showEmail=false',
  'branch.sort=refname',
  'core.abbrev=auto',
  'core.quotePath=false',
  'diff.context=3',
  'diff.dstPrefix=b/',
  'diff.interHunkContext=0',
  'diff.mnemonicPrefix=false',
  'diff.noprefix=false',
  'diff.orderFile=/dev/null',
  'diff.relative=false',
  'diff.renames=true',
  'diff.srcPrefix=a/',
  'diff.submodule=short',
  'diff.suppressBlankEmpty=false',
  'format.pretty=medium',
  'grep.column=false',
  'grep.fullName=false',
  'grep.lineNumber=false',
  'grep.patternType=basic',
  'i18n.logOutputEncoding=UTF-8',
  'log.abbrevCommit=false',
  'log.date=default',
  'log.decorate=false',
  'log.follow=false',
  'log.showRoot=true',
  'merge.conflictStyle=merge',
  'status.branch=false',
  'status.relativePaths=true',
  'status.renames=true',
  'status.short=false',
  'status.showStash=false',
  'status.showUntrackedFiles=normal',
  'tag.sort=refname',
];

/** Each of these would start a program that the repository names, or write beside it. */
const sideEffects = [
  'core.fsmonitor=',
  'core.hooksPath=/dev/null',
  'core.splitIndex=false',
  'gc.auto=0',
  'log.showSignature=false',
  'maintenance.auto=false',
];

const settings = [...formatting, ...sideEffects].flatMap((setting) => ['-c', setting]);

/** No setting turns off a diff driver's programs, so the commands that run them get a flag. */
const driverFlags = new Map([
  ...['diff', 'log', 'show'].map((name): [string, string[]] => [name, ['--no-ext-diff', '--no-textconv']]),
  ['blame', ['--no-textconv']],
]);

const takesValue = /^(-[cC]|--(git-dir|work-tree|namespace|config-env))$/;

/** Git's own options, the command, and the command's arguments. */
export function splitArguments(args: readonly string[]): [options: string[], command: string, rest: string[]] {
  let at = 0;
  while (args[at]?.startsWith('-') && at < args.length - 1) at += takesValue.test(args[at]!) ? 2 : 1;
  return [args.slice(0, at), args[at] ?? '', args.slice(at + 1)];
}

/** The caller's own `-c` and flags come later, and so win. */
export function argumentsFor(args: readonly string[]): string[] {
  const [options, command, rest] = splitArguments(args);
  const flags = driverFlags.get(command) ?? [];
  return ['--no-pager', '--no-optional-locks', ...settings, ...options, command, ...flags, ...rest];
}

/** These say where git and its configuration are. A container often sets `safe.directory` through them. */
const kept = /^GIT_(EXEC_PATH|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+))$/i;

/** A host that was started from a git hook passes on variables that would point every call at one worktree. */
export function environmentFor(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const env = copyVariables(process.env);
  for (const name of Object.keys(env)) if (/^GIT_/i.test(name) && !kept.test(name)) delete env[name];
  return Object.assign(env, { LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0' }, extra);
}
