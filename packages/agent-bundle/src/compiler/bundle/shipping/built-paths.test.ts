import { join, relative } from 'node:path';
import { afterAll, expect, test } from '@rstest/core';
import { createScratch } from '../../../scratch.ts';
import { writeFiles } from '../../../write-files.ts';
import { builtPaths } from './built-paths.ts';
import { findPlaceUses } from './place-uses.ts';

const { path: root, remove } = createScratch();
afterAll(remove);

/** The paths, from the project's root, that `src/a.js` builds with the help of `importer`. */
function pathsOf(code, importer = '') {
  writeFiles(root, { 'src/b.js': importer });
  const file = join(root, 'src/a.js');
  const imports = new Map([[join(root, 'src/b.js'), new Map([['./a.js', file]])]]);
  const paths = builtPaths({ file, code, uses: findPlaceUses(code) }, imports);
  return paths.map((path) => relative(root, path).replaceAll('\\', '/') || '.');
}

test.each([
  [`read(join(import.meta.dirname, '..', 'data', 'a.json'))`, ['data/a.json']],
  [`const up = dirname(dirname(fileURLToPath(import.meta.url))); read(up + '/a/' + name)`, ['a']],
  ['read(new URL(`../locales/${name}.json`, import.meta.url))', ['locales']],
  [`read(new URL('a.txt', new URL('..', import.meta.url)))`, ['a.txt']],
  [`read(new URL('../a%20b.txt?v=1', import.meta.url))`, ['a b.txt']],
  [`const name = 'data'; read(path.resolve(__dirname, '..', name))`, ['data']],
  [`read(join(__dirname, '..', name))`, ['.']],
  [`const up = join(__dirname, '..'); const other = (up) => read(up); read(join(up, 'a'))`, ['a']],
  [`const { dirname: here } = import.meta; read(join(here, '../a'))`, ['a']],
  [`const at = (...names) => join(__dirname, '..', ...names); at('a', 'b'); at('c', name)`, ['a/b', 'c']],
  [`function read(name) { return open(join(__dirname, '..', name)); } read('a'); names.map(read)`, ['a', '.']],
  [`names.map((name) => join(__dirname, '..', name))`, ['.']],
  [`here(import.meta, '..', 'a')`, ['src/a.js', 'a']],
])('%s leads to %j', (code, paths) => expect(pathsOf(code)).toEqual(paths));

test.each([
  [`import { top } from './a.js'; read(join(top, 'a'))`, ['a']],
  ["import * as paths from './a.js'; read(`${paths.top}/a`, paths.other)", ['a']],
  [`import { top as base } from './a.js'; list(base)`, ['.']],
  [`read((await import('./a.js')).top)`, ['.']],
  [`import { other } from './a.js'; read(other)`, []],
])('an exported path in %s leads to %j', (importer, paths) => {
  expect(pathsOf(`const up = join(import.meta.dirname, '..'); export { up as top };`, importer)).toEqual(paths);
});

test('a function that joins its arguments to a path is followed into another module', () => {
  const code = `export function at(name) { return join(import.meta.dirname, '..', name); }`;
  expect(pathsOf(code, `import { at } from './a.js'; read(at('data/a.txt'))`)).toEqual(['data/a.txt']);
});
