import { existsSync } from 'node:fs';
import { readLog, readLogFrom } from '../plugin-log.ts';
import { foldLogs } from '../stores.ts';
import { logFile, stopWorkers } from '@agent-bundle/runtime/client';
import { printable } from '@agent-bundle/runtime/platform';
import { type Options, plural, print } from './output.ts';
import { pluginNameOf } from './project.ts';

export async function stopCommand(options: Options): Promise<void> {
  const plugin = await pluginNameOf(options.root);
  const { stopped, busy } = await stopWorkers(plugin);
  await foldLogs(plugin);
  print(options, { stopped, busy }, () => [
    stopped + busy === 0 ? 'No worker was running.' : `Stopped ${plural(stopped, 'worker')}.`,
    ...(busy > 0 ? [`${busy} more will exit when the work in hand is done.`] : []),
  ]);
}

export async function logsCommand(options: Options & { lines: number; follow?: boolean }): Promise<void> {
  const plugin = await pluginNameOf(options.root);
  const log = logFile(plugin);
  let { text, position } = readLog(log);
  const all = text.split(/(?<=\n)/);
  process.stdout.write(printable(all.slice(Math.max(0, all.length - options.lines)).join('')));
  if (!existsSync(log)) console.error(`${plugin} has logged nothing yet.`);
  if (!options.follow) return;

  setInterval(() => {
    ({ text, position } = readLogFrom(log, position));
    process.stdout.write(printable(text));
  }, 200);
}
