import { events, loadPlugin } from 'agent-bundle/test';
import { expect, test } from '@rstest/core';

test('the worktree of an edit comes from the provider alone, with no git behind it', async () => {
  const provided = {
    id: '/elsewhere',
    root: '/elsewhere',
    commonDir: '/elsewhere/.git',
    locate: () => ({ worktree: '/elsewhere', path: 'located.txt' }),
  };
  const plugin = await loadPlugin({ providers: { gitWorktree: () => provided } });
  await plugin.fire(events.toolBefore({ write: 'a.txt', content: 'a\n' }));
  const { state } = await plugin.as({}, ({ state }) => state.read());
  expect(Object.values(state.agents)).toMatchObject([{ worktree: '/elsewhere', activity: 'editing located.txt' }]);
});

test('a provider that throws blocks no edit', async () => {
  const plugin = await loadPlugin({ providers: { gitWorktree: () => Promise.reject(new Error('No git.')) } });
  const { decision, errors } = await plugin.fire(events.toolBefore({ write: 'a.txt', content: 'a\n' }));
  expect(errors).toEqual([expect.stringContaining('No git.')]);
  expect(decision).toBeUndefined();
});
