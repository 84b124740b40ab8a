import { ElicitRequestFormParamsSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, test } from '@rstest/core';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { readAnswer, toForm, withoutLists } from './form.ts';

const colours = z.enum(['red', 'blue']).meta({ id: 'Colour' });

test.each([
  [z.string().min(2).regex(/a/).describe('Who'), { type: 'string', minLength: 2, description: 'Who' }],
  [z.email(), { type: 'string', format: 'email' }],
  [z.uuid(), { type: 'string' }],
  [z.string().transform(Number), { type: 'string' }],
  [z.int().min(1), { type: 'integer', minimum: 1 }],
  [z.boolean().default(false).meta({ title: 'Force' }), { type: 'boolean', default: false, title: 'Force' }],
  [colours, { type: 'string', enum: ['red', 'blue'] }],
  [z.union([z.literal('a'), z.literal('b')]), { type: 'string', enum: ['a', 'b'] }],
  [z.array(colours).max(1), { type: 'array', maxItems: 1, items: { type: 'string', enum: ['red', 'blue'] } }],
  [mini.optional(mini.number()), { type: 'number' }],
])('a field is one that MCP defines: %#', (field, expected) => {
  const form = toForm(z.object({ field }));
  expect(form.properties.field).toEqual(expected);
  for (const requestedSchema of [form, withoutLists(form)]) {
    expect(ElicitRequestFormParamsSchema.parse({ message: '', requestedSchema }).requestedSchema).toEqual(
      requestedSchema,
    );
  }
});

test.each([
  [z.string(), 'not an object with named fields'],
  [z.record(z.string(), z.string()), 'not an object with named fields'],
  [{ type: 'object' }, 'not a zod 4 schema'],
  [z.object({ at: z.date() }), 'Date cannot be represented'],
  [z.object({ inner: z.object({}) }), 'no field for "inner"'],
  [z.object({ words: z.array(z.string()) }), 'no field for "words"'],
  [z.object({ either: z.union([z.string(), z.number()]) }), 'no field for "either"'],
])('a schema that no form can hold is refused: %#', (schema, cause) => {
  expect(() => toForm(schema)).toThrow(cause);
});

test('checkboxes stand for a list, and fields that were not asked for are dropped', () => {
  const form = toForm(z.object({ must: z.array(colours), may: z.array(colours).optional() }));
  expect(Object.keys(withoutLists(form).properties)).toEqual(['must[red]', 'must[blue]', 'may[red]', 'may[blue]']);
  expect(readAnswer(form, { other: 1 })).toEqual({ must: [] });
  expect(readAnswer(form, { 'must[red]': false, 'may[blue]': true })).toEqual({ must: [], may: ['blue'] });
});
