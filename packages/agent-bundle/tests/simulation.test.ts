import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const imports = `import { Agent, agent } from '@agent-bundle/runtime';\n`;
const project = createProject({
  'src/events/agent/start.tsx': `${imports}export default async () => (await agent()).actor.value.id;`,
  'src/events/tool/after.tsx': 'export default ({ event }) => `ok: ${event.tool.ok}`;',
  'src/events/tool/before.tsx': `${imports}export const config = { paths: ['~/.aws'] };
    export default () => <Agent.Deny>Keys.</Agent.Deny>;`,
});
const sandbox = createSandbox();
const fire = (host, event) => sandbox.plugin(host, project.root).fire(event);

beforeAll(() => project.build());
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

test.each(['claude', 'codex'])('on %s, an agent event with no caller is about a subagent', async (host) => {
  expect((await fire(host, events.agentStart())).context).toBe(`${host}:session-1:subagent`);
});

test.each(['claude', 'codex'])('on %s, "~" in a path is the simulated home', async (host) => {
  const { decision } = await fire(host, events.toolBefore({ write: '~/.aws/config', content: '' }));
  expect(decision?.kind).toBe('deny');
});

test('Codex tells of a failed command, and not of a failed patch', async () => {
  const failed = (tool) => fire('codex', events.toolAfter(tool, { ok: false }));
  expect((await failed({ shell: 'false' })).context).toBe('ok: undefined');
  expect((await failed({ write: 'a', content: '' })).ran).toBe(false);
});
