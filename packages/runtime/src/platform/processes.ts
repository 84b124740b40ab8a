import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

/** Undefined if the process has ended. On Linux it also tells a process from a later one with the same pid. */
export function identifyProcess(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
    if (process.platform !== 'linux') return 'alive';
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const startTime = fields[18];
    // In a container, often nobody collects an orphan that has exited.
    return state === 'Z' ? undefined : startTime;
  } catch {
    return undefined;
  }
}

/**
 * Whether a host's hooks and its servers can agree on the id of its process. On Windows a shell or a `.cmd` stays
 * between the host and each of them, and only a PowerShell of its own could look past that.
 */
export function sharesHostPid(platform: string = process.platform): boolean {
  return platform !== 'win32';
}

/** The nearest of a process and its ancestors whose command line has none of these texts. */
export function ancestorWithout(texts: string[], pid: number): number {
  try {
    const { parent, commandLine } = describeProcess(pid);
    return texts.some((text) => commandLine.includes(text)) ? ancestorWithout(texts, parent) : pid;
  } catch {
    return pid; // It has exited, or is hidden from this user.
  }
}

/** For Linux and macOS. */
export function describeProcess(pid: number): { parent: number; commandLine: string } {
  if (process.platform === 'linux') {
    const [status, commandLine] = ['status', 'cmdline'].map((file) => readFileSync(`/proc/${pid}/${file}`, 'utf8'));
    return { parent: Number(/^PPid:(.*)/m.exec(status!)![1]), commandLine: commandLine! };
  }
  const line = execFileSync('/bin/ps', ['-ww', '-o', 'ppid=,args=', '-p', String(pid)], { encoding: 'utf8' });
  return { parent: Number.parseInt(line), commandLine: line };
}

/** The file that another process runs, where the system tells. */
export function programOfProcess(pid: number): string | undefined {
  if (process.platform === 'win32') return undefined;
  try {
    if (process.platform === 'linux') return readlinkSync(`/proc/${pid}/exe`);
    return execFileSync('/bin/ps', ['-o', 'comm=', '-p', String(pid)], { encoding: 'utf8' }).trim();
  } catch {
    return undefined;
  }
}

/** The variables that another process started with, each as `NAME=value\0`. Only Linux tells. */
export function variablesOfProcess(pid: number): Buffer {
  if (process.platform !== 'linux') return Buffer.alloc(0);
  try {
    return readFileSync(`/proc/${pid}/environ`);
  } catch {
    return Buffer.alloc(0);
  }
}

export function countOpenFiles(): number {
  if (process.platform === 'win32') return 0;
  try {
    return readdirSync('/dev/fd').length;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EMFILE' ? Infinity : 0;
  }
}

export function kill(pid: number, signal: NodeJS.Signals = 'SIGKILL'): void {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if (!['ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}
