import { describe, expect, test } from '@rstest/core';
import { fail, say, shell, toyPlugin } from './stand-ins.ts';

const denyRm = ({ tool }) => (tool.command === 'rm' ? say('deny', 'No.') : null);

describe('context that an event cannot carry', () => {
  const mute = { support: { context: false } };
  const routes = {
    note: { event: 'compact/after', render: () => say('context', 'Kept.') },
    guard: (event) => denyRm(event) ?? say('context', `Saw ${event.tool.command}.`),
  };

  test('goes first in the next answer of the same agent, once', async () => {
    const { fire } = toyPlugin(routes);
    expect(await fire('compact/after', mute)).toEqual({});
    expect(await fire('tool/before', shell('ls', { session: 'bob' }))).toEqual({ context: 'Saw ls.' });
    expect(await fire('tool/before', shell('ls'))).toEqual({ context: 'Kept.\n\nSaw ls.' });
    expect(await fire('tool/before', shell('ls'))).toEqual({ context: 'Saw ls.' });
  });

  test('waits through a call that is denied', async () => {
    const { fire } = toyPlugin(routes);
    await fire('compact/after', mute);
    expect((await fire('tool/before', shell('rm'))).context).toBeUndefined();
    expect(await fire('prompt/submit')).toEqual({ context: 'Kept.' });
  });

  test('follows the call when the agent has no id', async () => {
    const { fire } = toyPlugin(routes);
    await fire('tool/before', shell('ls', { session: null, ...mute }));
    expect(await fire('tool/after', shell('pwd', { session: null }))).toEqual({});
    expect(await fire('tool/after', shell('ls', { session: null }))).toEqual({ context: 'Saw ls.' });
  });
});

describe('a stopping agent', () => {
  const keep = (text, max?) => ({ event: 'stop', render: () => say('continue', text, { max }) });

  test('is kept at work `max` times in a row by each route, and again in a new turn', async () => {
    const { fire } = toyPlugin({ a: keep('A.'), b: keep('B.', 2) });
    const reasons = [];
    for (const continued of [false, true, true, false]) {
      reasons.push((await fire('stop', { continued })).decision?.reason);
    }
    expect(reasons).toEqual(['A.\n\nB.', 'B.', undefined, 'A.\n\nB.']);
  });

  test('counts as continued once if only the host remembers it', async () => {
    const { fire } = toyPlugin({ a: keep('A.'), b: keep('B.', 2) });
    expect((await fire('stop', { continued: true })).decision).toEqual({ kind: 'continue', reason: 'B.' });
  });

  test('gets no context alone, which would force another turn', async () => {
    const { fire } = toyPlugin({ a: { event: 'stop', render: () => say('context', 'Bye.') } });
    expect(await fire('stop')).toEqual({});
  });
});

describe('notices', () => {
  const lease = async (room) => `Room for ${room}.`;

  test('get the room that the routes left, and wait through a deny', async () => {
    const { fire } = toyPlugin({ a: (event) => denyRm(event) ?? say('context', '12345678') }, { lease });
    expect(await fire('tool/before', shell('ls'))).toEqual({ context: '12345678\n\nRoom for 8990.' });
    expect((await fire('tool/before', shell('rm'))).context).toBeUndefined();
  });

  test('that cannot be delivered never block a call', async () => {
    const { fire } = toyPlugin({ a: () => say('context', 'Fine.') }, { lease: async () => fail('Disk full.') });
    const outcome = await fire('tool/before', shell('ls'));
    expect(outcome).toEqual({ context: 'Fine.', message: expect.stringContaining('Disk full.') });
  });
});
