import { describe, expect, test } from '@rstest/core';
import { z } from 'zod';
import { list, wrap } from '../conformance/subjects.ts';
import { memoryDriver } from '../memory.ts';
import { defineState, exportStore, openState, StateError } from './index.ts';
import { createKernel } from './kernel.ts';

const anything = (reduce, overrides = {}) =>
  defineState({
    id: 'any',
    version: 1,
    lifetime: 'user-durable',
    schema: z.looseObject({ count: z.number() }),
    initial: { count: 0 },
    events: { happened: z.unknown() },
    reduce,
    ...overrides,
  });

/** Asserts that the action fails with this code, names the store and a remedy, and changes nothing. */
async function expectRefusal(driver, action, code, message) {
  const before = await exportStore(driver);
  const error = await action().then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(StateError);
  expect(error).toMatchObject({ code, location: 'memory' });
  expect(error.message).toMatch(message);
  expect(error.message).toContain(error.remedy);
  expect(await exportStore(driver)).toEqual(before);
}

describe('defineState', () => {
  test.each([
    [{ id: 'a/b' }, /`id`/],
    [{ version: 0 }, /`version`/],
    [{ lifetime: 'forever' }, /`lifetime`/],
    [{ schema: {} }, /`schema`/],
    [{ initial: 1 }, /`initial`/],
    [{ events: { noted: 'text' } }, /`events.noted`/],
    [{ reduce: undefined }, /`reduce`/],
    [{ version: 2, migrations: { 1: (state) => state } }, /the version it leads to/],
  ])('refuses %j', (mistake, message) => {
    expect(() => defineState({ ...list, ...mistake })).toThrow(message);
  });
});

describe('a refused commit', () => {
  test.each([
    ['an unknown event', 'toString', 'a', 'invalid-payload', /no event "toString", only added, removed/],
    ['a payload of the wrong type', 'added', 1, 'invalid-payload', /payload of "added" is invalid/],
    ['a payload over the limit', 'added', 'x'.repeat(2 ** 20), 'too-large', /1048576 bytes/],
  ])('%s', async (_name, event, payload, code, message) => {
    const driver = memoryDriver();
    const state = openState(list, driver);
    await state.dispatch('added', 'a');
    await expectRefusal(driver, () => state.dispatch(event, payload), code, message);
  });

  test.each([new Date(), new Map(), NaN, 1n, [undefined]].map((value) => [value]))(
    'a payload or a state that JSON would alter: %s',
    async (value) => {
      const driver = memoryDriver();
      const state = openState(
        anything((draft) => void (draft.value = value)),
        driver,
      );
      await expectRefusal(driver, () => state.dispatch('happened', { value }), 'invalid-payload', /value.* is .*JSON/);
      await expectRefusal(driver, () => state.dispatch('happened', null), 'reducer-failed', /value.* is .*JSON/);
    },
  );

  test.each([
    ['throws', (draft) => void [draft.count++, JSON.parse('{')], 'reducer-failed', /failed on "happened": .*JSON/],
    ['is async', async (draft) => void draft.count++, 'reducer-failed', /synchronous/],
    ['returns a new state', (draft) => ({ count: draft.count + 1 }), 'reducer-failed', /change its draft/],
    ['breaks the schema', (draft) => void (draft.count = 'one'), 'invalid-state', /count: .*expected number/],
  ])('a reducer that %s', async (_name, reduce, code, message) => {
    const driver = memoryDriver();
    const state = openState(anything(reduce), driver);
    await expectRefusal(driver, () => state.dispatch('happened', null), code, message);
    expect(await state.read()).toEqual({ state: { count: 0 }, revision: 0 });
  });

  test('a reducer that breaks the schema of a large state, which new processes can then still open', async () => {
    const driver = memoryDriver();
    const definition = anything((draft, { payload }) => void Object.assign(draft, payload));
    const state = openState(definition, driver);
    await state.dispatch('happened', { bulk: 'x'.repeat(500_000) });
    await expectRefusal(driver, () => state.dispatch('happened', { count: 'one' }), 'invalid-state', /count: /);
    expect((await openState(definition, driver).read()).revision).toBe(1);
  });

  test('state past the size limit, which can still shrink', async () => {
    const driver = memoryDriver();
    const state = openState(list, driver, { stateBytes: 100 });
    await state.dispatch('added', 'a'.repeat(60));
    await expectRefusal(driver, () => state.dispatch('added', 'b'.repeat(60)), 'too-large', /limit of 100/);
    expect((await state.dispatch('removed', 'a'.repeat(60))).state).toEqual({ items: [] });
  });

  test('is judged against the latest state, not a stale copy', async () => {
    const driver = memoryDriver();
    const counter = anything((draft, { payload }) => {
      if ((draft.count += payload) < 0) throw new Error('overdrawn');
    });
    const stale = openState(counter, driver);
    await stale.read();
    await openState(counter, driver).dispatch('happened', 5);
    expect(await stale.dispatch('happened', -5, { expectedRevision: 1 })).toEqual({ state: { count: 0 }, revision: 2 });
  });
});

describe('versions', () => {
  const first = anything((draft) => void draft.count++);
  async function storeAtVersionOne() {
    const driver = memoryDriver();
    await openState(first, driver).dispatch('happened', null);
    return driver;
  }

  test('migrations run in order, as one revision', async () => {
    const migrations = { 3: ({ count }) => ({ count: count * 10 }), 2: async ({ count }) => ({ count: count + 1 }) };
    const state = openState({ ...first, version: 3, migrations }, await storeAtVersionOne());
    expect(await state.read()).toEqual({ state: { count: 20 }, revision: 2 });
    await expect(state.read({ revision: 1 })).rejects.toThrow('holds revisions 2 to 2, not 1');
  });

  test.each([
    ['throws', { 2: (state) => state, 3: () => JSON.parse('{') }, /from version 1 to 3: .*JSON/],
    ['is missing', { 3: (state) => state }, /no migrations\[2\]/],
    ['gives an invalid state', { 2: (state) => state, 3: () => ({}) }, /count: /],
  ])('a migration that %s leaves the old version whole', async (_name, migrations, message) => {
    const driver = await storeAtVersionOne();
    const state = openState({ ...first, version: 3, migrations }, driver);
    await expectRefusal(driver, () => state.dispatch('happened', null), 'migration-failed', message);
  });

  test('an older build reads a newer state that fits its schema, but never writes', async () => {
    const driver = await storeAtVersionOne();
    await openState({ ...first, version: 2, migrations: { 2: (state) => state } }, driver).read();
    const old = openState(first, driver);
    expect((await old.read()).state).toEqual({ count: 1 });
    await expectRefusal(driver, () => old.dispatch('happened', null), 'newer-version', /Upgrade/);
    await expectRefusal(driver, () => old.compact(), 'newer-version', /Upgrade/);
  });

  test.each([z.string(), z.string().default('')])(
    'a schema that changed without its version is refused',
    async (tag) => {
      const driver = await storeAtVersionOne();
      const state = openState({ ...first, schema: z.object({ count: z.number(), tag }) }, driver);
      await expectRefusal(driver, () => state.read(), 'invalid-state', /tag: .*raise `version`/);
    },
  );

  test('an edited reducer or initial state does not rewrite history', async () => {
    const edited = anything((draft) => void (draft.count += 100), { initial: { count: 7 } });
    const state = openState(edited, await storeAtVersionOne());
    await state.dispatch('happened', null);
    const counts = await Promise.all([0, 1, 2].map(async (revision) => (await state.read({ revision })).state.count));
    expect(counts).toEqual([0, 1, 101]);
  });
});

describe('keys', () => {
  test("a repeat under the framework's key gets the first result, whatever its payload", async () => {
    const state = createKernel(list, memoryDriver(), {});
    const first = await state.dispatch('added', 'a', { replayKey: 'call' });
    await state.dispatch('added', 'b');
    expect(await state.dispatch('added', 'c', { replayKey: 'call' })).toEqual(first);
  });

  test('the order of properties does not make a payload another one', async () => {
    const state = openState(
      anything((draft) => void draft.count++),
      memoryDriver(),
    );
    await state.dispatch('happened', { a: 1, b: 2 }, { idempotencyKey: 'k' });
    expect((await state.dispatch('happened', { b: 2, a: 1 }, { idempotencyKey: 'k' })).revision).toBe(1);
  });

  test('a key is remembered for the stated number of commits, wherever it falls', async () => {
    const state = openState(list, memoryDriver(), { receipts: 5 });
    for (let revision = 1; revision <= 30; revision++) {
      await state.dispatch('added', 'a', { idempotencyKey: `${revision}` });
      const earlier = Math.max(1, revision - 5);
      expect((await state.dispatch('added', 'a', { idempotencyKey: `${earlier}` })).revision).toBe(earlier);
    }
  });
});

test('state is frozen, so a caller cannot change what later requests see', async () => {
  const state = openState(list, memoryDriver());
  for (const result of [await state.read(), await state.dispatch('added', 'a')]) {
    expect(() => result.state.items.push('b')).toThrow(TypeError);
  }
});

test("keys that objects inherit are ordinary keys, and never reach Object's prototype", async () => {
  const driver = memoryDriver();
  const words = anything((draft, { payload }) => {
    if (Object.hasOwn(draft, payload)) draft[payload].seen++;
    else draft[payload] = { seen: 1 };
  });
  for (const word of ['constructor', 'constructor', 'prototype'])
    await openState(words, driver).dispatch('happened', word);
  await openState(words, driver)
    .dispatch('happened', '__proto__')
    .catch(() => {});
  const { state } = await openState(words, driver).read();
  expect([state.constructor, state.prototype, state.seen, {}.seen]).toEqual([
    { seen: 2 },
    { seen: 1 },
    undefined,
    undefined,
  ]);
});

test('the store stops growing however many commits are made', async () => {
  const driver = memoryDriver();
  const state = openState(
    anything((draft) => void draft.count++),
    driver,
    { segmentCommits: 20, receipts: 50 },
  );
  const sizes = [];
  for (let commit = 1; commit <= 1000; commit++) {
    await state.dispatch('happened', null);
    if (commit % 200 === 0) sizes.push((await exportStore(driver)).rows.length);
  }
  expect(new Set(sizes).size).toBe(1);
});

test('a warm commit is one round trip, and two after another process has committed', async () => {
  const driver = memoryDriver();
  let trips = 0;
  const count =
    (operation) =>
    (...parameters) => (trips++, operation(...parameters));
  const state = openState(list, wrap(driver, { read: count(driver.read), write: count(driver.write) }));
  const tripsOf = async (action) => ((trips = 0), await action(), trips);
  await state.dispatch('added', 'a');
  expect(await tripsOf(() => state.dispatch('added', 'b', { idempotencyKey: 'b' }))).toBe(1);
  await openState(list, driver).dispatch('added', 'c');
  expect(await tripsOf(() => state.dispatch('added', 'd'))).toBe(2);
  await openState(list, driver).dispatch('added', 'e');
  expect(await tripsOf(() => state.read())).toBe(1);
});

test.each([
  ['a missing commit', (key) => ({ remove: [key], put: [] })],
  ['a garbled commit', (key) => ({ remove: [], put: [[key, '{"id":']] })],
])('%s is reported, not skipped', async (_name, damage) => {
  const driver = memoryDriver();
  for (const item of ['a', 'b']) await openState(list, driver).dispatch('added', item);
  const [key] = (await exportStore(driver)).rows.find(([name]) => name.includes('/commit/'));
  await driver.write({ expect: [], ...damage(key) });
  await expectRefusal(driver, () => openState(list, driver).dispatch('added', 'c'), 'corrupt', /damaged/);
});
