import { setTimeout as sleep } from 'node:timers/promises';
import { createProject, createSandbox, type Sandbox } from 'agent-bundle/test';
import { emptyNode, hookSubject, openStopwatch, type Stopwatch } from '../lib/commands.ts';
import { denial, guardFiles, shellCall } from '../lib/guard.ts';
import { summarise } from '../lib/measure.ts';
import { copyNode, proportionalMegabytes } from '../lib/memory.ts';
import { printTarget, printTimings } from '../lib/report.ts';
import { addWorktrees } from '../lib/worktrees.ts';

const [plugins, worktrees, calls] = [5, 8, 50];

/** What five stateless plugins hold while eight agents use them and after a rest, and what the next hook then costs. */
export default async function footprint(): Promise<void> {
  const projects = Array.from({ length: plugins }, (_, index) =>
    createProject(guardFiles, { plugin: { name: `guard-${index}`, description: 'A guard.' } }),
  );
  for (const project of projects) await project.build();
  const copy = copyNode();
  const sandbox = createSandbox({ env: copy.env });
  const agents = addWorktrees(sandbox, worktrees).map((caller) =>
    projects.map(({ root }) =>
      openStopwatch({ ...hookSubject(sandbox.plugin('claude', root), shellCall('rm -rf /'), caller), prints: denial }),
    ),
  );
  const empty = emptyNode(sandbox);
  const node = openStopwatch({ ...empty, argv: empty.argv.with(0, copy.file) });

  try {
    await Promise.all(agents.map(work));
    printHeld(sandbox, `${plugins} plugins in ${worktrees} worktrees`, 250);
    await sleep(90_000);
    printHeld(sandbox, 'after 90 quiet seconds', 120);
    await wake(agents[0]!, node);
  } finally {
    for (const watch of [node, ...agents.flat()]) watch.close();
    await sandbox.close();
    for (const project of projects) project.remove();
    copy.remove();
  }
}

/** As a host does, it runs every plugin's hook side by side. It calls a tool far more often than a model can. */
async function work(hooks: Stopwatch[]): Promise<void> {
  for (let call = 0; call < calls; call++) {
    await Promise.all(hooks.map((hook) => hook.run()));
    await sleep(Math.random() * 1000);
  }
}

function printHeld(sandbox: Sandbox, when: string, atMost: number): void {
  const pids = sandbox.processes().map(({ pid }) => pid);
  printTarget(`MB of PSS in ${pids.length} processes, ${when}`, proportionalMegabytes(pids), { atMost });
}

/** Both wait alike first, because a process starts more slowly on a machine that has been idle. */
async function wake(hooks: Stopwatch[], node: Stopwatch): Promise<void> {
  const [starts, firstHooks] = [[] as number[], [] as number[]];
  for (const hook of hooks) {
    starts.push(await sleep(700).then(node.run));
    firstHooks.push(await sleep(700).then(hook.run));
  }
  const timings = { 'empty Node script': summarise(starts), 'next hook': summarise(firstHooks) };
  printTimings('After the rest', timings);
  printTarget('empty Node starts', timings['next hook'].median / timings['empty Node script'].median, { atMost: 2 });
}
