import { once } from 'node:events';
import { beforeEach, describe, expect, onTestFinished, rs, test } from '@rstest/core';
import { z } from 'zod';
import { useAgent } from '../../src/index.ts';
import { createStorage, noticesPart, statePart } from '../../src/request/index.ts';
import { memoryDriver } from '../../src/store/memory.ts';
import { defineState } from '../../src/store/state/index.ts';
import { open } from './toy-app.ts';

const counter = defineState({
  id: 'counter',
  version: 1,
  lifetime: 'user-durable',
  schema: z.object({ count: z.int() }),
  initial: { count: 0 },
  events: { added: z.object({}) },
  reduce: (draft) => void draft.count++,
});

let storage;
beforeEach(() => {
  const state = statePart(async () => ({ default: counter }));
  storage = createStorage({ openDriver: () => memoryDriver(), state, notices: noticesPart });
});

/** Takes a request through its one route and its close. */
async function answered(route, facts = {}) {
  const request = open({ storage, routes: { 'route.tsx': () => route(useAgent()) } }, facts);
  return { ...request, text: await request.textOf('route.tsx').finally(() => request.close(true)) };
}

async function noticesOf(session, delivered = true) {
  const request = open({ storage }, { session });
  const text = await request.lease(9000);
  await request.close(delivered);
  return text;
}

describe('state', () => {
  const add = async ({ state }) => (await state.dispatch('added', {})).state.count;

  test('outlives a request, and a call that the host repeats commits once', async () => {
    const event = { name: 'tool/after', native: {}, tool: { name: 'sh', kind: 'shell', input: {}, files: [] } };
    const counts = [];
    for (const callId of ['a', 'a', 'b']) counts.push((await answered(add, { event, callId })).text);
    expect(counts).toEqual(['1', '1', '2']);
  });

  test('that was kept in a variable is refused after the request', async () => {
    let kept;
    await answered(({ state }) => void (kept = state));
    await expect(add({ state: kept })).rejects.toThrow('request has ended');
  });
});

test('a notice comes again until an answer that holds it has reached the host', async () => {
  await answered(
    async ({ notices }) => void (await notices.publish({ recipient: { actorId: 'toy:bob' }, content: 'Hi.' })),
  );
  expect(await noticesOf('ada')).toBe('');
  expect(await noticesOf('bob', false)).toContain('> Hi.');
  expect(await noticesOf('bob', true)).toContain('> Hi.');
  expect(await noticesOf('bob')).toBe('');
});

describe('a deferred job', () => {
  async function resultOf(route) {
    await (await answered(route)).runJobs();
    return noticesOf('ada');
  }

  test('runs only after the answer, with a new handle, and its result reaches the same actor', async () => {
    const request = await answered(({ defer }) => defer(({ actor }) => `Done for ${actor.value.id}.`));
    expect(await noticesOf('ada')).toBe('');
    await request.runJobs();
    expect(await noticesOf('bob')).toBe('');
    expect(await noticesOf('ada')).toContain('> Done for toy:ada.');
  });

  test('that throws tells its actor, and the job beside it goes on', async () => {
    const text = await resultOf(({ defer }) => {
      defer(() => Promise.reject(new Error('Boom.')));
      defer(() => 'Fine.');
    });
    expect(text).toMatch(/route\.tsx.*Boom\./);
    expect(text).toContain('> Fine.');
  });

  test('is aborted at its timeout', async () => {
    rs.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void rs.useRealTimers());
    const wait = ({ signal }) => Promise.all([once(signal, 'abort'), rs.advanceTimersByTimeAsync(60_000)]);
    expect(await resultOf(({ defer }) => defer(wait, { timeout: 60 }))).toContain('timed out after 60 s');
  });

  test('gives way to a later one with its key', async () => {
    const text = await resultOf(({ defer }) => ['Old.', 'New.'].forEach((word) => defer(() => word, { key: 'k' })));
    expect(text.match(/^> .*/gm)).toEqual(['> New.']);
  });

  test('may defer another', async () => {
    expect(await resultOf(({ defer }) => defer((job) => job.defer(() => 'Inner.')))).toContain('> Inner.');
  });

  test('loses the middle of a result that no notice can hold', async () => {
    const text = await resultOf(({ defer }) => defer(() => `Start${'x'.repeat(20_000)}End`));
    expect(text).toMatch(/> Startx+\n> \[Cut here.*20008 characters.*\n> x+End/);
  });
});
