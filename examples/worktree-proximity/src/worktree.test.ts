import { events, loadPlugin } from 'agent-bundle/test';
import { expect, test } from '@rstest/core';

test('worktree() and useWorktree() rest on the provider alone, with no git behind it', async () => {
  const provided = {
    root: '/elsewhere',
    locate: () => ({ worktree: '/elsewhere', path: 'located.txt' }),
    source: () => ({ branch: () => 'provided' }),
  };
  const plugin = await loadPlugin({ providers: { gitWorktree: () => provided } });
  await plugin.fire(events.toolBefore({ write: 'a.txt', content: 'a\n' }));
  const { text } = await plugin.call('coordinator/status');
  expect(text).toContain('worktree: /elsewhere (branch provided)\n  activity: editing located.txt');
});

test('a provider that throws blocks no edit', async () => {
  const plugin = await loadPlugin({ providers: { gitWorktree: () => Promise.reject(new Error('No git.')) } });
  const { decision, errors } = await plugin.fire(events.toolBefore({ write: 'a.txt', content: 'a\n' }));
  expect(errors).toEqual([expect.stringContaining('No git.')]);
  expect(decision).toBeUndefined();
});
