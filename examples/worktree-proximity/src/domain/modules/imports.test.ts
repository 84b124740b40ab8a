import { expect, test } from '@rstest/core';
import { readImports } from './imports.ts';

test.each([
  ["import a, { b as c, type D } from 'm';", 'default b D'],
  ["export { a as b } from 'm';", 'a'],
  ["export * from 'm';", '*'],
  ["import * as m from 'm'; let x: m.T = <m.View a={m.a} b={other.m} />;", 'T View a'],
  ["import * as m from 'm'; use(m);", '*'],
  ["const { a, b: c } = require('m');", 'a b'],
  ["const { a } = await import('m'); (await import('m')).b();", 'a b'],
  ["import('m').then(use);", '*'],
  ["import 'm'; // import { a } from 'm'\nconst text = \"import { b } from 'm'\";", ''],
])('%s takes "%s"', (text, names) => {
  expect([...(readImports('a.tsx', text).get('m') ?? [])].join(' ')).toBe(names);
});
