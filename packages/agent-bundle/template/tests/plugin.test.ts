import { afterAll, expect, test } from '@rstest/core';
import { createSandbox, events } from 'agent-bundle/test';
import config from '../agent-bundle.config.ts';

const sandbox = createSandbox();
afterAll(() => sandbox.close());

test.each(config.targets)('%s gets the hook and the tool', { timeout: 30_000 }, async (host) => {
  const plugin = sandbox.plugin(host);
  const decide = async (shell: string) => (await plugin.fire(events.toolBefore({ shell }))).decision?.kind;

  expect(await decide('git push --force')).toBe('deny');
  expect(await decide('cd app && git push -f')).toBe('deny');
  expect(await decide('git push --force-with-lease')).toBeUndefined();
  expect((await plugin.call('my-plugin/count-words', { text: 'one two' })).text).toBe('Words: 2');
});
