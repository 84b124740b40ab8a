import { createProject, createSandbox } from 'agent-bundle/test';
import { hookSubject, openStopwatch } from '../lib/commands.ts';
import { denial, guardFiles, shellCall } from '../lib/guard.ts';
import { copyNode, proportionalMegabytes } from '../lib/memory.ts';
import { printTarget } from '../lib/report.ts';

/** What one plugin's worker holds just before its renderer is replaced, at 10,000 calls. */
export default async function workerSize(): Promise<void> {
  const project = createProject(guardFiles);
  await project.build();
  const node = copyNode();
  const sandbox = createSandbox({ env: node.env });
  const watch = openStopwatch({
    ...hookSubject(sandbox.plugin('claude', project.root), shellCall('rm -rf /')),
    prints: denial,
  });
  try {
    for (let call = 0; call < 9900; call++) await watch.run();
    const pids = sandbox.processes().map(({ pid }) => pid);
    printTarget(`MB of PSS in ${pids.length} processes after 9,900 calls`, proportionalMegabytes(pids), {
      atMost: 140,
    });
    console.log(`${proportionalMegabytes(pids, 'Pss_Anon').toFixed(1)} MB of that is data, and the rest Node's code.`);
  } finally {
    watch.close();
    await sandbox.close();
    project.remove();
    node.remove();
  }
}
