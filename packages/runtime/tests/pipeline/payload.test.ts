import { expect, test } from '@rstest/core';
import { before, say, shell, toyPlugin } from './stand-ins.ts';

const guard = { 'guard.tsx': () => say('allow') };
const send = (text) => toyPlugin(guard).send('tool/before', text === 'too large' ? text : Buffer.from(text));
const nested = (depth) => `{"a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;

test.each(
  [
    ['is empty', ' \n'],
    ['is not JSON', '{"token": hunter2'],
    ['is not a JSON object', '["hunter2"]'],
    ['must be under 64 MB', 'too large'],
    ['is nested more than 1000 levels', nested(1001)],
    ['holds more than 1000000 values', `{"a":[${'0,'.repeat(1_000_000)}0]}`],
  ].map(([cause, text]) => ({ cause, text })),
)('a guard denies, and quotes nothing, when the payload $cause', async ({ cause, text }) => {
  const outcome = await send(text);
  expect(outcome.decision).toEqual({ kind: 'deny', reason: expect.stringContaining(cause) });
  expect(outcome.decision.reason).toContain('guard.tsx');
  expect(JSON.stringify(outcome)).not.toContain('hunter2');
});

test('nesting up to the limit passes, and brackets in a string do not count', async () => {
  expect((await send(nested(1000))).decision.kind).toBe('allow');
  const brackets = '['.repeat(2000);
  for (const strings of [{ a: '\\', b: brackets }, { a: `"${brackets}` }]) {
    expect((await before(guard, { ...strings, ...shell('ls') })).decision.kind).toBe('allow');
  }
});

test('a hook that guards nothing only tells the person of a bad payload', async () => {
  const plugin = toyPlugin({ a: { event: 'stop', onError: 'continue' } });
  expect(await plugin.send('stop', Buffer.from('{'))).toEqual({ message: expect.stringContaining('is not JSON') });
});

test('a payload that the codec skips gets an empty answer', async () => {
  expect(await before(guard, { skip: 'It is not for routes.' })).toBeUndefined();
});
