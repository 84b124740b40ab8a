import { describe, expect, test } from '@rstest/core';
import { rootIdentity } from '../../src/identity/identity.ts';
import { answerCall } from '../../src/pipeline/call.ts';
import { findCaller, noteCaller, noteDenial } from '../../src/pipeline/caller.ts';
import { memoryMemos } from '../../src/pipeline/memos.ts';
import { codec as hookCodec, fail, say } from './stand-ins.ts';

const codec = { ...hookCodec, identifyCaller: () => ({ key: 'call-1' }) };

describe('an MCP call', () => {
  const call = (render, fields = {}) =>
    answerCall(
      { codec, memos: memoryMemos(), open: () => ({ render: async (...given) => render(...given) }) },
      { route: { name: 'count', file: 'count.tsx', ...fields }, request: { tool: 'count' }, cwd: '/work' },
    );

  test.each([
    ['Boom.', () => fail('Boom.'), {}],
    ['<Agent.Deny> has no meaning in a tool', () => [say('deny')], {}],
    ['gave no <Agent.Result', () => [say('text', '3')], { outputSchema: {} }],
  ])('fails as a document that says: %s', async (cause, render, fields) => {
    expect(await call(render, fields)).toEqual([{ type: 'error', text: expect.stringContaining(cause) }]);
  });

  test('gives the value as its output schema made it', async () => {
    const render = ({ kind }, { input }) =>
      kind === 'output'
        ? [{ type: 'result', value: Number(input) }]
        : [say('text', 'Hi.'), { type: 'result', value: '3' }];
    expect(await call(render, { outputSchema: {} })).toEqual([say('text', 'Hi.'), { type: 'result', value: 3 }]);
  });
});

describe('the caller of a tool', () => {
  const hook = (session, input) => ({
    ...rootIdentity('toy', session),
    event: { tool: { kind: 'mcp', input } },
    join: { key: 'call-1' },
  });
  function announced(...hooks) {
    const memos = memoryMemos();
    for (const each of hooks) noteCaller(memos, 'toy', each, '/work');
    return { memos, actorOf: (input) => findCaller({ codec, memos }, { input }).identity.actor.value?.id };
  }

  test('is whoever the hook before it announced, for one call', () => {
    const { actorOf } = announced(hook('ada', { n: 1 }));
    expect([actorOf({ n: 1 }), actorOf({ n: 1 })]).toEqual(['toy:ada', undefined]);
  });

  test('is told by the arguments when two agents use one call id', () => {
    const { actorOf } = announced(hook('ada', { n: 1 }), hook('bob', { n: 2 }));
    expect([actorOf({ n: 1 }), actorOf({ n: 2 })]).toEqual(['toy:ada', 'toy:bob']);
  });

  test('is unknown for both when their arguments are the same too', () => {
    const { actorOf } = announced(hook('ada', {}), hook('bob', {}));
    expect([actorOf({}), actorOf({})]).toEqual([undefined, undefined]);
  });

  test('is never an agent whose call was denied', () => {
    const { memos, actorOf } = announced(hook('ada', {}), hook('bob', {}));
    noteDenial(memos, 'toy', hook('bob', {}));
    expect(actorOf({})).toBe('toy:ada');
  });
});
