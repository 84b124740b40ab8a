import { createProject, createSandbox } from 'agent-bundle/test';
import { followTrace } from '@agent-bundle/runtime/client';
import { compareCommands, hookSubject, type Subject } from '../lib/commands.ts';
import { denial, guardFiles, shellCall } from '../lib/guard.ts';
import { printTarget, printTimings } from '../lib/report.ts';

/** One guard, whole process, in three workers: unwatched, watched, and watched by a viewer that has stopped. */
export default async function trace(): Promise<void> {
  const project = createProject(guardFiles);
  await project.build();
  const closers: (() => unknown)[] = [];
  let received = 0;

  function subject(onEntries?: (entries: unknown[]) => unknown): Subject {
    const sandbox = createSandbox();
    if (onEntries) closers.push(followTrace({ plugin: 'scratch', home: sandbox.home, onEntries }).close);
    closers.push(sandbox.close);
    return { ...hookSubject(sandbox.plugin('claude', project.root), shellCall('rm -rf /')), prints: denial };
  }

  const rounds = 600;
  const timings = await compareCommands(
    {
      'no viewer': subject(),
      'a viewer': subject((entries) => (received += entries.length)),
      'a stopped viewer': subject(() => new Promise(() => {})),
    },
    { rounds, warmUp: 30 },
  );
  for (const close of closers) await close();
  project.remove();

  if (received < rounds) throw new Error(`The viewer got only ${received} entries.`);
  printTimings('Denied, 1 KB', timings);
  for (const name of ['a viewer', 'a stopped viewer'] as const) {
    printTarget(`times as long with ${name}`, timings[name].median / timings['no viewer'].median, { atMost: 1.05 });
  }
}
