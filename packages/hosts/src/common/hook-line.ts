import { asidePrefix, type Hook, type HookAnswer, hostPidVariable } from '@agent-bundle/runtime/host';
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
  /** What else may have gone wrong if the folder cannot be found. */
  advice?: string;
  /** A step of the host's shell that comes first. */
  prepare?: string;
  /** `NAME=value`, for the hook's environment. */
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
 * quotes as a string, and runs what follows.
 */
export function hookLine(hook: Hook, plan: PluginPlan, start: HookStart): string {
  return `echo \\' >/dev/null; ${posixHalf(hook, plan, start)} # ' >$null; ${powerShellHalf(hook, plan, start)}`;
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
  const { root, prepare, assignments = [], supervises, silence } = start;
  const command = plan.hookCommand(hook);
  const isNode = command.program === 'node';
  // A stale NODE_OPTIONS would end Node. Bash counts bytes only in the C locale, and starts faster in it.
  const [name, value] = isNode ? ['NODE_OPTIONS', ''] : ['LC_ALL', 'C'];
  const aside = [`${asidePrefix}${name}="\${${name}-}"`, `${name}=${value}`];
  const stays = supervises || isNode || silence !== undefined;
  const run = [...assignments, ...aside, ...(stays ? [] : ['exec']), words(command, root)].join(' ');
  const launch = stays
    ? `{ ${silence ? orSilence(run, silence) : run}; case $? in 0) exit 0;; 2) exit 2;; esac; }`
    : run;
  const { code, stdout, stderr } = failureOf(hook, plan, start, command.program);
  return [
    ...(prepare ? [prepare] : []),
    `[ -r "$${root}/${command.file}" ] && command -v ${command.program} >/dev/null && ${launch}`,
    'command -p cat >/dev/null',
    stdout ? `printf %s "${stdout.replace(/["$`\\]/g, '\\$&')}"` : `echo "${stderr}" >&2`,
    `exit ${code}`,
  ].join('; ');
}

/** Ends with the code of `run`, and prints its output only if that is 0. */
function orSilence(run: string, silence: string): string {
  return `ab_said=$(${run}) && { [ -n "$ab_said" ] || ab_said=${JSON.stringify(silence)}; printf %s "$ab_said"; }`;
}

/** PowerShell passes a program's code on only when told to, and leaves it as it was if the program is missing. */
function powerShellHalf(hook: Hook, plan: PluginPlan, start: HookStart): string {
  const { root, silence } = start;
  const run = words(plan.clientCommand(hook), `env:${root}`);
  const answer = silence ? `$said = ${run}; if ($said -or $LASTEXITCODE) { $said } else { '${silence}' }` : run;
  return `$LASTEXITCODE=${failureOf(hook, plan, start, 'node').code}; ${answer}; exit $LASTEXITCODE`;
}
