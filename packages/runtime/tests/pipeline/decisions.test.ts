import { describe, expect, test } from '@rstest/core';
import { before, fail, say, shell, toyPlugin } from './stand-ins.ts';

describe('several routes', () => {
  test('their context is joined in order, and no route runs after a deny', async () => {
    const outcome = await before({
      a: () => say('context', 'One.'),
      b: () => [say('context', 'Two.'), say('deny', 'No.')],
      c: () => say('context', 'Three.'),
    });
    expect(outcome).toEqual({ decision: { kind: 'deny', reason: 'No.' }, context: 'One.\n\nTwo.' });
  });

  test.each([
    [['allow', 'ask', 'deny'], 'deny'],
    [['allow', 'ask'], 'ask'],
    [['ask', 'allow'], 'ask'],
    [['allow'], 'allow'],
  ])('of %j, %s wins', async (kinds, kind) => {
    const routes = Object.fromEntries(kinds.map((each) => [each, () => say(each, `Said ${each}.`)]));
    expect((await before(routes)).decision).toEqual({ kind, reason: `Said ${kind}.` });
  });

  test('a route runs only for the tools that it names', async () => {
    const route = (tools) => ({ tools, render: () => say('context', tools.join('+')) });
    const outcome = await before({ a: route(['edit']), b: route(['read', 'shell']) });
    expect(outcome).toEqual({ context: 'read+shell' });
  });

  test('a warning is for the model and the person, and a message for the person alone', async () => {
    const outcome = await before({ a: () => [say('warning', 'Both.'), say('message', 'Person.')] });
    expect(outcome).toEqual({ context: 'Both.', message: 'Both.\n\nPerson.' });
  });

  test('a decision with no reason names its route', async () => {
    expect((await before({ 'guard.tsx': () => say('deny', ' ') })).decision.reason).toBe('Decided by guard.tsx.');
  });
});

describe('a route that fails', () => {
  test('blocks, and only the person is told how to switch the plugin off', async () => {
    const { decision, message } = await before({ 'guard.tsx': () => fail('Boom.') });
    expect(decision.kind).toBe('deny');
    expect(decision.reason).toMatch(/guard\.tsx.*Boom\./s);
    expect(decision.reason).not.toContain('toy off');
    expect(message).toContain('toy off demo');
  });

  test('lets the next route run under onError: continue', async () => {
    const outcome = await before({
      a: { onError: 'continue', render: () => fail('Boom.') },
      b: () => say('context', 'Next.'),
    });
    expect(outcome).toEqual({ context: 'Next.', message: expect.stringContaining('Boom.') });
  });

  test('keeps the deny that it had begun, even under onError: continue', async () => {
    function render(_event, { onProgress }) {
      onProgress({ refusal: say('deny') });
      onProgress({ refusal: say('deny', 'Too risky.') });
      fail('Boom.');
    }
    expect((await before({ a: { onError: 'continue', render } })).decision).toEqual({
      kind: 'deny',
      reason: 'Too risky.',
    });
  });

  test('loses its allow', async () => {
    const outcome = await before({ a: { onError: 'continue', render: () => [say('allow'), say('error', 'Boom.')] } });
    expect(outcome).toEqual({ message: expect.stringContaining('Boom.') });
  });

  test.each(['Denied.', '{"decision":"block"}'])('includes a guard that returns the text %s', async (text) => {
    const { decision } = await before({ a: () => say('text', text) });
    expect(decision).toEqual({ kind: 'deny', reason: expect.stringContaining('reads like a decision') });
  });

  test.each([
    ['tool/after', say('deny'), 'has no meaning on tool/after'],
    ['session/start', say('continue'), 'belongs on stop'],
    ['stop', say('continue', '', { max: null }), 'needs a number'],
  ])('includes one on %s whose element is wrong there', async (event, node, cause) => {
    const plugin = toyPlugin({ a: { event, onError: 'continue', render: () => node } });
    expect(await plugin.fire(event)).toEqual({ message: expect.stringContaining(cause) });
  });
});

describe('a host', () => {
  const only = (support) => shell('ls', { support });

  test('that cannot ask denies with the same reason', async () => {
    const { decision } = await before({ a: () => say('ask', 'Sure?') }, only({ decisions: ['deny'] }));
    expect(decision).toEqual({ kind: 'deny', reason: 'Sure?' });
  });

  test('that cannot allow is told nothing', async () => {
    expect(await before({ a: () => say('allow') }, only({ decisions: ['deny'] }))).toEqual({});
  });

  test('that is about to ask the person is left to do so', async () => {
    const plugin = toyPlugin({ a: { event: 'permission/request', render: () => [say('ask'), say('allow')] } });
    expect(await plugin.fire('permission/request', shell('ls'))).toEqual({});
  });

  test('that takes no context gets it inside the reason of a deny', async () => {
    const outcome = await before({ a: () => [say('context', 'Why.'), say('deny', 'No.')] }, only({ context: false }));
    expect(outcome).toEqual({ decision: { kind: 'deny', reason: 'No.\n\nWhy.' } });
  });

  test.each(['', 'x'])('gets long text cut to 9,000 characters, never inside a pair (after "%s")', async (start) => {
    const text = start + '😀'.repeat(5000);
    const { context } = await before({ a: () => say('context', text) });
    expect([context.length, context.isWellFormed()]).toEqual([9000, true]);
    expect(context).toContain(`the whole text was ${text.length} characters`);
  });
});
