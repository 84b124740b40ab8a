import { describe, expect, test } from '@rstest/core';
import fc from 'fast-check';
import { type Component, run } from '../src/index.ts';
import { errorOf, refusalOf, render } from './harness.ts';

test.each([
  ['[1, "a", true, null, ...[2]]', '[1,"a",true,null,2]'],
  ['({ a: 1, ["b" + 1]: [2], ...{ c: 3 } })', '{"a":1,"b1":[2],"c":3}'],
  ['`${1 + 1} and ${[1]}`', '2 and [1]'],
  ['({ a: { b: [5] } }).a["b"][0] + "abc".length', '8'],
  ['meta.none?.a.b.trim() ?? "none"', 'none'],
  ['[7 % 4, 2 ** 3, -1, +"2", 1 / 2, 3 - 1, 2 * 2, typeof "", !0]', '[3,8,-1,2,0.5,2,4,"string",true]'],
  [
    '[1 < 2, "b" >= "a", 1 == "1", 1 === "1", null != undefined, 0 || 1, 1 ? 2 : 3]',
    '[true,true,true,false,false,1,2]',
  ],
  ['" a-b ".trim().toUpperCase().split("-").toReversed().join("+")', 'B+A'],
  ['[3, 1, 2].filter((n) => n > 1).map((n, i) => n * i).toSorted((a, b) => b - a)', '[2,0]'],
  ['[1, 2].reduce((sum, n) => sum + n, 10)', '13'],
  ['"a.a".replaceAll("a", "$&")', '$&.$&'],
  ['"a".includes("b")', 'false'],
  ['"a".includes("b") && "yes"', ''],
  ['[typeof meta.toString, typeof "".trim, typeof [].map]', '["undefined","undefined","undefined"]'],
])('%s', async (expression, text) => expect(await render(`{${expression}}`)).toBe(text));

test('split and replaceAll agree with JavaScript', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '🎉'), maxLength: 4 });
  const source = '{[args.text.split(args.needle, args.limit), args.text.replaceAll(args.needle, args.by)]}';
  const limit = fc.constantFrom(undefined, -1, 0, 2);
  await fc.assert(
    fc.asyncProperty(fc.record({ text, needle: text, by: text, limit }), async (args) => {
      const expected = [args.text.split(args.needle, args.limit), args.text.replaceAll(args.needle, args.by)];
      expect(await render(source, { given: { args } })).toBe(JSON.stringify(expected));
    }),
    { seed: 7, numRuns: 300 },
  );
});

describe.each([
  ['at the top level', (text: string) => `\n${text}`],
  ['inside an arm that is never taken', (text: string) => `<If condition={false}>\n${text}\n</If>`],
])('refused %s', (_where, wrap) => {
  test.each([
    ['import fs from "node:fs"', /^syntax 2:1 A document cannot import/],
    ['import { a as b } from "x"', /^syntax 2:1 A document cannot import/],
    ['export const a = 1', /^syntax 2:1 A document cannot import or export/],
    ['{import("node:fs")}', /^syntax 2:2 A document cannot import/],
    ['```sh exec\nls\n```', /^syntax 2:7 A fence cannot be executed/],
    ['```js eval\n1\n```', /^syntax 2:7 A fence cannot be executed/],
    ['{meta.a = 1}', /^syntax 2:2 Assignment is not allowed/],
    ['{meta.a++}', /^syntax 2:2 Assignment is not allowed/],
    ['{delete meta.a}', /^syntax 2:2 The operator "delete"/],
    ['{"".constructor}', /^syntax 2:5 "constructor" is not allowed/],
    ['{meta["__proto__"]}', /^syntax 2:7 "__proto__" is not allowed/],
    ['<Json value={{ __proto__: meta }} />', /^syntax 2:16 "__proto__" is not allowed/],
    ['{eval("1")}', /^syntax 2:2 "eval" cannot be called/],
    ['{[].push(1)}', /^syntax 2:5 "push" cannot be called. Strings and arrays have: at, /],
    ['{new Date()}', /^syntax 2:2 .*NewExpression/],
    ['{this}', /^syntax 2:2 .*ThisExpression/],
    ['{() => 1}', /^syntax 2:2 A function can only be the argument/],
    ['{"a".split(/a/)}', /^syntax 2:12 Regular expressions are not allowed/],
    ['{process.env}', /^structure 2:2 "process" is not bound/],
  ])('%j', async (text, refusal) => expect(await refusalOf(wrap(text))).toMatch(refusal));
});

test.each([
  ['{""["const" + "ructor"]}', '"constructor" is not allowed as a property.'],
  ['{({ ["__pro" + "to__"]: 1 })}', '"__proto__" is not allowed as a property.'],
  ['{meta[["constructor"]]}', 'A property cannot be named by an array.'],
  ['{meta.a.b}', 'Cannot read "b" of undefined. Use ?. if it may be missing.'],
  ['{(1).trim()}', '"trim" is not a method of a number.'],
  ['<Each in={1} let="x">.</Each>', '<Each> needs an array for "in", not a number.'],
  ['<Loop max={1 / 2}>.</Loop>', '<Loop> needs a whole number for "max", not 0.5.'],
  ['<File path={1} />', '<File> needs a string for "path", not a number.'],
])('what depends on a value is judged during the run: %s', async (source, reason) => {
  expect(await errorOf(source)).toMatchObject({ kind: 'failure', reason, line: 1, column: 1 });
});

test('given values are frozen copies that hold only data', async () => {
  const event = { list: [{ n: 1 }], act() {}, signal: new Map([[1, 2]]) };
  const seen: unknown[] = [];
  const Spy: Component = {
    forms: { empty: { usage: '' } },
    run: ({ props }) => (seen.push(...Object.values(props)), {}),
  };
  const given = { event, input: event, args: event, props: event };
  await run('---\nlist: [{ n: 1 }]\n---\n<Spy a={event} b={input} c={args} d={props} e={meta} />', {
    given,
    components: { Spy },
  });

  expect(seen[0]).toEqual({ list: [{ n: 1 }], signal: {} });
  expect(seen.map((value) => [value, (value as typeof event).list[0]].every(Object.isFrozen))).toEqual(
    Array(5).fill(true),
  );
  expect(Object.isFrozen(event)).toBe(false);
});
