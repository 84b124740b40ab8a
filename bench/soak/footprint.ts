import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandbox } from 'agent-bundle/test';
import { proportionalMegabytes } from '../lib/memory.ts';

/** What the workers hold at one moment. */
export function measureFootprint(sandbox: Sandbox): Record<string, number> {
  const pids = sandbox.processes().map(({ pid }) => pid);
  const folder = join(sandbox.home, '.agent-bundle/scratch');
  const logs = readdirSync(folder).filter((name) => name.startsWith('log'));
  const count = (path: string): number => readdirSync(path, { recursive: true }).length;
  return {
    processes: pids.length,
    'MB of PSS': Math.round(proportionalMegabytes(pids)),
    descriptors: pids.reduce((sum, pid) => sum + readdirSync(`/proc/${pid}/fd`).length, 0),
    'KB of logs': Math.round(logs.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1000),
    'run files': count(join(folder, 'run')),
  };
}
