import { expect, test } from '@rstest/core';
import { events, loadPlugin } from 'agent-bundle/test';

const [ada, bob] = [{ session: 'ada' }, { session: 'bob' }];
const edit = (file, ok = true) => events.toolAfter({ write: file, content: 'new' }, { ok });
const prompt = events.promptSubmit('Go on.');

test('the last editor of a file is told of the next one, once', async () => {
  const plugin = await loadPlugin({ providers: { branch: () => 'login' } });
  await plugin.fire(edit('src/app.ts'), ada);
  await plugin.fire(edit('src/app.ts'), bob);

  expect((await plugin.fire(prompt, bob)).context).toBeUndefined();
  expect((await plugin.fire(prompt, ada)).context).toContain('I edited src/app.ts after you, on branch login.');

  await plugin.fire(edit('src/app.ts'), bob);
  expect((await plugin.fire(prompt, ada)).context).toBeUndefined();
});

test('an edit of another file, or one that failed, tells nobody', async () => {
  const plugin = await loadPlugin();
  await plugin.fire(edit('a.ts'), ada);
  await plugin.fire(edit('b.ts'), bob);
  await plugin.fire(edit('a.ts', false), bob);

  expect((await plugin.fire(prompt, ada)).context).toBeUndefined();
  expect((await plugin.as(ada, ({ state }) => state.read())).state.edits).toEqual([
    { file: 'a.ts', actorId: 'claude:ada' },
    { file: 'b.ts', actorId: 'claude:bob' },
  ]);
});
