import { describe, expect, test } from '@rstest/core';
import { findBreaks, mayBreak } from './index.ts';

const treeOf = (files) => ({
  read: async (path) => files[path] ?? undefined,
  list: async (folder) => {
    const prefix = folder && `${folder}/`;
    const inside = Object.keys(files).filter((path) => files[path] !== null && path.startsWith(prefix));
    return [...new Set(inside.map((path) => path.slice(prefix.length).split('/')[0]))];
  },
});

/** An edit is a file's new text, null to remove it, or what to replace in it. */
function sideOf(base, edits) {
  const apply = (path, edit) => {
    if (!Array.isArray(edit)) return edit;
    expect(base[path]).toContain(edit[0]);
    return base[path].replace(edit[0], () => edit[1]);
  };
  const files = Object.fromEntries(Object.entries(edits).map(([path, edit]) => [path, apply(path, edit)]));
  return { ...treeOf({ ...base, ...files }), changed: Object.keys(edits) };
}

const breaksOf = (base, ours, theirs) =>
  findBreaks({ base: treeOf(base), ours: sideOf(base, ours), theirs: sideOf(base, theirs) });
const said = async (...sides) => (await breaksOf(...sides)).map(({ change, symbol }) => `${change} ${symbol}`).join();

/** Each row changes `defined` (or any files), adds `used` (or any files), and gives what is said of the two. */
function table(base, defined, used, wrap, rows) {
  test.each(rows)('%s', async (_, change, use, expected) => {
    const ours = Array.isArray(change) ? { [defined]: change } : change;
    const theirs = typeof use === 'string' ? { [used]: wrap(use) } : use;
    expect(await said(base, ours, theirs)).toBe(expected);
    expect(await said(base, theirs, ours)).toBe(expected);
  });
}

describe('TypeScript and JavaScript', () => {
  const lib = `import { join } from 'node:path';
export function total(a: number) { return a; }
export const LIMIT = 10;
export interface Options { size: number }
export enum Color { Red, Green }
export class Cart {
  constructor(public id: string) {}
  weight(): number { return 1; }
}
export class Box { weight() { return 2; } }
export function run(options: Options) {}
export const View = ({ title }) => title;
export const { first, b: second } = make();
export default function main(a) {}
function hidden() {}

// The end.
`;
  const base = {
    'src/lib.ts': lib,
    'src/index.ts': "export * from './data';\nexport * from './index';\n",
    'src/data.ts': "import { LIMIT } from './lib';\nexport { LIMIT };\nexport { total as sum } from './lib';\n",
    'src/old.cjs': 'function a() {}\nmodule.exports = { a, b() {} };\nexports.c = 1;\n',
    'src/types.js': '/** @typedef {{ a: string }} Shape */\nexport {};\n',
    'tsconfig.json':
      '{ "extends": "library/tsconfig.json", "compilerOptions": { "paths": { "#lib": ["./src/lib.ts"] } } } // with a comment',
    'packages/db/package.json': '{ "name": "@shop/db", "exports": "./dist/index.js" }',
    'packages/db/src/index.ts': 'export function find(id) {}\n',
  };
  const rename = ['function total', 'function sum'];
  const require = ['total(a: number)', 'total(a: number, b: number)'];
  const take = (names, code = '') => `import { ${names} } from './lib.js';\n${code}`;
  const append = (code) => ({ 'src/lib.ts': ['// The end.', code] });
  table(base, 'src/lib.ts', 'src/use.tsx', (code) => code, [
    [
      "a workspace package's entry that is built from a file of another name",
      {
        'packages/db/package.json': '{ "name": "@shop/db", "exports": "./dist/main.js" }',
        'packages/db/src/index.ts': null,
        'packages/db/src/main.ts': 'export function find(id, tenant) {}\n',
      },
      "import { find } from '@shop/db';\nfind(1);",
      'changed find',
    ],
    ['a function that is only passed on', require, take('total', '[1].map(total);'), ''],
    ['a constant that became a function', ['const LIMIT = 10;', 'function LIMIT(a) {}'], take('LIMIT'), ''],
    [
      'an export that a library now provides',
      ['export function total(a: number) { return a; }', "export { total } from 'library';"],
      take('total', 'total(1);'),
      '',
    ],
    ['a renamed export', rename, take('total', 'total(1);'), 'removed total'],
    ['a name that is no longer exported', ['export function total', 'function total'], take('total'), 'removed total'],
    ['a renamed function of the same file', ['hidden', 'secret'], append('hidden();'), 'removed hidden'],
    [
      'an import that the same file dropped',
      ["import { join } from 'node:path';", ''],
      append("join('a');"),
      'removed join',
    ],
    [
      'a Svelte script',
      rename,
      { 'src/A.svelte': `<p>a</p>\n<script lang="ts">\n${take('total')}</script>` },
      'removed total',
    ],
    [
      'a Vue script',
      rename,
      { 'src/A.vue': `<script setup>${take('total')}</script><template>a</template>` },
      'removed total',
    ],
    [
      'a JSDoc type',
      ['interface Options', 'interface Settings'],
      { 'src/a.js': "/** @type {import('./lib').Options} */\nlet a;" },
      'removed Options',
    ],
    [
      'a JSDoc typedef',
      { 'src/types.js': ['Shape', 'Form'] },
      { 'src/a.js': "/** @import { Shape } from './types.js' */" },
      'removed Shape',
    ],
    ['a required parameter', require, take('total', 'total(1);'), 'changed total'],
    ['a required parameter of what is only imported so far', require, take('total'), 'changed total'],
    ['a default parameter', ['total(a: number)', 'total(a: number, b = 1)'], take('total', 'total(1);'), ''],
    [
      'an overload',
      ['export function total', 'export function total(a: number, b: number);\nexport function total'],
      take('total', 'total(1);'),
      '',
    ],
    ["a constant's value", ['= 10', '= 20'], take('LIMIT', 'LIMIT * 2;'), ''],
    ["a parameter's type", ['total(a: number)', 'total(a: string)'], take('total', 'total(1);'), 'changed total'],
    ['a wider type', ['total(a: number)', 'total(a: number | string)'], take('total', 'total(n);'), ''],
    ...[
      ['total(1) * 2;', 'changed total'],
      ['total(1).toFixed();', 'changed total'],
      ['if (!total(1)) stop();', 'changed total'],
      ['if (total(1)) stop();', 'changed total'],
      ['for (const each of total(1)) stop();', 'changed total'],
      ['total(1).then(stop);', ''],
      ['(await total(1)).toFixed();', ''],
    ].map(([use, expected]) => [
      `a function made async, in ${use}`,
      ['export function total', 'export async function total'],
      take('total', use),
      expected,
    ]),
    [
      "a field's type",
      ['size: number', 'size: string'],
      take('type Options', 'const o: Options = { size: 1 };'),
      'changed Options.size',
    ],
    ['a required field', ['size: number', 'size: number; b: 1'], take('run', 'run({ size: 1 });'), 'changed Options'],
    ['an optional field', ['size: number', 'size: number; b?: 1'], take('run', 'run({ size: 1 });'), ''],
    [
      'a method that a class must have',
      ['size: number', 'size: number; go(): void'],
      take('Options', 'class A implements Options { size = 1 }'),
      'changed Options',
    ],
    ['a prop', ['({ title })', '({ label })'], take('View', '<View title="a" />;'), 'removed View.title'],
    ['an enum member', ['Red, ', ''], take('Color', 'Color.Red;'), 'removed Color.Red'],
    [
      'a method',
      ['weight(): number', 'mass(): number'],
      take('Cart', "const c = new Cart('a');\nc.weight();"),
      'removed Cart.weight',
    ],
    [
      'a private method',
      ['weight(): number', 'private weight(): number'],
      take('Cart', '(c: Cart) => c.weight();'),
      'hidden Cart.weight',
    ],
    ['a constructor', ['id: string', 'id: string, b: 1'], take('Cart', "new Cart('a');"), 'changed Cart'],
    ["another type's method", ['weight(): number', 'mass(): number'], take('Box, Cart', 'new Box().weight();'), ''],
    ['a local that shadows', ['hidden', 'secret'], append('(hidden) => hidden();'), ''],
    ['a destructured export', ['first, b: second', 'first'], take('first, second'), 'removed second'],
    ['the default export', ['main(a)', 'main(a, b)'], "import go from './lib';\ngo(1);", 'changed main'],
    ['a namespace import', rename, "import * as lib from './lib';\nlib.total(1);", 'removed total'],
    ['a dynamic import', rename, "const { total } = await import('./lib');", 'removed total'],
    ['a re-export', rename, "export { total } from './lib';", 'removed total'],
    ['a chain of re-exports with a circle', require, "import { sum } from './index';\nsum(1);", 'changed total'],
    ['a path alias', rename, "import { total } from '#lib';", 'removed total'],
    [
      'a workspace package',
      { 'packages/db/src/index.ts': ['id', 'id, b'] },
      "import { find } from '@shop/db';\nfind(1);",
      'changed find',
    ],
    [
      'CommonJS',
      { 'src/old.cjs': 'function a(x) {}\nmodule.exports = { a };\n' },
      "const { a, b, c } = require('./old.cjs');\na();",
      'removed b,removed c,changed a',
    ],
    ['a moved file', { 'src/lib.ts': null, 'src/core.ts': lib }, take('total'), 'removed ./lib.js'],
    [
      'a move behind a re-export',
      { 'src/lib.ts': "export * from './core';", 'src/core.ts': lib },
      take('total', 'total(1);'),
      '',
    ],
    ["a move behind a library's re-export", { 'src/lib.ts': "export * from 'library';" }, take('total'), ''],
    ['a file that is halfway through an edit', { 'src/lib.ts': 'export function total( {' }, take('total'), ''],
    ['a comment and a string', rename, "// import { total } from './lib'\n\"import { total } from './lib'\";", ''],
    [
      'one name defined by both',
      ['export const LIMIT', 'function extra() {}\nexport const LIMIT'],
      append('function extra() {}'),
      'added extra',
    ],
  ]);

  test('a break says who made it, and the line in the side that uses it, whatever the line ends', async () => {
    const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const ours = { 'src/lib.ts': saved(`\n\n${lib.replace('hidden', 'secret')}`) };
    expect(await breaksOf(base, ours, append('hidden();'))).toEqual([
      {
        kind: 'use',
        symbol: 'hidden',
        change: 'removed',
        by: 'ours',
        definedIn: 'src/lib.ts',
        usedIn: 'src/lib.ts',
        line: 17,
      },
    ]);
  });

  test('a use that was there before is no break, even in a moved file', async () => {
    const user = take('total', 'total(1);\n');
    const moved = { 'src/a.ts': null, 'src/b.ts': user };
    expect(await said({ ...base, 'src/a.ts': user }, { 'src/lib.ts': rename }, moved)).toBe('');
  });

  test.each([
    ['huge', 'a();\n'.repeat(400_000)],
    ['deep', `${'(\n'.repeat(20_000)}1${')'.repeat(20_000)}`],
    ['minified', 'a();'.repeat(50_000)],
  ])('a %s file is passed over, and the others are still read', async (_, text) => {
    expect(await said(base, { 'src/lib.ts': rename }, { 'src/a.ts': text, 'src/b.ts': take('total') })).toBe(
      'removed total',
    );
  });
});

describe('Python', () => {
  const money = `import os
def _round_up(n): return n
class Base:
    def label(self): pass
class Cart(Base):
    def __init__(self):
        self.items = []
    def weight(self): pass
    def label(self): return 1
class Store(ABC):
    @abstractmethod
    def get(self): pass
@dataclass
class Item:
    price: int
def pay(cart):
    amount = 1
    print(cart)

    return 0
`;
  const base = { 'src/shop/__init__.py': 'from .money import *\n', 'src/shop/money.py': money };
  const rename = ['_round_up', '_ceil'];
  table(
    base,
    'src/shop/money.py',
    'tests/test_bill.py',
    (code) => `from shop import money, Cart, Item, Store\n${code}\n`,
    [
      ['a renamed function', rename, 'from shop.money import _round_up', 'removed _round_up'],
      [
        'a relative import',
        rename,
        { 'src/shop/bill.py': 'from . import money\nmoney._round_up(1)\n' },
        'removed _round_up',
      ],
      ['a patched name', rename, "mock.patch('shop.money._round_up')", 'removed _round_up'],
      [
        'a function that a library now provides',
        ['def _round_up(n): return n', 'from math import ceil as _round_up'],
        'from shop.money import _round_up',
        '',
      ],
      [
        'a constructor that super() does not run',
        ['__init__(self)', '__init__(self, a)'],
        'class Big(Cart):\n    def f(self): super().weight()',
        '',
      ],
      [
        'a constructor that is run through super()',
        ['__init__(self)', '__init__(self, a)'],
        'class Big(Cart):\n    def __init__(self): super().__init__()',
        'changed Cart.__init__',
      ],
      ['a namesake', rename, 'from math import _round_up', ''],
      ['a required parameter', ['(n)', '(n, m)'], 'money._round_up(1)', 'changed _round_up'],
      ['a default parameter', ['(n)', '(n, m=1)'], 'money._round_up(1)', ''],
      ['a renamed keyword', ['(n)', '(m)'], 'money._round_up(n=1)', 'changed _round_up'],
      ['a renamed parameter that is given by place', ['(n)', '(m)'], 'money._round_up(1)', ''],
      ['a method', ['weight', 'mass'], 'c = Cart()\nc.weight()', 'removed Cart.weight'],
      [
        'a method of a receiver that is named after its type',
        ['weight', 'mass'],
        'def f(cart): cart.weight()',
        'removed Cart.weight',
      ],
      ['a method of any other receiver', ['weight', 'mass'], 'def f(parcel): parcel.weight()', ''],
      [
        'an attribute',
        ['self.items', 'self.lines'],
        'class Big(Cart):\n    def f(self): return self.items',
        'removed Cart.items',
      ],
      ['an inherited method', ['    def label(self): return 1\n', ''], 'Cart().label()', ''],
      ['a constructor', ['__init__(self)', '__init__(self, a)'], 'Cart()', 'changed Cart'],
      ['a field of a dataclass', ['price: int', 'price: int\n    tax: int'], 'Item(1)', 'changed Item'],
      [
        'an abstract method',
        ['def get(self): pass', 'def get(self): pass\n    @abstractmethod\n    def put(self): pass'],
        'class Disk(Store):\n    def get(self): pass',
        'changed Store',
      ],
      ['a dropped import', ['import os\n', ''], { 'src/shop/money.py': ['return 0', 'return os.sep'] }, 'removed os'],
      [
        'a renamed local',
        ['amount', 'cents'],
        { 'src/shop/money.py': ['return 0', 'return amount'] },
        'removed amount',
      ],
      [
        'a moved module',
        { 'src/shop/money.py': null, 'src/shop/cash.py': money },
        { 'a.py': 'import shop.money\n' },
        'removed shop.money',
      ],
    ],
  );
});

describe('Go', () => {
  const price = `package shop
func tax(cents int) int { return cents }
func Open(s Store) *Cart { return nil }
type Cart struct { Size int }
func (c *Cart) Weight() int { return 1 }
type Box struct{}
func (b Box) Weight() int { return 2 }
type Store interface { Get() }
`;
  const base = { 'go.mod': 'module example.com/m\n', 'shop/price.go': price };
  const method = ['(c *Cart) Weight', '(c *Cart) Mass'];
  const outside = (code) => ({ 'main.go': `package main\nimport "example.com/m/shop"\nfunc main() {\n${code}\n}\n` });
  table(
    base,
    'shop/price.go',
    'shop/bill.go',
    (code) => `package shop\ntype disk struct{}\nfunc (disk) Get() {}\nfunc bill() {\n${code}\n}\n`,
    [
      ['a parameter, within a package', ['cents int', 'cents, rate int'], 'tax(100)', 'changed tax'],
      ['a variadic parameter', ['cents int', 'cents int, more ...int'], 'tax(100)', ''],
      ["a parameter's type", ['cents int', 'cents int64'], 'n := 1\ntax(n)', 'changed tax'],
      ['a type that still takes the literal', ['cents int', 'cents int64'], 'tax(100)', ''],
      [
        'a type that changes in the argument too',
        { 'shop/price.go': price.replace('cents int', 'cents int64').replace('Size int', 'Size int64') },
        'c := Cart{}\nn := c.Size\ntax(n)',
        '',
      ],
      ["an interface that gave way to a library's", ['s Store', 's any'], 'Open(disk{})', ''],
      [
        'fields of local types',
        { 'shop/new.go': 'package shop\nvar a struct{ N int }\nfunc f() { type row struct{ M int } }\n' },
        'var b struct{ N int }\ntype row struct{ M int }',
        '',
      ],
      ['a second result', ['int) int', 'int) (int, error)'], 'n := tax(1)', 'changed tax'],
      [
        'a move within the package',
        {
          'shop/price.go': ['func tax', 'func other'],
          'shop/tax.go': 'package shop\nfunc tax(n int) int { return n }\n',
        },
        'tax(1)',
        '',
      ],
      ['a local that shadows', ['func tax', 'func vat'], 'tax := func(int) {}\ntax(1)', ''],
      ['a method, from another package', method, outside('c := shop.Open(nil)\nc.Weight()'), 'removed Cart.Weight'],
      ['a method of an item', method, 'var all []*Cart\nfor _, c := range all { c.Weight() }', 'removed Cart.Weight'],
      ['a method in a type switch', method, 'switch v := x.(type) {\ncase *Cart: v.Weight()\n}', 'removed Cart.Weight'],
      ["another type's method", method, 'cart := Box{}\ncart.Weight()', ''],
      ['a field', ['Size', 'size'], outside('_ = shop.Cart{Size: 1}'), 'removed Cart.Size'],
      [
        'a field that its loop shadows',
        ['Size', 'Count'],
        'c := Cart{}\nfor c := range c.Size {}',
        'removed Cart.Size',
      ],
      ['a new field', ['Size int', 'Size, More int'], '_ = Cart{Size: 1}', ''],
      ['a method of an interface', ['Get()', 'Get(); Put()'], 'Open(disk{})', 'changed Store'],
      ['one name defined by both', { 'shop/new.go': 'package shop\nfunc bill() {}\n' }, '', 'added bill'],
    ],
  );
});

describe('Rust', () => {
  const lib = `pub mod tax;
pub struct Cart { pub size: u32 }
impl Cart {
    pub fn new() -> Self { Cart { size: 0 } }
    pub fn weight(&self) -> u32 { 1 }
}
pub struct Parcel;
impl Parcel { pub fn weight(&self) -> u32 { 2 } }
pub enum Color { Red, Green }
pub trait Store { fn get(&self); }
pub enum Load { Two(Parcel, Cart), Named { first: Cart } }
`;
  const base = {
    'Cargo.toml': '[package]\nname = "my-shop"\n',
    'src/lib.rs': lib,
    'src/tax.rs': 'pub fn rate(a: u32) -> u32 { a }\n',
  };
  const method = ['    pub fn weight(&self) -> u32 { 1 }\n', ''];
  const store = 'struct Disk;\nimpl Store for Disk { fn get(&self) {} }';
  table(
    base,
    'src/lib.rs',
    'src/main.rs',
    (code) => `use my_shop::{tax, Cart, Color, Parcel, Store};\nfn main() {\n${code}\n}\n`,
    [
      ['a method', method, 'let cart = Cart::new();\ncart.weight();', 'removed Cart.weight'],
      [
        "a method of a case's value",
        method,
        'if let my_shop::Load::Two(_, ref b) = x { b.weight(); }',
        'removed Cart.weight',
      ],
      ["a namesake in a case's other value", method, 'if let my_shop::Load::Two(cart, _) = x { cart.weight(); }', ''],
      [
        "a method of a case's field",
        method,
        'if let my_shop::Load::Named { first } = x { first.weight(); }',
        'removed Cart.weight',
      ],
      [
        'a module with the name of a variable',
        method,
        'let my_shop = 1;\nmy_shop::Cart::new().weight();',
        'removed Cart.weight',
      ],
      ['a method in a macro', method, 'println!("{}", Cart::new().weight());', 'removed Cart.weight'],
      [
        'a method behind an option',
        method,
        'let c: Option<Cart> = None;\nif let Some(d) = c { d.weight(); }',
        'removed Cart.weight',
      ],
      ["another type's method", method, 'let cart = Parcel;\ncart.weight();', ''],
      [
        'a method moved to another file',
        { 'src/lib.rs': method, 'src/tax.rs': 'impl crate::Cart { pub fn weight(&self) -> u32 { 1 } }' },
        'Cart::new().weight();',
        '',
      ],
      ['a private method', ['pub fn weight', 'fn weight'], 'Cart::new().weight();', 'hidden Cart.weight'],
      ['a parameter', { 'src/tax.rs': ['a: u32', 'a: u32, b: u32'] }, 'tax::rate(1);', 'changed rate'],
      ['a new field', ['size: u32 }', 'size: u32, pub b: u32 }'], 'Cart { size: 1 };', 'changed Cart'],
      ['a new field beside a base', ['size: u32 }', 'size: u32, pub b: u32 }'], 'Cart { size: 1, ..Cart::new() };', ''],
      ['a new variant', ['Green', 'Green, Blue'], 'match c { Color::Red => 1, Color::Green => 2 };', 'changed Color'],
      ['a new variant beside a wildcard', ['Green', 'Green, Blue'], 'match c { Color::Red => 1, _ => 2 };', ''],
      ['a method of a trait', ['fn get(&self);', 'fn get(&self); fn put(&self);'], store, 'changed Store'],
      ['a provided method of a trait', ['fn get(&self);', 'fn get(&self); fn put(&self) {}'], store, ''],
      [
        'a path from the crate',
        ['struct Parcel', 'struct Packet'],
        { 'src/tax.rs': ['pub fn', 'use crate::Parcel;\npub fn'] },
        'removed Parcel',
      ],
    ],
  );
});

describe('Java', () => {
  const cart = `package shop;
public class Cart extends Base {
  int count;
  public int count() { return count; }
  public static Cart of(String name) { return null; }
  public int label() { return 1; }
}
`;
  const [main, path] = ['src/main/java/shop', 'src/main/java/shop/Cart.java'];
  const base = {
    [path]: cart,
    [`${main}/Base.java`]: 'package shop;\nclass Base { public int label() { return 0; } }\n',
    [`${main}/Store.java`]: 'package shop;\npublic interface Store { void get(); }\n',
  };
  const rename = ['int count()', 'int size()'];
  const store = (text) => ({ [`${main}/Store.java`]: ['void get();', text] });
  const disk = 'new Store() { @Override public void get() {} };';
  const outside = (code) => ({
    'app/src/main/java/app/App.java': `package app;\nimport shop.Cart;\nclass App { void f(Cart c) { ${code} } }`,
  });
  table(
    base,
    path,
    'src/test/java/shop/Bill.java',
    (code) => `package shop;\nclass Bill {\n  void f() {\n${code}\n  }\n}\n`,
    [
      ['a method, within a package', rename, 'new Cart().count();', 'removed Cart.count'],
      ['a method, from another module', rename, outside('c.count();'), 'removed Cart.count'],
      ['a method reference', rename, 'map(Cart::count);', 'removed Cart.count'],
      ['a field of the same name', rename, 'int n = new Cart().count;', ''],
      ["the standard library's method", rename, 'java.util.stream.IntStream cart = null;\ncart.count();', ''],
      ['an inherited method', ['public int label() { return 1; }', ''], 'new Cart().label();', ''],
      ...['@Getter', '@lombok.Getter'].map((annotation) => [
        `a method that ${annotation} now writes`,
        ['public int count() { return count; }', `${annotation} int size;`],
        'new Cart().count();',
        '',
      ]),
      ['an overload', ['int count;', 'int count; int count(int a) { return a; }'], 'new Cart().count();', ''],
      ['a constructor', ['int count;', 'int count; Cart(int a) {}'], 'new Cart();', 'changed Cart'],
      ["a parameter's type", ['String name', 'int id'], 'Cart.of("a");', 'changed Cart.of'],
      ['a method that is no longer static', ['static ', ''], 'Cart.of("a");', 'changed Cart.of'],
      [
        'a method that is no longer public',
        ['public int count()', 'int count()'],
        outside('c.count();'),
        'hidden Cart.count',
      ],
      ['a method of an interface', store('void get(); void put();'), disk, 'changed Store'],
      ['a default method', store('void get(); default void put() {}'), disk, ''],
      [
        'a moved class',
        { [path]: null, 'src/main/java/cart/Cart.java': cart.replace('shop', 'cart') },
        outside(''),
        'removed Cart',
      ],
    ],
  );
});

describe('migrations', () => {
  const alembic = (parent) => `revision = 'x'\ndown_revision: str | None = '${parent}'\n`;
  const django = "class Migration:\n    dependencies = [('shop', '0001_initial')]\n";
  test.each([
    ['shop/migrations/0002_tax.py', 'shop/migrations/0002_size.py', '', 'added 0002'],
    ['shop/migrations/0002_tax.py', 'shop/migrations/0003_size.py', django, 'added 0001_initial'],
    ['shop/migrations/0002_tax.py', 'cart/migrations/0002_size.py', '', ''],
    ['db/migration/V1_2__tax.sql', 'db/migration/V1.2__size.sql', '', 'added V1.2'],
    ['db/migration/V1_2__tax.sql', 'db/migration/V1_3__size.sql', '', ''],
    ['sql/007_tax.up.sql', 'sql/7_size.up.sql', '', 'added 7'],
    ['sql/007_tax.up.sql', 'sql/007_tax.down.sql', '', ''],
    ['db/migrate/20240501120000_tax.rb', 'db/migrate/20240501120000_size.rb', '', 'added 20240501120000'],
    ['db/migrate/20240501120000_tax.rb', 'db/migrate/20240501120001_size.rb', '', ''],
    ['migrations/2024_05_01_120000_tax.php', 'migrations/2024_05_01_130000_size.php', '', ''],
    ['migrations/0004_tax/up.sql', 'migrations/0004_size/up.sql', '', 'added 0004'],
    ['alembic/versions/ab12_tax.py', 'alembic/versions/cd34_size.py', alembic('ef56'), 'added ef56'],
    ['docs/001_tax.md', 'docs/001_size.md', '', ''],
  ])('%s and %s', async (ours, theirs, text, expected) => {
    expect(await said({}, { [ours]: text }, { [theirs]: text })).toBe(expected);
  });
});

test('only source files and migrations may break', () => {
  const paths = ['a.vue', 'a/b.go', 'db/migrate/1_a.rb', 'V2__a.sql', 'README.md', 'app/a.rb'];
  expect(paths.filter(mayBreak)).toEqual(paths.slice(0, 4));
});
