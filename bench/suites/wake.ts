import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createHostHome, createProject, createSandbox, runHost } from 'agent-bundle/test';
import { summarise } from '../lib/measure.ts';
import { printTimings } from '../lib/report.ts';

const pluginWith = (options: string): Record<string, string> => ({
  'src/mcp/office/tools/tell.ts': `import { agent } from '@agent-bundle/runtime';
export const config = { description: 'Tells the others.' };
export default async function Tell() {
  const { notices, workspace } = await agent();
  await notices.publish({ recipient: { worktree: workspace.value.root }, content: 'Look.', ${options} });
}`,
});

/** What `wake` adds to a whole headless run, and how long an idle Claude Code takes to start a turn. */
export default async function wake(): Promise<void> {
  const projects = ['', 'wake: true'].map((options) => createProject(pluginWith(options), { notices: true }));
  const homes = await Promise.all(projects.map(() => createHostHome({ hosts: ['claude', 'codex'] })));
  const sandbox = createSandbox();
  const cwd = sandbox.repo;
  try {
    await Promise.all(projects.map((project) => project.build()));
    for (const host of ['claude', 'codex'] as const) {
      const samples: number[][] = [[], []];
      for (const [index, home] of homes.entries())
        await home.install(host, join(projects[index]!.root, 'artifact', host));
      for (let round = 0; round < 13; round++) {
        for (const [index, home] of homes.entries()) {
          const start = performance.now();
          await runHost(host, { home, cwd, steps: [] });
          if (round > 0) samples[index]!.push(performance.now() - start);
        }
      }
      printTimings(`One headless turn of ${host}`, { notices: summarise(samples[0]!), wake: summarise(samples[1]!) });
    }

    const argv = ['claude', '-p', '--input-format=stream-json', '--output-format=stream-json', '--verbose'];
    const input = `${JSON.stringify({ type: 'user', message: { role: 'user', content: 'Go.' } })}\n`;
    const session = homes[1]!.start(argv, { cwd, input, until: () => false });
    const sender = sandbox.plugin('codex', projects[1]!.root);
    const delays: number[] = [];
    for (let round = 1; round <= 5; round++) {
      await sleep(1000 + round * 200);
      await sender.call('office/tell');
      const start = performance.now();
      while (session.transcript().requests.length <= round && performance.now() - start < 30_000) await sleep(10);
      delays.push(session.transcript().requests[round]!.receivedAt - start);
    }
    session.input.end();
    await session.done;
    printTimings('From a notice to the request of an idle Claude Code', { wake: summarise(delays) });
  } finally {
    await Promise.all([...homes.map((home) => home.close()), sandbox.close()]);
    for (const project of projects) project.remove();
  }
}
