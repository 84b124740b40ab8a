import { expect, test } from '@rstest/core';
import { findBreaks } from './breaks.ts';

const text = (content) => ({ kind: 'text', content });
const breaks = (base, exporter, importer = base) =>
  findBreaks('m.tsx', { base: text(base), sides: [text(exporter), text(importer)] })?.map(
    ({ name, removed }) => `${removed ? '-' : '~'}${name}`,
  );

test.each([
  ['export function f(a: string) {}', 'export function f(a: string, b: number) {}', '~f'],
  ['export const f = (a) => a;', 'export const f = async (a) => a;', '~f'],
  ['export function f() {}', 'export function g() {}', '-f'],
  ['function f(a) {}; export { f as g };', 'function f(a, b) {}; export { f as g };', '~g'],
  ['const A = ({ a }) => <b />; export default A;', 'const A = ({ b }) => <b />; export default A;', '~default'],
  ['export interface I { a: string }', 'export interface I { a: number }', '~I'],
  ['export class C { run(a) {} }', 'export class C { go(a) {} }', '~C'],
  ['export const { a, b: c } = make();', 'export const { a } = make();', '~a,-c'],
  ["export { a, b } from './x';", "export { a } from './x';", '-b'],
  ['function a() {}; module.exports = { a, b() {} };', 'function a(x) {}; module.exports = { a, b() {} };', '~a'],
  ['exports.a = 1;', '', '-a'],
])('%s to %s breaks %s', (base, changed, expected) => {
  expect(breaks(base, changed).join()).toBe(expected);
});

test.each([
  ['a body', 'export function f(a) { return 1; }', 'export function f(a) { return 2; }'],
  ["a parameter's name", 'export const f = (a: string) => a;', 'export const f = (b: string) => { return b; };'],
  ['comments and layout', "export const a = ['x'];", '/** A. */\nexport const a = [\n  "x", // x\n]'],
  ['private members', 'export class C { a() {} }', 'export class C { #b = 1; private c() {} a() { this.c(); } }'],
  ['a new export', 'export const a = 1;', 'export const b = 2; export const a = 1;'],
  ['a move behind export *', 'export const a = 1;', "export * from './a';"],
])('a change of %s breaks nothing', (_, base, changed) => {
  expect(breaks(base, changed)).toEqual([]);
});

test('a change that the importer has made too breaks nothing', () => {
  expect(breaks('export const a = 1;', 'export const a = 2;', 'export const a = 2;')).toEqual([]);
});

test('text that does not parse gives no verdict', () => {
  expect(breaks('export const a = 1;', 'export function a( {')).toBeUndefined();
});
