import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { basename, sep } from 'node:path';

export interface WorkerProcess {
  pid: number;
  role: 'dispatcher' | 'renderer' | 'child';
}

/** The processes whose standard error is a plugin's log under this home, which is true of a worker's and no others. */
export function findWorkerProcesses(home: string): WorkerProcess[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name): WorkerProcess[] => {
      try {
        if (!readlinkSync(`/proc/${name}/fd/2`).startsWith(home + sep)) return [];
        const program = basename(readFileSync(`/proc/${name}/cmdline`, 'utf8').replace(/\0$/, ''), '.cjs');
        return [{ pid: Number(name), role: program === 'dispatcher' || program === 'renderer' ? program : 'child' }];
      } catch {
        return []; // It has exited, or is another user's.
      }
    });
}
