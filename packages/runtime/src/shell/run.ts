// From the expanded words of one simple command to the programs that would start.
import { basename } from 'node:path';
import { pathWithin, programName } from '../platform/paths/index.ts';
import { runBuiltin } from './builtins.ts';
import { filesOf } from './files.ts';
import { selectionsOf } from './find.ts';
import { readGit } from './git.ts';
import { oneLiner } from './languages/interpreters.ts';
import { predictOutput } from './output.ts';
import { toUnixCommand } from './powershell.ts';
import { assign, changeDirectory, childOf, cwdOf, valueOf } from './scope.ts';
import { charactersPerStep, type Context, maxDepth, PastLimit } from './session.ts';
import type { Inner, ShellCommand, ShellFile } from './types.ts';
import { isKnown, locate, UNKNOWN } from './unknown.ts';
import { PIPE } from './words.ts';
import { shells, unwrap } from './wrappers.ts';

/** Reads source in the context's own shell, or in a new one. Each returns what it prints. */
export interface Walker {
  inline(source: string, context: Context): string;
  shell(source: string, context: Context): string;
}

/** These run their command in the shell itself. */
const inPlace = /^(eval|source|\.|command|builtin|time|invoke-expression)$/;
const onlyUnknown = new RegExp(`^[\\s'"]*${UNKNOWN}[\\s'"${UNKNOWN}]*$`);

function variablesSet({ scope, session }: Context): Record<string, string> {
  const env: Record<string, string> = {};
  session.spend(scope.variables.size / 8);
  for (const [name, variable] of scope.variables)
    if (session.given.get(name) !== variable && /^(?!(OLD)?PWD$)[a-z_]/i.test(name))
      env[name] = variable.items[0] ?? '';
  return env;
}

export function placeFile(file: ShellFile, cwd: string, { session, missing }: Context): ShellFile {
  const selection = session.selections.get(file.path);
  const path = locate(cwd, selection?.folder ?? file.path);
  // `link/` is the folder that a link leads to, and `link` the link itself.
  const slash = /[^/]\/\.?$/.test(selection?.folder ?? file.path) && !/[\\/]$/.test(path) ? '/' : '';
  return {
    ...file,
    path: path + slash,
    ...(file.change === 'replace' && missing.includes(path) && { change: 'none' }),
    ...(selection && { picks: selection.picks }),
    ...(file.movedTo !== undefined && { movedTo: locate(cwd, file.movedTo) }),
  };
}

export function record(program: string, args: string[], context: Context, more?: Partial<ShellCommand>): ShellCommand {
  const { session, scope, stdin, via, isSubstituted, needs, isRemote } = context;
  const cwd = more?.cwd ?? cwdOf(scope);
  const files = filesOf(program, args, stdin).flatMap((file) =>
    file.path.startsWith(PIPE) ? [] : placeFile(file, cwd, context),
  );
  const command = {
    program,
    args,
    cwd,
    files,
    env: variablesSet(context),
    stdin,
    via,
    isSubstituted,
    needs,
    isRemote,
    ...more,
  };
  session.commands.push(command);
  return command;
}

function runInner(
  inner: Inner,
  program: string,
  owner: ShellCommand | undefined,
  outer: Context,
  walker: Walker,
): string {
  const { session } = outer;
  const isLanguage = owner !== undefined && inner.takesStdin;
  // Other languages say `~` where they mean the home folder, and so does the reader of their code.
  const withHome = (path: string): string =>
    isLanguage ? path.replace(/^~(?=\/|$)/, () => valueOf(outer.scope, 'HOME') ?? UNKNOWN) : path;
  if ('file' in inner) {
    owner?.files.push(placeFile({ ...inner.file, path: withHome(inner.file.path) }, owner.cwd, outer));
    return '';
  }
  if ('isHidden' in inner || ('source' in inner && onlyUnknown.test(inner.source))) {
    session.gaps.push({ kind: 'script', program, reason: `${program} runs a script that is not in the command` });
    return UNKNOWN;
  }
  session.spend(outer.scope.variables.size / 8 + outer.scope.functions.size / 8);
  const scope = inPlace.test(program) ? outer.scope : childOf(outer.scope);
  if (inner.isRemote) for (const name of ['PWD', 'HOME']) assign(scope, name, UNKNOWN);
  if (inner.chdir) changeDirectory(scope, withHome(inner.chdir));
  for (const [name, value] of Object.entries(inner.env ?? {})) if (value !== undefined) assign(scope, name, value);
  const context: Context = {
    ...outer,
    scope,
    via: [...outer.via, program],
    isSubstituted: false,
    isRemote: outer.isRemote || Boolean(inner.isRemote),
    stdin: inner.takesStdin ? undefined : outer.stdin,
  };
  if ('argv' in inner) return run(inner.argv.map(withHome), context, walker);
  if (inner.parameters) {
    assign(scope, '0', inner.parameters[0] ?? program);
    scope.variables.set('@', { items: inner.parameters.slice(1) });
  }
  return walker[scope === outer.scope ? 'inline' : 'shell'](inner.source, {
    ...context,
    isPowerShell: Boolean(inner.isPowerShell),
  });
}

/** A script that the line itself has written, and now runs. */
function writtenScript(path: string, program: string, args: string[], { session, scope }: Context): Inner[] {
  const runsOperand = shells.test(program) || program === '.' || program === 'source';
  const parameters = runsOperand ? args.slice(args.findIndex((arg) => !arg.startsWith('-'))) : [path, ...args];
  const source = session.written.get(locate(cwdOf(scope), parameters[0] ?? ''));
  const code = runsOperand ? undefined : session.written.get(locate(cwdOf(scope), args[0] ?? ''));
  const effects = code === undefined ? undefined : oneLiner(program, ['-', ...args.slice(1)], code);
  if (effects) return effects;
  return source !== undefined && (runsOperand || path.includes('/')) ? [{ source, parameters }] : [];
}

/** Remembers where the shell stays if a `cd` fails. A folder that an earlier command names may have been made by it. */
function noteFailingMove(from: string, { session, scope, isRemote }: Context): void {
  const to = cwdOf(scope);
  if (!session.isFolder || isRemote || !isKnown(to) || to.includes('XXX') || session.isFolder(to)) return;
  session.spend(session.commands.length / 8);
  const mayExist = session.commands.some(
    ({ program, args }) => program !== 'cd' && args.some((arg) => arg.includes(basename(to))),
  );
  if (!mayExist) scope.stayed = from;
}

/** Returns what the command prints, as far as that is known. */
export function run(argv: string[], context: Context, walker: Walker): string {
  const { session, scope, stdin } = context;
  session.spend(argv.reduce((sum, arg) => sum + 1 + arg.length / (arg.startsWith('-') ? 2 : charactersPerStep), 0));
  if (context.via.length > maxDepth) throw new PastLimit();
  const [name = '', ...given] = argv;
  // A cmdlet's full name means the same wherever it stands, but `type` and `rm` do not.
  const [path, ...args] = ((context.isPowerShell || name.includes('-')) && toUnixCommand(name, given, stdin)) || argv;
  if (!path) return '';
  // The file systems of macOS and Windows find `RM` too.
  const program = programName(path).toLowerCase();
  if (/^git-(reset|clean|checkout|restore|push|branch|stash|filter-repo)$/.test(program))
    return run(['git', program.slice('git-'.length), ...args], context, walker);
  if (program === 'find') for (const entry of selectionsOf(args)) session.selections.set(...entry);

  let inners: Inner[];
  let command: ShellCommand | undefined;
  if (program === 'git') {
    const call = readGit(args, cwdOf(scope), variablesSet(context), session.gitAliases);
    inners = call.inners;
    if (!call.isAlias) command = record(program, call.args, context, { cwd: call.cwd, env: call.env });
  } else {
    // `"$SHELL" -c …` names no program, but shows what kind it is.
    const isSomeShell = !isKnown(program) && /^-[eilux]*c$/.test(args[0] ?? '');
    const unwrapped = unwrap(isSomeShell ? 'sh' : program, args, stdin);
    inners = [...unwrapped.inners, ...(session.written.size > 0 ? writtenScript(path, program, args, context) : [])];
    if (!unwrapped.isOnlyWrapper) command = record(program, args, context);
    runBuiltin(program, args, scope, stdin);
    if (program === 'cd' || program === 'pushd') noteFailingMove(command!.cwd, context);
    if (program === 'tee' && stdin) for (const file of command!.files) session.written.set(file.path, stdin);
  }
  const outputs = inners.map((inner) => runInner(inner, program, command, context, walker));
  if (!command) return outputs.join('\n');
  const { gitRoot } = session;
  if (program === 'git' && gitRoot && command.args.join(' ') === 'rev-parse --show-toplevel')
    return pathWithin(gitRoot, command.cwd) === undefined ? UNKNOWN : gitRoot;
  const known =
    program === 'cat' && command.files.length === 1 ? session.written.get(command.files[0]!.path) : undefined;
  return known ?? predictOutput(program, args, scope, stdin);
}
