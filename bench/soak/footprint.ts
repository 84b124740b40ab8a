import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandbox } from 'agent-bundle/test';
import { proportionalMegabytes } from '../lib/memory.ts';

/**
 * Ceilings that do not depend on the number of events. The soak switches between two builds, each of which has a worker
 * with at most 128 renderers, and a service for each worktree. A dispatcher holds a descriptor for each, and its bounded trace.
 */
const ceilings = {
  dispatchers: 2,
  renderers: 256,
  'services and keepers': 40,
  'MB, largest dispatcher': 100,
  'MB, largest renderer': 40,
  'descriptors, dispatcher': 160,
  'descriptors, renderer': 30,
  'KB of logs': 2200,
  'run files': 64,
};

export type Footprint = Record<keyof typeof ceilings | 'MB in all', number>;

/** What the workers hold at one moment. Memory is proportional set size. */
export function measureFootprint(sandbox: Sandbox): Footprint {
  const processes = sandbox.processes();
  const pidsOf = (wanted: string): number[] => processes.flatMap(({ role, pid }) => (role === wanted ? [pid] : []));
  const most = (role: string, measure: (pid: number) => number): number =>
    Math.max(0, ...pidsOf(role).map((pid) => unlessGone(() => measure(pid))));
  const megabytes = (pid: number): number => Math.round(proportionalMegabytes([pid]));
  const descriptors = (pid: number): number => readdirSync(`/proc/${pid}/fd`).length;
  const folder = join(sandbox.home, '.agent-bundle/scratch');
  const logs = readdirSync(folder).filter((name) => name.startsWith('log'));
  return {
    dispatchers: pidsOf('dispatcher').length,
    renderers: pidsOf('renderer').length,
    'services and keepers': pidsOf('child').length,
    'MB in all': processes.reduce((sum, { pid }) => sum + unlessGone(() => megabytes(pid)), 0),
    'MB, largest dispatcher': most('dispatcher', megabytes),
    'MB, largest renderer': most('renderer', megabytes),
    'descriptors, dispatcher': most('dispatcher', descriptors),
    'descriptors, renderer': most('renderer', descriptors),
    'KB of logs': Math.round(logs.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1000),
    'run files': readdirSync(join(folder, 'run'), { recursive: true }).length,
  };
}

export function excessesOf(footprint: Footprint): string[] {
  return Object.entries(ceilings).flatMap(([name, ceiling]) => {
    const value = footprint[name as keyof Footprint];
    return value > ceiling ? [`The footprint has grown: ${name} is ${value}, above ${ceiling}.`] : [];
  });
}

/** The pool may end an idle renderer at any moment. */
function unlessGone(measure: () => number): number {
  try {
    return measure();
  } catch {
    return 0;
  }
}
