import { once } from 'node:events';
import { type DevState, startDev } from '../dev/session.ts';
import { isShimStale } from '../dev/shim.ts';
import { startWorkbench } from '../workbench/server.ts';
import { formatDiagnostics } from './build.ts';
import { paint } from './output.ts';
import { requireProject } from './project.ts';
import { formatSummary } from './summary.ts';

export async function devCommand({ root, port }: { root: string; port?: number }): Promise<void> {
  requireProject(root);
  const dev = await startDev(root);
  const workbench = await startWorkbench(dev, port).catch(async (error: unknown) => {
    await dev.close();
    throw error;
  });
  const stopped = Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)));
  const { lastGood } = dev.current();
  if (lastGood) console.log(`${formatSummary(lastGood)}\n`);
  console.log(`Workbench: ${workbench.url}\n`);
  printBuild(dev.current());
  dev.subscribe(printBuild);
  await stopped;
  await workbench.close();
  await dev.close();
}

function printBuild({ result, lastGood, milliseconds }: DevState): void {
  if (!result.ok) {
    const outcome = lastGood ? 'The last good build stays in place.' : 'Waiting for a save that mends it.';
    return console.error(`\n${formatDiagnostics(result.diagnostics)}\n\n${outcome}`);
  }
  console.log(`${paint('green', 'Built')} in ${milliseconds} ms.`);
  if (result.project.hosts.some((host) => isShimStale(result, host))) {
    console.log('Part of this build is read by the host itself. To get it there, run "agent-bundle install --dev".');
  }
}
