import { beforeAll, expect, test } from '@rstest/core';
import { commit, git, numbered, put } from './repository.ts';
import { createLocalWorld, createWorld } from './world.ts';

let world;
beforeAll(async () => void (world = await createLocalWorld()));

const gap = numbered(8).replaceAll('line', '// line');
const lib = `export function total(a) {}\n${gap}export const LIMIT = 10;\n${gap}export interface Options {}\n${gap}`;
const usesTotal = "import { total } from './lib';\ntotal(1);\n";
const rename = ['lib.ts', 'total(', 'sum('];

/** Each has the files at the base, A's edit, B's new file, and what B hears of A's work. */
const cases = {
  'an unexported function (case 19)': [
    { 'one.ts': `function total() {}\n${gap}` },
    ['one.ts', 'total', 'sum'],
    ['one.ts', `function total() {}\n${gap}total();\n`],
    'removed or renamed `total` in one.ts, which your work uses in one.ts:10',
  ],
  'Svelte (case 20)': [
    { 'lib.ts': lib },
    rename,
    ['Bill.svelte', `<script lang="ts">\n${usesTotal}</script>\n<p>Due</p>\n`],
    'removed or renamed `total` in lib.ts, which your work uses in Bill.svelte:2',
  ],
  'Vue (case 20)': [
    { 'lib.ts': lib },
    rename,
    ['Bill.vue', `<template><p>Due</p></template>\n<script setup>\n${usesTotal}</script>\n`],
    'removed or renamed `total` in lib.ts, which your work uses in Bill.vue:3',
  ],
  'JSDoc (case 21)': [
    { 'lib.ts': lib },
    ['lib.ts', 'Options', 'Settings'],
    ['bill.js', "/** @type {import('./lib').Options} */\nexport const options = {};\n"],
    'removed or renamed `Options` in lib.ts, which your work uses in bill.js:1',
  ],
  'a required parameter (case 22)': [
    { 'lib.ts': lib },
    ['lib.ts', 'total(a)', 'total(a, rate)'],
    ['bill.ts', usesTotal],
    'changed `total` in lib.ts, which your work uses in bill.ts:2',
  ],
  Go: [
    { 'go.mod': 'module shop\n', 'price.go': 'package shop\n\nfunc tax(cents int) int { return cents }\n' },
    ['price.go', 'cents int', 'cents, rate int'],
    ['bill.go', 'package shop\n\nfunc bill() int { return tax(100) }\n'],
    'changed `tax` in price.go, which your work uses in bill.go:3',
  ],
  Python: [
    { 'shop/__init__.py': '', 'shop/money.py': 'def _round_up(n):\n    return n\n' },
    ['shop/money.py', '_round_up', '_ceil'],
    ['shop/bill.py', 'from shop.money import _round_up\n'],
    'removed or renamed `_round_up` in shop/money.py, which your work uses in shop/bill.py:1',
  ],
  Rust: [
    {
      'Cargo.toml': '[package]\nname = "shop"\n',
      'src/lib.rs': 'pub struct Cart;\nimpl Cart {\n    pub fn weight(&self) -> u32 { 1 }\n}\n',
    },
    ['src/lib.rs', '    pub fn weight(&self) -> u32 { 1 }\n', ''],
    ['src/main.rs', 'fn main() {\n    let cart = shop::Cart;\n    cart.weight();\n}\n'],
    'removed or renamed `Cart.weight` in src/lib.rs, which your work uses in src/main.rs:3',
  ],
  Java: [
    { 'shop/Cart.java': 'package shop;\nclass Cart {\n  int count() { return 0; }\n}\n' },
    ['shop/Cart.java', 'count', 'size'],
    ['shop/Bill.java', 'package shop;\nclass Bill {\n  int items = new Cart().count();\n}\n'],
    'removed or renamed `Cart.count` in shop/Cart.java, which your work uses in shop/Bill.java:3',
  ],
};

test.each(Object.keys(cases))('both agents hear of a break that merges cleanly: %s', async (name) => {
  const [files, edit, use, expected] = cases[name];
  const { a, b } = await world.pair(files);
  expect(await a.edit(...edit)).toBe('');
  expect((await b.write(...use)) + (await b.hears())).toContain(`Break: branch left ${expected}.`);
  expect(await a.hears()).toContain(`Break: your work ${expected.replace('your work', 'branch right')}.`);
});

test('the built plugin carries the grammar of each language', async () => {
  const rows = ['Vue (case 20)', 'Go', 'Python', 'Rust', 'Java'].map((name) => cases[name]);
  const built = createWorld();
  try {
    const { main, left, right } = built.repository(Object.assign({}, ...rows.map(([files]) => files)));
    for (const [files, [path, from, to], [use, text]] of rows) {
      put(left, { [path]: files[path].replace(from, to) });
      put(right, { [use]: text });
    }
    const status = await built.statusElsewhere(main);
    for (const [, [path]] of rows) expect(status).toContain(`Break: ${path} (`);
  } finally {
    await built.close();
  }
});

test('a compatible change and a namesake are no news (case 22)', async () => {
  const { a, b } = await world.pair({ 'lib.ts': lib, ...cases.Java[0] });
  await a.write('lib.ts', lib.replace('total(a)', 'total(a, rate = 1)').replace('= 10', '= 20'));
  await a.edit(...cases.Java[1]);
  await b.write('bill.ts', "import { LIMIT, total } from './lib';\ntotal(LIMIT);\n");
  await b.write('shop/Bill.java', 'package shop;\nclass Bill { long n = java.util.stream.Stream.of(1).count(); }\n');
  expect([await a.hears(), await b.hears()]).toEqual(['', '']);
});

test('two new migrations with one number are told, until one is renumbered', async () => {
  const { a, b } = await world.pair({ 'migrations/001_start.sql': '' });
  await a.write('migrations/002_tax.sql', 'select 1;\n');
  await b.write('migrations/002_tips.sql', 'select 2;\n');
  for (const agent of [a, b]) expect(await agent.hears()).toMatch(/Break: .*`002`.*One of the two must change/);
  await b.shell('mv migrations/002_tips.sql migrations/003_tips.sql');
  expect(await a.hears()).toContain('Resolved: ');
});

test('a break that has landed stands, and whoever only inherited it is not blamed', async () => {
  const { a, b, main, left } = await world.pair({ 'lib.ts': lib });
  put(main, { 'lib.ts': lib.replace('total(', 'sum(') });
  commit(main);
  git(left, 'merge', 'main');
  await a.edit('lib.ts', '= 10', '= 20');
  await b.write('bill.ts', usesTotal);
  expect((await b.hears()).match(/Break: .*/g)).toEqual([
    'Break: main removed or renamed `total` in lib.ts, which your work uses in bill.ts:1. Rebase onto it, and adapt.',
  ]);
  expect(await a.hears()).toBe('');
});

test('work from an older base has not removed what the trunk added since', async () => {
  const { a, b, main, right } = await world.pair({ 'lib.ts': lib });
  put(main, { 'lib.ts': `${lib}export function tip() {}\n` });
  commit(main);
  git(right, 'merge', 'main');
  await a.edit('lib.ts', '= 10', '= 20');
  await b.write('bill.ts', "import { tip } from './lib';\ntip();\n");
  expect([await a.hears(), await b.hears()]).toEqual(['', '']);
});
