import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createHostHome, createProject, opencode2, runHost } from 'agent-bundle/test';

const route = (body: string) => `import { Agent, agent } from '@agent-bundle/runtime';
export default async function Route({ event }) { ${body} }`;

const project = createProject(
  {
    'src/events/prompt/submit.tsx': route(`return event.prompt === 'Refuse' && <Agent.Deny>Refused.</Agent.Deny>;`),
    'src/events/tool/after.tsx': route(`
      if (event.tool.kind === 'mcp') return <Agent.Context>Said after the call.</Agent.Context>;
      await (await agent()).notices.publish({ recipient: { worktree: event.cwd }, content: 'The schema has changed.' });
      return null;`),
    'src/mcp/kit/tools/repeat.tsx': `import { z } from 'zod';
      export const config = { description: 'Repeat a text.' };
      export const inputSchema = z.object({ text: z.string(), times: z.number() });
      export default ({ input }) => input.text.repeat(input.times);`,
  },
  { targets: ['opencode'], notices: true },
);
beforeAll(() => project.build(), 60_000);
afterAll(() => project.remove());

describe.each([
  { version: 1, host: 'opencode' as const },
  { version: 2, host: opencode2 },
])('OpenCode $version', ({ host }) => {
  test('loses no context to a long result, and no notice to a refused prompt', { timeout: 120_000 }, async () => {
    const home = await createHostHome({ hosts: [host], project: '../../tools/more-hosts/pinned' });
    try {
      await home.run(['git', 'init', 'app']);
      const options = { home, cwd: join(home.path, 'app'), plugin: join(project.root, 'artifact/opencode') };
      const { steps } = await runHost(host, {
        ...options,
        steps: [
          { mcp: 'kit/repeat', input: { text: 'x\n', times: 3000 } },
          { mcp: 'kit/repeat', input: { text: 'x', times: 60_000 } },
          { shell: 'true' },
        ],
      });
      expect(steps[0]!.received).toContain('Said after the call.');
      expect(steps[1]!.received).toContain('Said after the call.');

      await expect(runHost(host, { ...options, prompt: 'Refuse', steps: [] })).rejects.toThrow('exited with code 1');
      const resumed = await runHost(host, { ...options, resume: true, steps: [] });
      expect(resumed.opening).toContain('The schema has changed.');
    } finally {
      await home.close();
    }
  });
});
