import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createProject, createSandbox, type Sandbox } from 'agent-bundle/test';
import { compareCommands, doNothing, emptyNode, hookSubject } from '../lib/commands.ts';
import { denial, guardFiles, shellCall } from '../lib/guard.ts';
import { inHostShell, installPeers, peersFolder } from '../lib/peers.ts';
import { printTarget, printTimings } from '../lib/report.ts';

/** One trivial guard, whole process: warm against bash and two SDKs, and cold against Node. */
export default async function hook(): Promise<void> {
  const project = createProject(guardFiles);
  await project.build();
  for (const measure of [warm, cold]) {
    const sandbox = createSandbox();
    await measure(sandbox, project.root).finally(() => sandbox.close());
  }
  project.remove();
}

async function warm(sandbox: Sandbox, project: string): Promise<void> {
  const peers = installPeers();
  const cases = [
    { title: 'Denied, 1 KB', event: shellCall('rm -rf /'), prints: denial, rounds: 300 },
    { title: 'Let through, 1 KB', event: shellCall('ls'), prints: undefined, rounds: 300 },
    { title: 'Denied, 1 MB', event: shellCall('rm -rf /', 1e6), prints: denial, rounds: 50 },
  ];
  for (const { title, event, prints, rounds } of cases) {
    const ours = { ...hookSubject(sandbox.plugin('claude', project), event), prints };
    const timings = await compareCommands(
      {
        'agent-bundle': ours,
        'agent-bundle, Codex command': { ...hookSubject(sandbox.plugin('codex', project), event), prints },
        'cc-hooks-ts on Bun': { ...ours, argv: inHostShell(peers.ccHooks('cc-hooks-guard.ts')) },
        'cc-hooks-ts, with no shell': { ...ours, argv: peers.ccHooks('cc-hooks-guard.ts') },
        '@goodfoot/claude-code-hooks': { ...ours, argv: inHostShell(peers.goodfoot) },
        'empty Node script': emptyNode(sandbox),
        'empty bash hook': { ...ours, argv: inHostShell(['bash', '-p', join(peersFolder, 'empty.sh')]) },
        '/bin/true': doNothing(sandbox),
      },
      { rounds },
    );
    printTimings(title, timings);
    const speedUp = (peer: keyof typeof timings): number => timings[peer].median / timings['agent-bundle'].median;
    if (title.endsWith('1 MB')) {
      const least = Math.min(speedUp('cc-hooks-ts on Bun'), speedUp('@goodfoot/claude-code-hooks'));
      printTarget('times faster than the faster peer', least, { atLeast: 3 });
      continue;
    }
    printTarget("times an empty bash hook's", 1 / speedUp('empty bash hook'), { atMost: 1.5 });
    printTarget('times faster than cc-hooks-ts', speedUp('cc-hooks-ts on Bun'), { atLeast: 4 });
    printTarget('times faster than @goodfoot/claude-code-hooks', speedUp('@goodfoot/claude-code-hooks'), {
      atLeast: 6,
    });
  }
}

async function cold(sandbox: Sandbox, project: string): Promise<void> {
  async function endWorker(): Promise<void> {
    // A worker first finishes what it does in the background.
    await sleep(700);
    for (const { folder } of sandbox.workers()) rmSync(folder, { recursive: true });
    while (sandbox.processes().length > 0) await sleep(50);
  }
  const ours = hookSubject(sandbox.plugin('claude', project), shellCall('rm -rf /'));
  // Both wait alike first, because a process starts more slowly on a machine that has been idle.
  const timings = await compareCommands(
    {
      'empty Node script': { ...emptyNode(sandbox), before: endWorker },
      'first hook': { ...ours, prints: denial, before: endWorker },
    },
    { rounds: 15, warmUp: 1 },
  );
  printTimings('Cold', timings);
  printTarget('empty Node starts', timings['first hook'].median / timings['empty Node script'].median, { atMost: 4 });
}
