import { join } from 'node:path';
import { afterAll, expect, test } from '@rstest/core';
import { createProject, createSandbox, events, runHost } from 'agent-bundle/test';

const sandbox = createSandbox();
const project = createProject({});
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

const route = 'export default () => null;';

test('an agent in a real host is offered the skill, and hears of a mistake as soon as it makes one', async () => {
  const { opening, steps } = await runHost('claude', {
    plugin: '../../artifact/claude',
    cwd: project.root,
    steps: [
      { write: 'src/events/stop.tsx', content: route },
      { write: 'src/events/tool/befor.tsx', content: route },
    ],
  });
  expect(opening).toContain('agent-bundle:write-routes');
  expect(steps[0]!.received).not.toContain('does not build');
  expect(steps[1]!.received).toContain('Did you mean "tool/before"?');
});

test.each(['codex', 'gemini'] as const)('on %s, only an edit that the build reads is checked', async (host) => {
  project.write({ 'src/events/stpo.tsx': route });
  const after = async (path: string) =>
    (await sandbox.plugin(host, '../..').fire(events.toolAfter({ write: join(project.root, path), content: '' })))
      .context;
  expect(await after('src/events/stpo.tsx')).toContain('AB1003');
  expect(await after('README.md')).toBeUndefined();
});
