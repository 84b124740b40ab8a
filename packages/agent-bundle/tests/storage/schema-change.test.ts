import { expect, test } from '@rstest/core';
import { z } from 'zod';
import { findNarrowing } from '../../src/compiler/schema-change.ts';

const [text, number] = [z.string(), z.number()];
const json = (field) => z.toJSONSchema(z.object({ a: field }), { io: 'input', unrepresentable: 'any' });
const treeOf = (leaf) => {
  const tree = z.object({ leaf, children: z.array(z.lazy(() => tree)) });
  return tree;
};
const shapes = (...more) =>
  z.discriminatedUnion('is', [
    z.object({ is: z.literal('dot') }),
    ...more.map((fields) => z.object({ is: z.literal('box'), ...fields })),
  ]);

// In each pair, the second admits all that the first does, and more.
const widenings = [
  [text, text.optional(), 'state.a is now required'],
  [text, text.nullable(), 'state.a no longer takes every null'],
  [text, z.union([number, text]), 'no longer takes every number'],
  [text, z.unknown(), 'state.a'],
  [z.int(), number, 'no longer takes every number'],
  [z.enum(['x']), z.enum(['y', 'x']), 'no longer takes "y"'],
  [z.enum(['x', 'y']), text.min(1), 'no longer takes every string'],
  [z.literal([1, 2]), z.int().positive(), 'no longer takes every integer'],
  [text.max(5), text.max(9), 'stricter maxLength'],
  [text.min(1), text, 'stricter minLength'],
  [number.positive(), number.min(0), 'stricter minimum'],
  [number.lt(5), number.max(5), 'stricter maximum'],
  [number.multipleOf(4), number.multipleOf(2), 'stricter multipleOf'],
  [z.email(), text, 'stricter pattern'],
  [text.regex(/a/).regex(/b/), text.regex(/a/), 'stricter pattern'],
  [z.array(text).max(3), z.array(text), 'stricter maxItems'],
  [z.tuple([text, text]), z.array(text), 'state.a has a stricter'],
  [z.array(z.object({ b: text })), z.array(z.object({})), 'state.a[].b is now required'],
  [z.object({ b: text.default('') }), z.object({}), 'state.a.b is now required'],
  [z.strictObject({}), z.strictObject({ b: text.optional() }), 'state.a.b no longer'],
  [z.record(text, z.int()), z.record(text, number), 'state.a.* no longer'],
  [z.record(text.max(3), text), z.record(text, text), 'a key of state.a'],
  [z.record(z.enum(['x', 'y']), text), z.partialRecord(z.enum(['x', 'y']), text), 'state.a.x is now required'],
  [z.object({ b: text }).and(z.object({ c: text })), z.object({ b: text }), 'state.a.c is now required'],
  [shapes(), shapes({}), 'no longer takes "box"'],
  [shapes({ side: number }), shapes({}), 'state.a.side is now required'],
  [treeOf(z.int()), treeOf(number), 'state.a.leaf no longer'],
];

test('a schema may stay or widen, and its narrowing is named', () => {
  for (const [narrow, wide, problem] of widenings) {
    const passes = [
      findNarrowing(json(narrow), json(narrow)),
      findNarrowing(json(wide), json(wide)),
      findNarrowing(json(narrow), json(wide)),
    ];
    expect(passes, problem).toEqual([undefined, undefined, undefined]);
    expect(findNarrowing(json(wide), json(narrow)), problem).toContain(problem);
  }
});

test('an optional field, another order, a description and a default for a field that is there are no change', () => {
  const pairs = [
    [z.object({}), z.object({ b: text.optional() })],
    [z.looseObject({}), z.looseObject({ b: text.optional() })],
    [z.object({ b: text, c: number }), z.object({ c: number, b: text.describe('A name.') })],
    [text, text.default('')],
    [z.json(), z.json()],
  ];
  for (const [before, after] of pairs) expect(findNarrowing(json(before), json(after))).toBeUndefined();
});
