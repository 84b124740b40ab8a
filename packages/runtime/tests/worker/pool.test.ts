import { tmpdir } from 'node:os';
import { afterEach, beforeEach, expect, rs, test } from '@rstest/core';
import { packVariables } from '../../src/wire/environment.ts';
import { createPool } from '../../src/worker/dispatcher/pool.ts';

// No process starts. A renderer only notes what was done to it, and does not start with NODE_OPTIONS.
rs.mock('../../src/platform/reaper.ts', () => ({ startReaper: () => () => {} }));
rs.mock('../../src/wire/renderer-process.ts', () => ({
  spawnRenderer: ({ variables }, _log, omit) => ({
    starts: !variables.includes('BROKEN') && (!variables.includes('NODE_OPTIONS') || omit.includes('NODE_OPTIONS')),
  }),
  suspectVariables: ({ variables }) => (variables.includes('NODE_OPTIONS') ? ['NODE_OPTIONS'] : []),
}));
rs.mock('../../src/worker/dispatcher/renderer.ts', () => ({
  attachRenderer({ starts }, onExit) {
    const renderer = {
      condition: {},
      ready: starts ? Promise.resolve() : Promise.reject(new Error('It did not start.')),
      prepare: async (move) => void (renderer.variables = move?.variables ?? renderer.variables),
      work: () => new Promise((resolve) => (renderer.finishJobs = () => resolve((renderer.condition = {})))),
      retire(reason) {
        renderer.retired = reason;
        onExit();
      },
    };
    renderer.ready.catch(onExit);
    return renderer;
  },
}));

let pool;
beforeEach(() => {
  rs.useFakeTimers();
  pool = createPool(2);
});
afterEach(() => void rs.useRealTimers());

const acquire = (variables = {}, purpose = 'hook', isWanted = () => true) =>
  pool.acquire({ pluginRoot: '/plugin', cwd: tmpdir(), variables: packVariables(variables) }, purpose, isWanted);

/** The renderer that served one request, which left it in this condition. */
async function serve(variables = {}, condition = {}) {
  const renderer = await acquire(variables);
  pool.release(Object.assign(renderer, { condition }));
  return renderer;
}

test('a new environment takes over an idle renderer, unless it differs in what Node reads as it starts', async () => {
  const first = await serve({ NAME: 'ada' });
  expect(await serve({ NAME: 'bob' })).toBe(first);
  expect(first.variables).toEqual({ NAME: 'bob', PWD: tmpdir() });
  expect(await serve({ NAME: 'bob', TZ: 'UTC' })).not.toBe(first);
});

test('a request takes a renderer that comes free at once, and gets a new one if none does', async () => {
  const first = await acquire();
  const waiting = acquire();
  pool.release(first);
  expect(await waiting).toBe(first);

  const next = acquire();
  await rs.advanceTimersByTimeAsync(1000);
  expect(await next).not.toBe(first);
});

test('a spent renderer is retired, and never lent again', async () => {
  const spent = await serve({}, { spent: 'It leaks.' });
  expect(spent.retired).toBe('It leaks.');
  expect(await serve()).not.toBe(spent);
});

test('the pool is busy until the jobs that a request left are done, and no hook waits for them', async () => {
  const working = await serve({}, { hasJobs: true });
  const next = serve();
  await rs.advanceTimersByTimeAsync(1000);
  expect(await next).not.toBe(working);
  expect(pool.isBusy()).toBe(true);
  working.finishJobs();
  await rs.advanceTimersByTimeAsync(0);
  expect(pool.isBusy()).toBe(false);
});

test('MCP calls take 32 renderers at most, so that a hook still gets one', async () => {
  const lent = [];
  for (const purpose of [...Array(33).fill('call'), 'hook']) acquire({}, purpose).then(() => lent.push(purpose));
  await rs.advanceTimersByTimeAsync(5000);
  expect(lent.toSorted()).toEqual([...Array(32).fill('call'), 'hook']);
});

test('a renderer that does not start is tried again without suspect variables, and else fails its request', async () => {
  expect((await acquire({ NODE_OPTIONS: '--stale' })).variables).toEqual({ PWD: tmpdir() });
  await expect(acquire({ NODE_OPTIONS: '--other', BROKEN: '1' })).rejects.toThrow('did not start');
});

test('a request that is no longer wanted is turned away', async () => {
  await expect(acquire({}, 'hook', () => false)).rejects.toThrow('no longer needs');
});

test.each([
  [60, {}],
  [300, { isRooted: true }],
  [300, { isLarge: true }],
])('a renderer goes after %i idle seconds in the condition %j', async (limit, condition) => {
  const renderer = await serve({}, condition);
  const after = (seconds) => (rs.advanceTimersByTime(seconds * 1000), pool.evictIdle(), renderer.retired);
  expect([after(limit - 1), after(2)]).toEqual([undefined, 'It was idle.']);
});
