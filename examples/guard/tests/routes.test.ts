import { expect, test } from '@rstest/core';
import { events, hostNames, loadPlugin } from 'agent-bundle/test';

test.each(hostNames)('on %s the guard judges a forced push as it will really run', async (host) => {
  const plugin = await loadPlugin({ host });
  const push = await plugin.fire(events.toolBefore({ shell: 'git push --force' }));
  expect(push).toMatchObject({ input: { command: 'git push --force-with-lease' }, decision: undefined, errors: [] });
  const both = await plugin.fire(events.toolBefore({ shell: 'git push --force && git reset --hard' }));
  expect(both).toMatchObject({ input: undefined, decision: { kind: 'deny' }, errors: [] });
});

test.each([
  ['claude', 'Monitor', { command: 'tail -f .env' }],
  ['gemini', 'read_file', { file_path: '%2Eenv' }],
  ['gemini', 'read_file', { file_path: '@.env' }],
  ['gemini', 'search_file_content', { pattern: '.', dir_path: '.env' }],
] as const)("%s's %s cannot read a secret with %j", async (host, native, input) => {
  const { decision } = await (await loadPlugin({ host })).fire(events.toolBefore({ native, input }));
  expect(decision).toEqual({ kind: 'deny', reason: expect.stringContaining('looks like a file of secrets') });
});
