import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from '@rstest/core';

const sources = readdirSync('src', { recursive: true })
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .map((file) => ({ file, text: readFileSync(join('src', file), 'utf8') }));

const importsOf = ({ file, text }) =>
  [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) =>
    name.startsWith('.') ? relative('src', join('src', file, '..', name)) : name,
  );

test('the plugin uses public imports only, and never reads or writes what a host sends', () => {
  const imports = sources.flatMap(importsOf);
  expect(imports).toContain('@agent-bundle/runtime');
  expect(imports.filter((name) => /agent-bundle.*\/(internal|dist|src|host)(\/|$)|^\.\./.test(name))).toEqual([]);
  expect(sources.filter(({ text }) => /event\.native|tool\.input|hookSpecificOutput/.test(text))).toEqual([]);
});

test('the domain reaches no file, process, clock or request', () => {
  const domain = sources.filter(({ file }) => file.startsWith('domain/'));
  const outside = new Set(domain.flatMap(importsOf).filter((name) => !name.startsWith('domain/')));
  expect([...outside].filter((name) => /^node:|\.tsx?$|^@agent-bundle\/runtime$/.test(name))).toEqual([]);
  expect(domain.filter(({ text }) => /^(?!\s*(\/\/|\*)).*(Date\.now|process\.)/m.test(text))).toEqual([]);
  expect(domain.length).toBeGreaterThan(10);
});
