import { createProject, createSandbox } from 'agent-bundle/test';
import { compareCommands, hookSubject, type Subject } from '../lib/commands.ts';
import { shellCall } from '../lib/guard.ts';
import { printTarget, printTimings } from '../lib/report.ts';

const kinds = {
  'say nothing': { source: 'export default () => null;', prints: '' },
  'are async, and give context': {
    source: `import { Agent } from '@agent-bundle/runtime';
export default async () => <Agent.Context>Noted.</Agent.Context>;`,
    prints: 'Noted.',
  },
};

/** How a warm hook's time grows with the number of routes that its event runs. */
export default async function routes(): Promise<void> {
  for (const [kind, { source, prints }] of Object.entries(kinds)) {
    const sandbox = createSandbox();
    const projects = [1, 20, 200].map((count) => {
      const files = Array.from({ length: count }, (_, index) => [`src/events/tool/before/r${index}.tsx`, source]);
      return { count, project: createProject(Object.fromEntries(files)) };
    });
    try {
      const subjects: Record<string, Subject> = {};
      for (const { count, project } of projects) {
        await project.build();
        subjects[count] = { ...hookSubject(sandbox.plugin('claude', project.root), shellCall('ls')), prints };
      }
      const timings = await compareCommands(subjects);
      printTimings(`Routes that ${kind}`, timings);
      printTarget('200 routes against one', timings[200]!.median / timings[1]!.median, { atMost: 3 });
    } finally {
      await sandbox.close();
      for (const { project } of projects) project.remove();
    }
  }
}
