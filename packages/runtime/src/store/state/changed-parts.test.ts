import { expect, test } from '@rstest/core';
import fc from 'fast-check';
import { z } from 'zod';
import { memoryDriver } from '../memory.ts';
import { defineState, openState } from './index.ts';

const definitionOf = (schema, initial) =>
  defineState({
    id: 'parts',
    version: 1,
    lifetime: 'user-durable',
    schema,
    initial,
    events: { set: z.object({ path: z.array(z.string()), value: z.unknown().optional() }) },
    reduce(draft, { payload: { path, value } }) {
      const parent = path.slice(0, -1).reduce((part, key) => part[key], draft);
      if (value === undefined) delete parent[path.at(-1)];
      else parent[path.at(-1)] = value;
    },
  });

test('validating what a commit changed refuses exactly what validating the whole state does', async () => {
  const entry = z.object({ a: z.number(), b: z.number().default(0), c: z.string().optional() });
  const one = { a: 1, b: 2 };
  const kinds = [
    [entry, one],
    [z.strictObject({ a: entry.nullable() }), { a: one }],
    [z.object({}).catchall(entry), { a: one }],
    [entry.refine(({ a, b }) => a < b), one],
    [z.record(z.string(), entry).optional(), { a: one }],
    [z.record(z.string().regex(/^[ab]$/), z.number()), one],
    [z.record(z.email(), z.number()), {}],
    [z.record(z.enum(['a', 'b']), z.number()), one],
    [z.array(entry).readonly(), [one]],
    [z.array(z.number()).default([]), [1]],
    [z.array(z.number()).max(1), [1]],
    [z.tuple([z.number()]), [1]],
    [z.union([entry, z.array(z.number())]), one],
  ];
  const path = fc.array(fc.constantFrom('a', 'b', 'c', '0', '1'), { maxLength: 2 });
  const value = fc.constantFrom(undefined, null, 0, 3, 'text', {}, [], [1], { a: 1 }, one);
  const outcomes = new Set();
  for (const [schema, initial] of kinds) {
    const definition = definitionOf(z.object({ part: schema }), { part: initial });
    const agree = fc.asyncProperty(fc.array(fc.record({ path, value }), { minLength: 10 }), async (edits) => {
      const handles = [0, Infinity].map((validatedBytes) => openState(definition, memoryDriver(), { validatedBytes }));
      for (const edit of edits) {
        const payload = { ...edit, path: ['part', ...edit.path] };
        const [inParts, whole] = await Promise.all(
          handles.map((state) => state.dispatch('set', payload).catch(({ code, message }) => ({ code, message }))),
        );
        expect(inParts).toEqual(whole);
        outcomes.add(whole.code);
      }
    });
    await fc.assert(agree, { seed: 1, numRuns: 12 });
  }
  expect(outcomes).toEqual(new Set([undefined, 'invalid-state', 'reducer-failed']));
});

test('a commit to a large state validates only the entry that it changed', async () => {
  const validated = [];
  const schema = z.object({ items: z.array(z.object({ n: z.number() }).refine(({ n }) => validated.push(n))) });
  const items = Array.from({ length: 5000 }, (_, n) => ({ n }));
  const state = openState(definitionOf(schema, { items }), memoryDriver());
  await state.read();
  validated.length = 0;
  await state.dispatch('set', { path: ['items', '7', 'n'], value: -7 });
  expect(validated).toEqual([-7]);
});
