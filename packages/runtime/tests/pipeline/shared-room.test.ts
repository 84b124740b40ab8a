import { expect, test } from '@rstest/core';
import { memoryMemos } from '../../src/pipeline/memos.ts';
import { say, shell, toyPlugin } from './stand-ins.ts';

/** Three plugins that name themselves after each command but `quiet`. Resolves to what they answer, in turn. */
function three(room) {
  const sharedMemos = memoryMemos();
  const plugins = ['a', 'b', 'c'].map((name) => {
    const render = ({ tool }) => (tool.command === 'quiet' ? null : say('context', `${name} ${tool.command}`));
    return toyPlugin({ after: { event: 'tool/after', render } }, undefined, { name, sharedMemos });
  });
  return async (command, session = 'ada') => {
    const outcomes = [];
    for (const { fire } of plugins)
      outcomes.push(await fire('tool/after', shell(command, { session, support: { room } })));
    return outcomes;
  };
}

test('context that has no place comes once, with the next answer to the same agent', async () => {
  const run = three({ answers: 2 });
  expect(await run('one')).toEqual([{ context: 'a one' }, { context: 'b one', place: 1 }, {}]);
  expect(await run('quiet', 'bob')).toEqual([{}, {}, {}]);
  expect(await run('quiet')).toEqual([{ context: 'c one' }, {}, {}]);
  expect(await run('quiet')).toEqual([{}, {}, {}]);
});

test('a plugin that never has a place is still heard', async () => {
  const run = three({ answers: 1 });
  await run('one');
  expect(await run('one')).toEqual([{ context: 'b one\n\nc one\n\na one' }, {}, {}]);
});

test('only the context that passes a limit of characters waits', async () => {
  const run = three({ characters: 12 });
  expect((await run('one')).map(({ context }) => context)).toEqual(['a one', 'b one', undefined]);
  expect((await run('quiet'))[0].context).toBe('c one');
});

test('nothing waits for an agent that is not known', async () => {
  expect((await three({ answers: 1 })('one', '')).map(({ context }) => context)).toEqual(['a one', 'b one', 'c one']);
});
