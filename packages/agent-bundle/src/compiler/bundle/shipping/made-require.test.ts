import { expect, test } from '@rstest/core';
import { withoutPlainRequires } from './made-require.ts';

const declared = 'const load = createRequire(import.meta.url);';
const made = `import { createRequire } from 'node:module'; ${declared}`;

test.each([`${made} load('a')`, `${made} load.resolve('a');`, made])('the bundler can follow %s', (code) => {
  expect(withoutPlainRequires(code)).not.toContain('import.meta');
});

test.each([
  `${made} load(name)`,
  `${made} load('./a.node')`,
  `${made} read(load.resolve('a'))`,
  `${made} use(load)`,
  `${made} use({ load })`,
  `${made} export { load }`,
  made.replace('const', 'export const'),
  `function early() { load('a'); } ${made}`,
  `const { createRequire } = await import('module'); ${declared} load('a')`,
])('only Node can follow %s', (code) => expect(withoutPlainRequires(code)).toBe(code));
