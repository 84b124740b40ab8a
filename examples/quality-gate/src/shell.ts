import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { programPath } from '@agent-bundle/runtime/paths';

/** How a system runs a command on some files, whose names stay text, and ends it with all that it started. */
interface Shell {
  start(command: string, files: string[], options: { cwd: string; env: NodeJS.ProcessEnv }): ChildProcess;
  end(child: ChildProcess): void;
}

/** Descriptor 3 closes when this process dies, however it dies, and the command's group then ends itself. */
const withLifeline = '(read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec sh -c "$@" 3<&-';

const sh: Shell = {
  start(command, files, options) {
    const script = files.length > 0 ? `${command} "$@"` : command;
    return spawn('sh', ['-c', withLifeline, 'sh', script, 'sh', ...files], {
      ...options,
      // A group of its own, so that ending it also ends what it started.
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    });
  },
  end(child) {
    try {
      process.kill(-child.pid!, 'SIGKILL');
    } catch {
      // Nothing was left of it.
    }
  },
};

/** How long the last output of a command that has exited may take to arrive. */
const drainMs = 1000;

const cmd: Shell = {
  start(command, files, { cwd, env }) {
    // Cmd would expand a `%` in a name, even between quotes, but not one in a variable's value.
    const names = Object.fromEntries(files.map((file, index) => [`QUALITY_GATE_FILE_${index}`, file]));
    const line = [command, ...Object.keys(names).map((name) => `"%${name}%"`)].join(' ');
    const stdio = ['ignore', 'pipe', 'pipe'] as const;
    return spawn(line, { cwd, env: { ...env, ...names }, shell: true, windowsHide: true, stdio: [...stdio] });
  },
  end(child) {
    // Once it has exited, its id may be another's, and Windows no longer knows what it started.
    if (child.exitCode === null)
      spawnSync(programPath('taskkill'), ['/T', '/F', '/PID', `${child.pid}`], { windowsHide: true });
    setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), drainMs).unref();
  },
};

export const shell: Shell = process.platform === 'win32' ? cmd : sh;
