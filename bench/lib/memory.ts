import { readFileSync } from 'node:fs';

/** The proportional set size of these processes in all, in MB. Linux only. */
export function proportionalMegabytes(pids: number[]): number {
  const kilobytes = pids.map((pid) =>
    Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]),
  );
  return (kilobytes.reduce((sum, size) => sum + size, 0) * 1024) / 1e6;
}
