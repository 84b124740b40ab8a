import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Writable } from 'node:stream';
import { endGroup, killGroup, ownGroup, spawnProgram } from '@agent-bundle/runtime/platform';
import { onExit } from 'signal-exit';

export interface CommandResult {
  /** `null` if a signal ended the command. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunningCommand {
  /** Also the id of the command's process group. */
  pid: number;
  /** What it has printed so far. */
  output: { stdout: string; stderr: string };
  /** Its standard input, while `until` keeps that open. */
  input: Writable;
  /** Kills the group, and makes `done` reject with this reason. */
  abort(reason: unknown): void;
  done: Promise<CommandResult>;
}

interface CommandOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  input: string | Uint8Array;
  timeout: number;
  /** Keeps its input open until its output satisfies this. */
  until?: (stdout: string) => boolean;
}

const runningGroups = new Set<number>();
let isExitWatched = false;

/** Ctrl+C does not reach a group of its own, so this process passes its end on. */
function endWithProcess(child: ChildProcess): void {
  const { pid } = child;
  if (!pid) return;
  if (!isExitWatched) onExit(() => runningGroups.forEach((group) => killGroup(group, 'SIGTERM')));
  isExitWatched = true;
  runningGroups.add(pid);
  child.once('exit', () => runningGroups.delete(pid));
}

/** Starts a command in a process group of its own, which ends with the command or with this process. */
export function startCommand(argv: string[], { cwd, env, input, timeout, until }: CommandOptions): RunningCommand {
  const [program = '', ...args] = argv;
  const child = spawnProgram(program, args, { cwd, env, ...ownGroup() });
  endWithProcess(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  // A command is free to exit without reading its input.
  child.stdin.on('error', () => {}).write(input);
  if (until) child.stdout.on('data', () => until(output.stdout) && child.stdin.end());
  else child.stdin.end();

  const aborted = new AbortController();
  const end = (): void => endGroup(child);
  child.once('exit', end);
  function abort(reason: unknown): void {
    aborted.abort(reason);
    if (child.exitCode === null && child.signalCode === null) end();
    child.stdout.destroy();
    child.stderr.destroy();
  }
  const timer = setTimeout(() => {
    abort(new Error(`${argv.join(' ')} did not end in ${timeout} ms. It printed:\n${output.stderr}${output.stdout}`));
  }, timeout);

  const done = once(child, 'close')
    .finally(() => clearTimeout(timer))
    .then(([code]) => {
      aborted.signal.throwIfAborted();
      return { code: code as number | null, ...output };
    });
  return { pid: child.pid ?? Number.NaN, input: child.stdin, output, abort, done };
}
