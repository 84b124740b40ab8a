import { type ChildProcess, spawn } from 'node:child_process';
import { ownGroup } from '@agent-bundle/runtime/platform';
import type { Launch } from './launch.ts';

/*
 * Node takes 2 ms to start a shell. So once a hook has run, the shell for its next run is started, and waits for an
 * empty line ahead of the payload. If its input ends first, as when this process does, it runs nothing.
 */

const waiting = new Map<string, { child: ChildProcess; timer: NodeJS.Timeout }>();
const maxWaiting = 32;
const idleMs = 5 * 60_000;
/** Lets the answer go out first. */
const pauseMs = 3;

/** It waits outside the directory, which may be replaced meanwhile. */
const prelude = 'read -r _ || exit; cd "$CLAUDE_PROJECT_DIR" || exit 1; unset OLDPWD; ';

/** A shell that is now running this hook, if one was waiting. */
export function takeStandby(launch: Launch): ChildProcess | undefined {
  const child = remove(JSON.stringify(launch));
  child?.stdin!.write('\n');
  return child;
}

export function prepareStandby(launch: Launch): void {
  if (process.platform !== 'win32') setTimeout(start, pauseMs, launch);
}

function start(launch: Launch): void {
  const key = JSON.stringify(launch);
  if (waiting.has(key)) return;
  if (waiting.size >= maxWaiting) dismiss(waiting.keys().next().value!);
  const { argv, env } = launch;
  const words =
    argv[0] === '/bin/sh' && argv[1] === '-c'
      ? [prelude + argv[2], ...argv.slice(3)]
      : [`${prelude}exec "$@"`, 'sh', ...argv];
  const child = spawn('/bin/sh', ['-c', ...words], { cwd: '/', env, ...ownGroup() }).on('error', () => {});
  if (child.pid === undefined) return;
  child.stdin.on('error', () => {});
  child.on('exit', () => waiting.get(key)?.child === child && remove(key));
  waiting.set(key, { child, timer: setTimeout(dismiss, idleMs, key) });
}

function dismiss(key: string): void {
  remove(key)?.stdin!.end();
}

function remove(key: string): ChildProcess | undefined {
  const { child, timer } = waiting.get(key) ?? {};
  clearTimeout(timer);
  waiting.delete(key);
  return child;
}
