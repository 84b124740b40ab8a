import { createProject, createSandbox, events } from 'agent-bundle/test';
import { compareCommands, hookSubject, type Subject } from '../lib/commands.ts';
import { shellCall } from '../lib/guard.ts';
import { summarise } from '../lib/measure.ts';
import { printTarget, printTimings } from '../lib/report.ts';

const files = {
  'src/services/echo.ts': 'export default async () => ({ echo: (value) => value });',
  'src/work.ts': `import { agent } from '@agent-bundle/runtime';
import { openDatabase } from '@agent-bundle/runtime/database';
const migrations = ['CREATE TABLE notes (text)', "INSERT INTO notes VALUES ('done')"];
export const work = {
  nothing: () => 'done',
  call: async () => (await agent()).services.echo.echo('done'),
  open: () => openDatabase('notes', { migrations }),
  read: async () => (await work.open()).prepare('SELECT text FROM notes').get().text,
};`,
  'src/events/tool/before.ts': `import { work } from '../../work.ts';
export const config = { tools: ['shell'] };
export default ({ event }) => work[event.tool.command.split(' ')[0]]();`,
  'src/events/prompt/submit.ts': `import { work } from '../../work.ts';
export default async function Time({ event }) {
  const samples = [];
  for (let round = 0; round < 1000; round++) {
    const start = performance.now();
    await work[event.prompt]();
    samples.push(Number((performance.now() - start).toFixed(3)));
  }
  return JSON.stringify(samples);
}`,
};

/** What a warm service and a warm database add to a whole hook, and what each costs inside a route. */
export default async function services(): Promise<void> {
  const project = createProject(files);
  const sandbox = createSandbox();
  try {
    await project.build();
    const plugin = sandbox.plugin('claude', project.root);
    const hook = (work: string): Subject => ({ ...hookSubject(plugin, shellCall(work)), prints: 'done' });
    const timings = await compareCommands(
      { neither: hook('nothing'), 'one call of a service': hook('call'), 'open a database, read a row': hook('read') },
      { rounds: 500, warmUp: 20 },
    );
    printTimings('Warm hook', timings);
    printTarget('ms that a call adds', timings['one call of a service'].median - timings.neither.median, { atMost: 1 });

    const samples = async (work: string): Promise<number[]> =>
      JSON.parse((await plugin.fire(events.promptSubmit(work))).context!) as number[];
    const [call, open] = [await samples('call'), await samples('open')];
    printTimings('Inside a route', { 'call a service': summarise(call), 'open a database': summarise(open) });
  } finally {
    await sandbox.close();
    project.remove();
  }
}
