import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

/** The proportional set size of these processes in all, in MB, or only the part that no file holds. Linux only. */
export function proportionalMegabytes(pids: number[], part: 'Pss' | 'Pss_Anon' = 'Pss'): number {
  const line = new RegExp(`^${part}: +(\\d+)`, 'm');
  const kilobytes = pids.map((pid) => Number(line.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]));
  return (kilobytes.reduce((sum, size) => sum + size, 0) * 1024) / 1e6;
}

export interface PrivateNode {
  file: string;
  /** For a sandbox whose workers are to run on it. */
  env: { PATH: string };
  remove(): void;
}

/** A copy of Node. Any other process on the same file would take a share of its 40 MB of code off the figures. */
export function copyNode(): PrivateNode {
  const folder = mkdtempSync(join(tmpdir(), 'ab-node-'));
  const file = join(folder, 'node');
  copyFileSync(process.execPath, file);
  return {
    file,
    env: { PATH: [folder, process.env.PATH].join(delimiter) },
    remove: () => rmSync(folder, { recursive: true }),
  };
}
