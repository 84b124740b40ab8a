import { type ChildProcess, spawn, type SpawnOptions, spawnSync } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { kill } from './processes.ts';
import { systemProgram } from './programs.ts';

/*
 * A group is a process and all that it has started. Windows has no such thing to signal. There `taskkill` walks down
 * from the first process, which must still be running: once it has exited, its id may be anyone's.
 */

/**
 * The options that start a group. On Windows a `detached` process has no console, so each program that it ran would
 * open a window. A hidden one, if it inherits no file, gets a console without a window, which its children share.
 */
export function ownGroup(platform: string = process.platform): Pick<SpawnOptions, 'detached' | 'windowsHide'> {
  return platform === 'win32' ? { windowsHide: true } : { detached: true };
}

let endings = Promise.resolve();
const quietly: SpawnOptions = { stdio: 'ignore', windowsHide: true };

function taskkill(pid: number): [program: string, args: string[], options: SpawnOptions] {
  return [systemProgram('taskkill.exe'), ['/F', '/T', '/PID', String(pid)], quietly];
}

/** Signals a group by its id, and returns when that is done. On Windows every signal kills, and it takes a while. */
export function killGroup(pid: number, signal: NodeJS.Signals = 'SIGKILL'): void {
  if (process.platform === 'win32') spawnSync(...taskkill(pid));
  else kill(-pid, signal);
}

/** Kills the group that a child leads, or what is left of it once the child has exited. It does not block. */
export function endGroup(child: ChildProcess): void {
  if (child.pid === undefined) return;
  if (process.platform !== 'win32') return killGroup(child.pid);
  if (child.exitCode !== null || child.signalCode !== null) return;
  const walked = once(spawn(...taskkill(child.pid)), 'exit');
  endings = Promise.allSettled([endings, walked.finally(() => child.kill('SIGKILL'))]).then(() => {});
}

/** Resolves when `endGroup` has done all that it was asked. An exit before that would cut it short. */
export function groupsEnded(): Promise<void> {
  return endings;
}

/**
 * For a group's leader on Windows. Its children die with it, but not theirs, such as the program that a shell runs.
 * Nothing can find those afterwards, so it ends them as it exits. As elsewhere, a `detached` child stays.
 */
export function endGroupAtExit(): void {
  const running = new Set<ChildProcess>();
  subscribe('child_process', (message) => {
    // Only this method sees the options.
    const child = (message as { process: ChildProcess & { spawn(options: SpawnOptions): unknown } }).process;
    const start = child.spawn;
    child.spawn = (options) => {
      const result = start.call(child, options);
      if (child.pid && !options.detached) running.add(child.once('exit', () => running.delete(child)));
      return result;
    };
  });
  process.once('exit', () => running.forEach(({ pid }) => killGroup(pid!)));
}

/** Tells of this process's running children at each change. Not on Windows, where `taskkill` finds them by itself. */
export function watchChildren(listener: (pids: number[]) => void): void {
  if (process.platform === 'win32') return;
  const running = new Set<number>();
  subscribe('child_process', (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once('spawn', () => {
      listener([...running.add(child.pid!)]);
      child.once('exit', () => running.delete(child.pid!) && listener([...running]));
    });
  });
}
