import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@rstest/core';
import { events, loadPlugin } from 'agent-bundle/test';

test('a route runs in process, and finds the assets', async () => {
  const plugin = await loadPlugin();
  const { decision, errors } = await plugin.fire(events.toolBefore({ shell: 'git push --force' }));
  expect(errors).toEqual([]);
  expect(decision?.kind).toBe('deny');
  expect(await plugin.as({}, ({ pluginRoot }) => existsSync(join(pluginRoot, 'assets/note.txt')))).toBe(true);
});
