import { describe, expect, test } from '@rstest/core';
import { z } from 'zod';
import { agent, useAgent } from '../../src/index.ts';
import { open } from './toy-app.ts';

const tick = () => new Promise((resolve) => setImmediate(resolve));
const prompt = (text) => ({ name: 'prompt/submit', prompt: text });

describe('the handle', () => {
  test('is that of its own request, while two run side by side', async () => {
    const routes = { who: () => tick().then(() => useAgent().actor.value.id) };
    const texts = ['ada', 'bob'].map((session) => open({ routes }, { session }).textOf('who'));
    expect(await Promise.all(texts)).toEqual(['toy:ada', 'toy:bob']);
  });

  test('is not there outside a request, and throws once its request has ended', async () => {
    await expect(agent()).rejects.toThrow('no request here');
    const request = open({});
    const kept = await request.run((handle) => handle);
    expect(kept.host).toBe('toy');
    await request.close(true);
    expect(() => kept.host).toThrow('request has ended');
  });

  test.each([
    ['has no state', ({ state }) => state.read()],
    ['has no notices', ({ notices }) => notices.inbox()],
    ['without defer()', ({ defer }) => defer(() => {})],
  ])('says what a plugin lacks: %s', async (cause, use) => {
    await expect(open({}).run(use)).rejects.toThrow(cause);
  });

  test('has a signal by which an abort reaches the route, and ends its render', async () => {
    let started;
    const running = new Promise((resolve) => (started = resolve));
    const request = open({ routes: { hang: () => new Promise(() => started(useAgent().signal)) } });
    const text = request.textOf('hang');
    const signal = await running;
    request.abort('Too late.');
    await expect(text).rejects.toThrow('Too late.');
    expect(signal.reason.message).toBe('Too late.');
  });
});

test('a tool gets its input as the schema made it, and does not run on one that is refused', async () => {
  const inputSchema = z.object({ times: z.number().default(2) });
  const request = open({ routes: { echo: { inputSchema, default: ({ input }) => 'a'.repeat(input.times) } } });
  expect(await request.textOf('echo', { input: {} })).toBe('aa');
  await expect(request.textOf('echo', { input: { times: '3' } })).rejects.toThrow(/Invalid arguments.*times/s);
});

describe('a provider', () => {
  const read = (key) => () => String(useAgent().providers[key]);

  test('runs once for all the routes and providers of a request, and anew for the next', async () => {
    let runs = 0;
    const app = {
      providers: { count: () => ++runs, tenfold: async ({ provider }) => 10 * (await provider('count')) },
      routes: { a: read('count'), b: read('tenfold') },
    };
    const request = open(app);
    expect([await request.textOf('a'), await request.textOf('b')]).toEqual(['1', '10']);
    expect(await open(app).textOf('b')).toBe('20');
  });

  test('that the config leaves out does not run', async () => {
    const request = open({ providers: { a: () => 1 }, routes: { a: read('a') } });
    await expect(request.textOf('a', { providers: [] })).rejects.toThrow('"a" has not run');
  });

  test('that throws fails only the routes that read it', async () => {
    const providers = { good: () => 'fine', bad: () => Promise.reject(new Error('Boom.')) };
    const request = open({ providers, routes: { good: read('good'), bad: read('bad') } });
    expect(await request.textOf('good')).toBe('fine');
    await expect(request.textOf('bad')).rejects.toThrow('Boom.');
  });

  test('that waits for itself through another fails, and names the circle', async () => {
    const providers = { a: ({ provider }) => provider('b'), b: ({ provider }) => provider('a') };
    await expect(open({ providers, routes: { a: read('a') } }).textOf('a')).rejects.toThrow('b -> a -> b');
  });

  test('runs again after a rewrite only if it depends on the event', async () => {
    let runs = 0;
    const providers = {
      said: ({ event }) => event.prompt,
      loud: async ({ provider }) => (await provider('said')).toUpperCase(),
      count: () => ++runs,
    };
    const routes = { all: ({ event }) => [event.prompt, ...Object.values(useAgent().providers)].join(' ') };
    const request = open({ providers, routes }, { event: prompt('old') });
    expect(await request.textOf('all')).toBe('old old OLD 1');
    request.rewrite(prompt('new'));
    expect(await request.textOf('all')).toBe('new new NEW 1');
  });

  test('is closed last in, first out, with a working handle, even after one that fails to close', async () => {
    const closed = [];
    function resources({ onClose }) {
      onClose(() => closed.push(`first of ${useAgent().host}`));
      onClose(() => Promise.reject(new Error('Stuck.')));
      onClose(() => tick().then(() => closed.push('last')));
    }
    const request = open({ providers: { resources }, routes: { a: () => null } });
    await request.textOf('a');
    expect(closed).toEqual([]);
    await request.close(true);
    expect(closed).toEqual(['last', 'first of toy']);
  });
});
