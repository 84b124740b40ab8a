import { createProject, createSandbox } from 'agent-bundle/test';
import { compareCommands, hookSubject, type Subject } from '../lib/commands.ts';
import { route, stateful } from '../lib/counter.ts';
import { shellCall } from '../lib/guard.ts';
import { inHostShell, installPeers } from '../lib/peers.ts';
import { printTarget, printTimings } from '../lib/report.ts';

/** A warm hook that finds its repository and makes one durable commit, whole process. Nobody starts git. */
export default async function statefulHook(): Promise<void> {
  const peers = installPeers();
  // The test kit's validation of every commit is not what users run.
  const sandbox = createSandbox({ env: { AGENT_BUNDLE_CHECK_STATE: '' } });
  const projects: ReturnType<typeof createProject>[] = [];

  async function subject(name: string, files: Record<string, string>, notices = false): Promise<Subject> {
    const project = createProject(files, { plugin: { name, description: 'Counts calls.' }, notices });
    projects.push(project);
    await project.build();
    return { ...hookSubject(sandbox.plugin('claude', project.root), shellCall('ls')), prints: 'Call ' };
  }

  try {
    const ours = await subject('stateful', stateful);
    const timings = await compareCommands(
      {
        stateless: await subject('stateless', route('program.length')),
        'one commit': ours,
        'one commit and a check for notices': await subject('notifying', stateful, true),
        'one commit, cc-hooks-ts on Bun': { ...ours, argv: inHostShell(peers.ccHooks('cc-hooks-stateful.ts')) },
      },
      { rounds: 500, warmUp: 20 },
    );
    printTimings('Warm hook, 1 KB', timings);
    const { median } = timings['one commit'];
    printTarget('times faster than cc-hooks-ts', timings['one commit, cc-hooks-ts on Bun'].median / median, {
      atLeast: 4,
    });
    printTarget('ms more than a stateless hook', median - timings.stateless.median, { atMost: 1 });
  } finally {
    await sandbox.close();
    for (const project of projects) project.remove();
  }
}
