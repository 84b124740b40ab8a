import { expect, test } from '@rstest/core';
import { argumentsOf } from './schema-fields.ts';

const read = (schema, text, required = []) => argumentsOf({ properties: { a: schema }, required }, { 'input.a': text });

test.each([
  [{ type: 'string' }, ' 12 ', ' 12 '],
  [{ type: 'integer' }, '0', 0],
  [{ type: 'boolean' }, 'false', false],
  [{ enum: ['1', 1] }, '"1"', '1'],
  [{ type: 'array', items: { type: 'string' } }, 'a\nb c\n', ['a', 'b c']],
  [{ anyOf: [] }, '{"b":null}', { b: null }],
])('a field of %j reads %j as %j', (schema, text, value) => {
  expect(read(schema, text)).toEqual({ a: value });
});

test('an empty field is left out, unless it is required and can be empty', () => {
  expect(read({ type: 'string' }, '')).toStrictEqual({});
  expect(read({ type: 'string' }, '', ['a'])).toStrictEqual({ a: '' });
  expect(read({ type: 'number' }, ' ', ['a'])).toStrictEqual({});
});

test('a value that cannot be read names its field', () => {
  expect(() => read({ type: 'number' }, '1x')).toThrow('a is not a number.');
  expect(() => read({ type: 'object' }, '{')).toThrow('a is not JSON');
});
