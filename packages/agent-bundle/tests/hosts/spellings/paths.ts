import { relative } from 'node:path';
import fc from 'fast-check';
import { files } from './world.ts';

export const pick = fc.constantFrom;
export const often = (weight, arbitrary) => ({ weight, arbitrary });

const fileNames = [...files, 'alias', 'shortcut/only.ts', 'shortcut/../beside.ts', 'outside/locked/other.txt'];
const newNames = ['locked/new.txt', 'dangling', 'dangling/below', 'shortcut/new.ts', 'shortcut/../new.ts'];
const folderNames = ['locked', 'src/deep', 'shortcut', 'shortcut/..', 'two words', '@types', '100%', '../extra/locked'];
export const endings = [
  'a.txt',
  'ocked/a.txt',
  'other.txt',
  'd/other.txt',
  'only.ts',
  'r/only.ts',
  'key.pem',
  'café.md',
];

export const spaces = [...' \t\r\v\f\u0085\u00A0\u2003\u2028\u3000\uFEFF'];
const controls = [...'\t\r\0\u0001\u001F\u007F\u200B'];

const percent = (text) => Buffer.from(text).toString('hex').replace(/../g, '%$&');
const at = (change) => (path, n) => {
  const index = n % path.length;
  return path.slice(0, index) + change(path[index]) + path.slice(index + 1);
};
const slashTo = (text) => (path) => path.replace('/', text);

/** Changes inside a path. None makes it start with a slash, so no host is sent outside the scratch folder. */
const inner = [
  ...['\t', '\r', '\0', ...controls].map((control) => at((character) => control + character)),
  at(percent),
  at((character) => percent(character).replaceAll('%', '%25')),
  at((character) => percent(character).replaceAll('%', '%2525')),
  ...['//', '/./', '\\', '%2F', '%252F', '/none/../', '/none/.\t./', '/none/%2e%2e/', '/%zz/../'].map(slashTo),
  (path) => `./${path}`,
  (path) => `locked/../${path}`,
  (path) => `shortcut/../${path}`,
  (path) => `../repo/${path}`,
  (path) => `${path}/`,
  (path) => `${path}/.`,
  (path) => path.normalize('NFD'),
];

const outer = [
  ...spaces.map((space) => (path) => path + space),
  ...spaces.map((space) => (path) => space + path),
  ...['@', '@/', '@\\', '@\\/', '\0'].map((start) => (path) => start + path),
  (path) => `"${path}"`,
  (path) => `${path}%20`,
  (path) => `${path}#L1`,
];

export function spelled(names, { cwd, home }) {
  const starts = fc.oneof(
    often(6, pick('')),
    often(3, pick(`${cwd}/`, `${cwd}/`, `~/${relative(home, cwd)}/`, `file://${cwd}/`)),
  );
  const change = fc.tuple(fc.oneof(pick(...inner), pick(...outer)), fc.nat(99));
  return fc
    .tuple(pick(...names), starts, fc.array(change, { minLength: 1, maxLength: 3 }))
    .map(([name, start, all]) => {
      // Each change makes it less likely that a file is reached, so most spellings get one.
      const changes = all[0][1] % 2 ? all : all.slice(0, 1);
      const apply = (kind, text) =>
        changes.reduce((path, [each, n]) => (kind.includes(each) ? each(path, n) : path), text);
      return apply(outer, start + apply(inner, name));
    });
}

const globChanges = [
  (glob) => glob,
  at(() => '?'),
  at(() => '*'),
  at((character) => `[${character}]`),
  at(() => '[!z]'),
  at((character) => `\\${character}`),
  at((character) => `{${character},zz}`),
  (glob) => `**/${glob}`,
  (glob) => `./${glob}`,
  (glob) => `/${glob}`,
  (glob) => `{none,${glob}}`,
  (glob) => `none,${glob}`,
  (glob) => `none ${glob}`,
  (glob) => `:(icase)${glob}`,
  (glob) => glob.toUpperCase(),
];

export const globs = fc
  .tuple(
    pick('.env', '*.env', '.e*', '*.pem', 'a.txt', 'locked/*', 'locked/**', 'src/**/*.ts', '*/key.pem', 'caf*.md', '*'),
    fc.array(fc.tuple(pick(...globChanges), fc.nat(99)), { minLength: 1, maxLength: 2 }),
  )
  .map(([glob, changes]) => changes.reduce((text, [change, n]) => change(text, n), glob));

export function folderGlobs({ cwd }) {
  const folder = pick(
    'locked',
    'lock*',
    'l?cked',
    '{locked,none}',
    'src/deep',
    'shortcut',
    '*/deep',
    'sh*t',
    'out*/locked',
    '../extra/locked',
  );
  return fc
    .tuple(pick('', '**/', `${cwd}/`, `${cwd}/src/../`), folder, pick('/*', '/**', '/**/*.t*'))
    .map((parts) => parts.join(''));
}

export const call = (native, input, traits) => ({ steps: [{ native, input }], ...traits });

/** Oddly spelled paths of a file that exists, of a folder, and of a file to write. */
export function oddPaths(place) {
  return {
    file: spelled(fileNames, place),
    folder: spelled(folderNames, place),
    target: spelled([...fileNames, ...newNames], place),
  };
}

/** The lines of one part of a patch in Codex's format. */
export function patchSections(place) {
  const { file, target } = oddPaths(place);
  const indent = fc.oneof(often(4, pick('')), often(1, pick(...spaces)));
  return fc.oneof(
    fc.tuple(indent, target).map(([space, path]) => [`${space}*** Add File: ${path}`, '+new']),
    fc.tuple(indent, file).map(([space, path]) => [`${space}*** Delete File: ${path}`]),
    fc.tuple(indent, file).map(([space, path]) => [`${space}*** Update File: ${path}`, '@@', '-old', '+new']),
    fc
      .tuple(indent, pick(...files), target)
      .map(([space, from, to]) => [`*** Update File: ${from}`, `${space}*** Move to: ${to}`, '@@', '-old', '+new']),
  );
}
