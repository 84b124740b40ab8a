import { expect, test } from '@rstest/core';
import fc from 'fast-check';
import { z } from 'zod';
import { memoryDriver } from '../memory.ts';
import { defineState, exportStore, openState } from './index.ts';

const running = (edits, initial, schema = z.any()) =>
  defineState({
    id: 'draft',
    version: 1,
    lifetime: 'user-durable',
    schema,
    initial,
    events: { edited: z.array(z.tuple([z.string(), z.number()])) },
    reduce(draft, { payload }) {
      for (const [name, n] of payload) edits[name](draft, n);
    },
  });

const keyOf = (n) => ['a', 'b', 'c', '7', '2', '07', '-1', 'constructor', '4294967295'][n % 9];
const rowOf = (n) => ({ n, tags: [] });
const constant = Object.freeze({ n: -1, tags: Object.freeze([]) });
const at = (list, n) => (n * 37) % (list.length || 1);

const edits = {
  set: ({ map }, n) => (map[keyOf(n)] = rowOf(n)),
  remove: ({ map }, n) => delete map[keyOf(n)],
  unset: ({ map }, n) => (map[keyOf(n)] = undefined),
  touch({ map }, n) {
    if (!Object.hasOwn(map, keyOf(n))) return;
    const value = map[keyOf(n)];
    delete map[keyOf(n)];
    map[keyOf(n)] = value;
  },
  reorder: (state) => (state.map = Object.fromEntries(Object.entries(state.map).reverse())),
  spread: (state, n) => (state.map = { [keyOf(n)]: rowOf(n), ...state.map }),
  share: ({ map, rows }, n) => (map[keyOf(n)] = rows[at(rows, n)]),
  bumpAll: ({ map }) => Object.values(map).forEach((row) => row && row.n++),
  push: ({ rows, bits }, n) => rows.push(rowOf(n)) + bits.push(n % 2),
  pop: ({ rows, bits }) => [rows.pop(), bits.pop()],
  shift: ({ rows, bits }) => [rows.shift(), bits.shift()],
  unshift: ({ rows, bits }, n) => rows.unshift(rowOf(n), rowOf(0)) + bits.unshift(n % 2),
  rotate: ({ rows }) => rows.length > 0 && rows.push(Object.assign(rows.shift(), { moved: true })),
  splice: ({ rows, bits }, n) => [rows.splice(at(rows, n), n % 4, rowOf(n)), bits.splice(at(bits, n), n % 3, 1)],
  toFront: ({ rows }, n) => rows.unshift(...rows.splice(at(rows, n), 1).filter((row) => row.tags.push(n))),
  filter: (state, n) => (state.rows = state.rows.filter((row) => row.n % 11 !== n)),
  slice: (state, n) => Object.assign(state, { rows: state.rows.slice(n), bits: state.bits.slice(n) }),
  copy: (state) => (state.rows = state.rows.map((row) => ({ ...row }))),
  sort: ({ rows }) => rows.sort((a, b) => (a.n % 5) - (b.n % 5)),
  reverse: ({ rows, bits }) => [rows.reverse(), bits.reverse()],
  repeat: ({ rows }, n) => rows.copyWithin(0, n, n + 2),
  shorten: ({ rows }, n) => (rows.length = Math.max(0, rows.length - n)),
  tag: ({ rows }, n) => rows[at(rows, n)]?.tags.push(n),
  identity(state, n) {
    state.rows.unshift(constant);
    state.seen = [state.rows.indexOf(constant), state.rows.lastIndexOf(state.rows[at(state.rows, n)])];
    state.rows.shift();
  },
  look: (state) => (state.seen = [Object.keys(state.map), JSON.stringify(state.rows[0] ?? 0), 'a' in state.map]),
};

test('a reducer leaves what it would in plain JavaScript, key order included, here and after replay', async () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(edits)), fc.nat(12));
  const commits = fc.array(fc.array(step, { maxLength: 4 }), { minLength: 8 });
  const agree = fc.asyncProperty(fc.constantFrom(3, 90), commits, async (length, payloads) => {
    const numbers = Array.from({ length }, (_, n) => n);
    const map = { a: rowOf(1), b: rowOf(2), 7: rowOf(3), c: rowOf(4) };
    const initial = { map, rows: numbers.map(rowOf), bits: numbers.map((n) => (n * n) % 3) };
    const driver = memoryDriver();
    const [writer, follower] = [0, 1].map(() => openState(running(edits, initial), driver));
    const history = [JSON.stringify(initial)];
    for (const payload of payloads) {
      const plain = JSON.parse(history.at(-1));
      for (const [name, n] of payload) edits[name](plain, n);
      history.push(JSON.stringify(plain));
      expect(JSON.stringify((await writer.dispatch('edited', payload)).state)).toBe(history.at(-1));
      expect(JSON.stringify((await follower.read()).state)).toBe(history.at(-1));
    }
    const later = openState(running(edits, initial), driver);
    expect(JSON.stringify((await later.read({ revision: 5 })).state)).toBe(history[5]);
  });
  await fc.assert(agree, { seed: 14, numRuns: 150 });
});

test('"__proto__" is a key like any other', async () => {
  const count = (draft) => (draft['__proto__'] ??= { seen: 0 }).seen++;
  const [definition, driver] = [running({ count }, {}), memoryDriver()];
  for (const _ of [1, 2]) await openState(definition, driver).dispatch('edited', [['count', 0]]);
  expect(JSON.stringify((await openState(definition, driver).read()).state)).toBe('{"__proto__":{"seen":2}}');
  expect({}.seen).toBeUndefined();
});

const listEdits = {
  'push and shift': ({ list }, item) => [list.push(item), list.shift()],
  'unshift and pop': ({ list }, item) => [list.unshift(item), list.pop()],
  splice: ({ list }, item) => [list.splice(5000, 3, item), list.splice(10, 1)],
  'last to front': ({ list }) => list.unshift(list.pop()),
  filter: (state) => (state.list = state.list.filter((_, index) => index % 4000 !== 5)),
  'slice and spread': (state, item) => (state.list = [...state.list.slice(2000), item]),
};

test.each([
  ['objects', rowOf],
  ['numbers that repeat', (n) => Math.floor(Math.abs(Math.sin(n * n)) * 50)],
])('an edit of a list of 10,000 %s stores and validates only what changed', async (_kind, itemOf) => {
  let validated = 0;
  const schema = z.object({ list: z.array(z.any().refine(() => ++validated)) });
  const initial = { list: Array.from({ length: 10_000 }, (_, n) => itemOf(n)) };
  for (const [name, edit] of Object.entries(listEdits)) {
    const driver = memoryDriver();
    const state = openState(running({ edit: (draft) => edit(draft, itemOf(-3)) }, initial, schema), driver, {
      validatedBytes: 0,
    });
    await state.read();
    validated = 0;
    const plain = structuredClone(initial);
    edit(plain, itemOf(-3));
    expect(JSON.stringify((await state.dispatch('edited', [['edit', 0]])).state)).toBe(JSON.stringify(plain));
    const [, commit] = (await exportStore(driver)).rows.find(([key]) => key.startsWith('state/commit/'));
    expect(commit.length, name).toBeLessThan(400);
    expect(validated, name).toBeLessThan(3);
  }
});
