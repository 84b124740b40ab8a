import { afterEach, beforeEach, expect, rs, test } from '@rstest/core';
import { timeRequest } from '../../src/pipeline/deadlines.ts';

beforeEach(() => void rs.useFakeTimers());
afterEach(() => void rs.useRealTimers());

const never = () => new Promise(() => {});
const route = (file, timeout = 5) => ({ file, timeout });

/** Each opening stands for a process. The route `hang` never ends, and any other tells where and on what it ran. */
function start(seconds) {
  const opened = [];
  const timed = timeRequest(seconds, async ({ event }) => {
    const state = { id: opened.length + 1 };
    opened.push(state);
    return {
      isAlive: () => !state.died,
      render: async ({ file }) => (file === 'hang' ? never() : { process: state.id, event }),
      rewrite: (rewritten) => (event = rewritten),
      lease: never,
      abandon: (reason) => (state.abandoned = reason),
      close: async (delivered) => (state.delivered = delivered),
    };
  });
  return { timed, opened, runner: timed.open({ event: 'first' }) };
}

/** The step's error after this much time, or undefined if it has none yet. */
async function errorAfter(ms, step) {
  let message;
  step.catch((error) => (message = error.message));
  await rs.advanceTimersByTimeAsync(ms);
  return message;
}

test('a request is opened at its first step, and serves the later ones', async () => {
  const { timed, opened, runner } = start(30);
  expect(opened).toEqual([]);
  await runner.render(route('a'));
  await runner.render(route('b'));
  await timed.close(true);
  expect(opened).toEqual([{ id: 1, delivered: true }]);
});

test('a route is abandoned at its timeout, and the next gets a new process with the rewritten event', async () => {
  const { opened, runner } = start(30);
  const hung = runner.render(route('hang'));
  expect(await errorAfter(4999, hung)).toBeUndefined();
  runner.rewrite('second');
  expect(await errorAfter(1, hung)).toContain('timed out after 5 s');
  expect(opened[0].abandoned).toContain('timed out');
  expect(await runner.render(route('b'))).toEqual({ process: 2, event: 'second' });
});

test('a process that died is not asked again', async () => {
  const { opened, runner } = start(30);
  await runner.render(route('a'));
  opened[0].died = true;
  expect((await runner.render(route('b'))).process).toBe(2);
});

test('the routes together keep to the time of the request', async () => {
  const { runner } = start(3);
  expect(await errorAfter(3000, runner.render(route('hang')))).toContain('timed out');
  await expect(runner.render(route('b'))).rejects.toThrow('used up the time');
});

test('the store gets two seconds', async () => {
  expect(await errorAfter(2000, start(30).runner.lease(100))).toContain('store did not answer');
});

test('a cancel stops the running step and refuses later ones', async () => {
  const { timed, runner } = start(30);
  const hung = runner.render(route('hang'));
  timed.cancel('Enough.');
  await expect(hung).rejects.toThrow('Enough.');
  await expect(runner.render(route('b'))).rejects.toThrow('Enough.');
});

test('a step that times out while it waits for a process no longer wants one', async () => {
  let isWanted;
  const runner = timeRequest(30, (_facts, wanted) => ((isWanted = wanted), never())).open({});
  const waiting = runner.render(route('a'));
  expect(isWanted()).toBe(true);
  await errorAfter(5000, waiting);
  expect(isWanted()).toBe(false);
});
