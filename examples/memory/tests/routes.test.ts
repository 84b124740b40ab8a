import { expect, test } from '@rstest/core';
import { events, loadPlugin } from 'agent-bundle/test';

test('a session on one host starts with what another remembered about the files at hand', async () => {
  const plugin = await loadPlugin({ providers: { focus: () => ['src/db/pool.ts'] } });
  await plugin.call('memory/remember', { text: 'Keep the pool at ten.', paths: ['src/db'] });
  await plugin.call('memory/remember', { text: 'Buttons are blue.', paths: ['src/ui'] });

  const { context } = await plugin.fire(events.sessionStart(), { host: 'gemini' });
  expect(context).toContain('Keep the pool at ten.');
  expect(context).not.toContain('Buttons are blue.');
});
