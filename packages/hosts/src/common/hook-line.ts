import {
  asidePrefix,
  type Hook,
  type HookAnswer,
  hostPidVariable,
  silenceVariable,
  waiterHostVariable,
} from '@agent-bundle/runtime/host';
import { describeProblem, problems } from '@agent-bundle/runtime/platform';
import type { Command, PluginPlan } from '../host.ts';

/** In a hook's shell, tells the id of the host's process, which also starts the servers. */
export const hostPidAssignment: string = `${hostPidVariable}=$PPID`;

/** For a handler's `env`. Whatever a start-up file prints would void the answer, a deny included. With these, bash reads none. */
export const quietBash: Record<string, string> = { SHLVL: '1', BASH_ENV: '' };

/** For `prepare`, where an update deletes the folder that an open session knows, and leaves the new version beside it. */
export function followUpdate(root: string): string {
  return `[ -d "$${root}" ] || ${root}=$(ls -dt "\${${root}%/*}"/* 2>/dev/null | head -n 1)`;
}

/** What differs by host in the line that starts a hook. None of it may hold a single quote. */
export interface HookStart {
  /** The variable that holds the plugin's folder. */
  root: string;
  /** For a host that sets no such variable, and only pastes the folder in place of this text. */
  placeholder?: string;
  /** For a host that may give the line to `cmd.exe`. */
  mayUseCmd?: boolean;
  /** What else may have gone wrong if the folder cannot be found. */
  advice?: string;
  /** A step of a POSIX shell that comes first. */
  prepare?: string;
  /** `NAME=value`, for the hook's environment under a POSIX shell. */
  assignments?: string[];
  /** Keeps the host's shell alive, to deny the call if the launcher is killed. For a host that would let it go ahead. */
  supervises?: boolean;
  /** What to print for a hook that says nothing, on a host that takes no output for a failure. */
  silence?: string;
  /** The answer of a hook that cannot start, for a host that does not read standard error, or denies on any failure. */
  failure?(text: string): HookAnswer;
}

/**
 * The one `command` that starts a hook. It needs no other field of the handler, because hosts drop those that they
 * do not know, and a shell left without its arguments runs the payload as a script.
 *
 * It has two halves. A POSIX shell reads `\'` as a plain quote and stops at `#`. PowerShell reads all between the two
 * quotes as a string, and runs what follows. `cmd.exe` runs only a first line, whose steps are a comment to the other two.
 */
export function hookLine(hook: Hook, plan: PluginPlan, start: HookStart): string {
  const halves = `echo \\' >/dev/null; ${posixHalf(hook, plan, start)} # ' >$null; ${powerShellHalf(hook, plan, start)}`;
  return start.mayUseCmd ? withCmdLine(cmdSteps(hook, plan, start), halves) : halves;
}

/** `cd .` is harmless and built into all three shells. To `cmd.exe` the `#` only makes it fail, in silence. */
export function withCmdLine(steps: string[], command: string): string {
  return `cd . # 2>nul& ${steps.join('& ')}& rem \n${command}`;
}

/** On most hosts, any code but 2 lets a call go ahead. */
function failureOf({ blocks }: Hook, plan: PluginPlan, { advice, failure }: HookStart, program: string): HookAnswer {
  const cause = `The ${plan.manifest.plugin.name} plugin could not start. It needs ${program}, and its own files.`;
  const fix = [problems['plugin-not-started'][1], advice].filter(Boolean).join(' ');
  const text = describeProblem('plugin-not-started', cause, fix);
  return failure?.(text) ?? { code: blocks ? 2 : 1, stdout: '', stderr: text };
}

/** The variable has no braces, so the shell expands it and the host does not. That keeps any path as plain text. */
function words({ program, flags, file, args }: Command, root: string): string {
  return [program, ...flags, `"$${root}/${file}"`, ...args].join(' ');
}

function posixHalf(hook: Hook, plan: PluginPlan, start: HookStart): string {
  const { root, placeholder, prepare, assignments = [], supervises, silence } = start;
  const command = plan.hookCommand(hook);
  const isNode = command.program === 'node';
  // A stale NODE_OPTIONS would end Node. Bash counts bytes only in the C locale, and starts faster in it.
  const [name, value] = isNode ? ['NODE_OPTIONS', ''] : ['LC_ALL', 'C'];
  const aside = [`${asidePrefix}${name}="\${${name}-}"`, `${name}=${value}`];
  const stays = supervises || isNode || silence !== undefined;
  const run = [
    ...assignments,
    ...(hook.wakes ? [`${waiterHostVariable}=$PPID`] : []),
    ...aside,
    ...(stays ? [] : ['exec']),
    words(command, root),
  ].join(' ');
  const launch = stays
    ? `{ ${silence ? orSilence(run, silence) : run}; case $? in 0) exit 0;; 2) exit 2;; esac; }`
    : run;
  const { code, stdout, stderr } = failureOf(hook, plan, start, command.program);
  const steps = [
    ...(prepare ? [prepare] : []),
    `[ -r "$${root}/${command.file}" ] && command -v ${command.program} >/dev/null && ${launch}`,
    'command -p cat >/dev/null',
    stdout ? `printf %s "${stdout.replace(/["$`\\]/g, '\\$&')}"` : `echo "${stderr}" >&2`,
    `exit ${code}`,
  ];
  // In a quoted here-document, any path stays text.
  const readRoot = placeholder && `IFS= read -r ${root} <<\\END_OF_PLUGIN_ROOT\n${placeholder}\nEND_OF_PLUGIN_ROOT\n`;
  return (readRoot ?? '') + steps.join('; ');
}

/** Ends with the code of `run`, and prints its output only if that is 0. */
function orSilence(run: string, silence: string): string {
  return `ab_said=$(${run}) && { [ -n "$ab_said" ] || ab_said=${JSON.stringify(silence)}; printf %s "$ab_said"; }`;
}

/**
 * For version 5.1, which has no `||`. PowerShell passes a program's code on only when told to, and leaves it as it was
 * if the program is missing.
 */
function powerShellHalf(hook: Hook, plan: PluginPlan, start: HookStart): string {
  const { root, placeholder, silence } = start;
  const run = words(plan.clientCommand(hook), `env:${root}`);
  const { code, stdout, stderr } = failureOf(hook, plan, start, 'node');
  return [
    ...(placeholder ? [`$env:${root}='${placeholder}'`] : []),
    `$env:${asidePrefix}NODE_OPTIONS=$env:NODE_OPTIONS; $env:NODE_OPTIONS=$null`,
    // If PowerShell caught the client's output, the worker would inherit the host's own pipe, and the host would wait.
    ...(silence ? [`$env:${silenceVariable}='${silence}'`] : []),
    // Inside a script block, a plain assignment would hide the code that the client leaves.
    '$global:LASTEXITCODE=1',
    run,
    'if ($LASTEXITCODE -in 0,2) { exit $LASTEXITCODE }',
    stdout ? `'${stdout}'` : `[Console]::Error.WriteLine('${stderr}')`,
    `exit ${code}`,
  ].join('; ');
}

/** Hosts escape a quote in ways that `cmd.exe` does not undo. So no path is written here, and Node reads the variable. */
function cmdSteps(hook: Hook, plan: PluginPlan, start: HookStart): string[] {
  const { root, placeholder } = start;
  const { file, args } = plan.clientCommand(hook);
  const { code, stderr } = failureOf(hook, plan, start, 'node');
  return [
    ...(placeholder ? [`set "${root}=${placeholder}"`] : []),
    // Otherwise a `node.exe` of the guarded repository would run.
    'set NoDefaultCurrentDirectoryInExePath=1',
    `node.exe -e require(process.env.${root}+'/${file}') client ${args.join(' ')} && exit 0`,
    '(if errorlevel 2 if not errorlevel 3 exit 2)',
    ...cmdRefusal(stderr, code),
  ];
}

/** Steps of `cmd.exe` that print a text and end. It loses each character that could be read as code. */
export function cmdRefusal(text: string, code: number): string[] {
  return [`echo ${text.replace(/[^\w .,:;/~-]/g, '')} 1>&2`, `exit ${code}`];
}
