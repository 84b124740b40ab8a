import { expect, test } from '@rstest/core';
import { events, loadPlugin } from 'agent-bundle/test';

test('agents on two hosts share one topology, which does not keep their commands', async () => {
  const plugin = await loadPlugin();
  for (const host of ['claude', 'codex'] as const) {
    const { errors } = await plugin.fire(events.toolBefore({ shell: 'TOKEN=made-up deploy' }), { host, session: 's' });
    expect(errors).toEqual([]);
  }

  const { state } = await plugin.as({}, ({ state }) => state.read());
  expect(Object.keys(state.agents)).toEqual(['claude:s', 'codex:s']);
  expect(JSON.stringify(state)).not.toContain('made-up');
});
