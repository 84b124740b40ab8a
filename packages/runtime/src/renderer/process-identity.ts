import { readFileSync } from 'node:fs';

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
