import { createProject, createSandbox } from 'agent-bundle/test';
import { hookSubject, openStopwatch, type Subject } from '../lib/commands.ts';
import { denial, guardFiles, shellCall } from '../lib/guard.ts';
import { summarise, type Timing } from '../lib/measure.ts';
import { proportionalMegabytes } from '../lib/memory.ts';
import { inHostShell, installPeers } from '../lib/peers.ts';
import { printTarget, printTimings } from '../lib/report.ts';
import { addWorktrees } from '../lib/worktrees.ts';

const worktrees = 8;

const blockingRoute = {
  'src/events/stop.ts': 'export default () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5000);',
};

/** Many agents at once, in 8 worktrees that each have their own environment. */
export default async function crowd(): Promise<void> {
  const peers = installPeers();
  const project = createProject({ ...guardFiles, ...blockingRoute });
  await project.build();
  const sandbox = createSandbox();
  const plugin = sandbox.plugin('claude', project.root);
  const callers = addWorktrees(sandbox, worktrees);
  const agents = (count: number, argv?: string[]): Subject[] =>
    Array.from({ length: count }, (_, index) => {
      const ours = hookSubject(plugin, shellCall('rm -rf /'), callers[index % worktrees]);
      return { ...ours, argv: argv ? inHostShell(argv) : ours.argv, prints: denial };
    });

  try {
    for (const agent of agents(worktrees)) await runTogether([agent], 200);
    const pids = sandbox.processes().map(({ pid }) => pid);
    printTarget(`MB of PSS for ${worktrees} active worktrees`, proportionalMegabytes(pids), { atMost: 250 });

    for (const count of [1, 8, 32]) {
      const timings = await inTurns({
        'agent-bundle': () => runTogether(agents(count), 10),
        'cc-hooks-ts on Bun': () => runTogether(agents(count, peers.ccHooks('cc-hooks-guard.ts')), 10),
        '@goodfoot/claude-code-hooks': () => runTogether(agents(count, peers.goodfoot), 10),
      });
      printTimings(`${count} at once`, timings);
      const peer = Math.min(timings['cc-hooks-ts on Bun'].p99, timings['@goodfoot/claude-code-hooks'].p99);
      if (count === 32) printTarget('times better at p99', peer / timings['agent-bundle'].p99, { atLeast: 6 });
    }

    const timings = await inTurns({
      alone: () => runTogether(agents(32), 30),
      async 'beside a route that blocks for 5 s'() {
        const blocked = plugin.fire({ name: 'stop' }, callers[0]);
        const samples = await runTogether(agents(32), 30);
        await blocked;
        return samples;
      },
    });
    printTimings('32 at once', timings);
    const ratio = timings['beside a route that blocks for 5 s'].median / timings.alone.median;
    printTarget("others' median beside a blocked route", ratio, { atMost: 1.2 });
  } finally {
    await sandbox.close();
    project.remove();
  }
}

/** Each agent runs its hook `calls` times, with no pause between. */
async function runTogether(agents: Subject[], calls: number): Promise<number[]> {
  const samples: number[] = [];
  const watches = agents.map(openStopwatch);
  await Promise.all(
    watches.map(async (watch) => {
      for (let call = 0; call < calls; call++) samples.push(await watch.run());
      watch.close();
    }),
  );
  return samples;
}

/** Runs each load in turn, after one turn that is not counted. */
async function inTurns<Name extends string>(
  loads: Record<Name, () => Promise<number[]>>,
): Promise<Record<Name, Timing>> {
  const samples = Object.entries<() => Promise<number[]>>(loads).map(([name, load]) => ({
    name,
    load,
    all: [] as number[],
  }));
  for (let turn = 0; turn < 3; turn++) {
    for (const { load, all } of samples) {
      const taken = await load();
      if (turn > 0) all.push(...taken);
    }
  }
  return Object.fromEntries(samples.map(({ name, all }) => [name, summarise(all)])) as Record<Name, Timing>;
}
