import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const targets = ['claude', 'codex', 'cursor', 'gemini'] as const;
const project = createProject(
  {
    'src/events/tool/before.tsx': `import { Agent } from '@agent-bundle/runtime';
      export default () => <Agent.Deny>Not today.</Agent.Deny>;`,
    'src/mcp/app/tools/where.ts': `export const config = { description: 'Says where.' }; export default () => process.cwd();`,
  },
  { targets, client: 'node' },
);
const sandbox = createSandbox();
beforeAll(() => project.build());
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

test.each(targets)("with client: 'node', %s gets no launcher, and hooks and tools share one worker", async (host) => {
  const plugin = sandbox.plugin(host, project.root);
  expect(existsSync(join(plugin.root, 'launcher'))).toBe(false);
  const { decision } = await plugin.fire(events.toolBefore({ shell: 'ls' }));
  expect(decision).toEqual({ kind: 'deny', reason: 'Not today.' });
  expect((await plugin.call('app/where')).text).toBe(sandbox.repo);
  expect(sandbox.workers()).toHaveLength(1);
});
