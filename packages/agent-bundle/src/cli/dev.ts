import { once } from 'node:events';
import { formatDiagnostic } from '../compiler/diagnostics.ts';
import { type DevState, startDev } from '../dev/session.ts';
import { formatSummary } from './summary.ts';

export async function devCommand({ root }: { root: string }): Promise<void> {
  const stopped = Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)));
  const dev = await startDev(root);
  const { lastGood } = dev.current();
  if (lastGood) console.log(`${formatSummary(lastGood)}\n`);
  printBuild(dev.current());
  dev.subscribe(printBuild);
  await stopped;
  await dev.close();
}

function printBuild({ result, milliseconds }: DevState): void {
  if (result.ok) return console.log(`Built in ${milliseconds} ms.`);
  console.error(`\n${result.diagnostics.map(formatDiagnostic).join('\n\n')}\n\nThe last good build stays in place.`);
}
