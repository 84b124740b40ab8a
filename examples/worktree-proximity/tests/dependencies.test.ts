import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createWorld } from './world.ts';

let world;
beforeAll(() => void (world = createWorld()));
afterAll(() => world.close());

const files = {
  'tsconfig.json': '{ "compilerOptions": { "paths": { "#data": ["./src/db/index.ts"] } } } // with a comment',
  'src/db/index.ts': 'export function find(id: string) {\n  return id;\n}\n\nexport function save() {}\n',
};
const signature = ['export function find(id: string) {', 'export function find(id: string, tenant: string) {'];

test("changing an export that the other's new file calls warns both", async () => {
  const { a, b } = await world.pair(files);
  await a.write('src/page.tsx', "import { find } from './db/index.js';\nexport default () => <p>{find('1')}</p>;\n");
  expect(await b.edit('src/db/index.ts', '  return id;', '  return id.trim();')).toBe('');
  expect(await b.edit('src/db/index.ts', 'export function save() {}', '')).toBe('');
  await b.edit('src/db/index.ts', ...signature);
  expect(await b.hears()).toContain(
    'Break: your work changed `find` in src/db/index.ts, which branch left uses in src/page.tsx:2.',
  );
  expect(await a.hears()).toContain('Break: branch right changed `find`');
});

test('importing an export that the other removed warns both, and dropping the import ends it', async () => {
  const { a, b } = await world.pair(files);
  await a.edit('src/db/index.ts', 'export function save() {}', '');
  await b.write('src/job.ts', "import { save } from './db';\nsave();\n");
  expect(await b.hears()).toContain(
    'Break: branch left removed or renamed `save` in src/db/index.ts, which your work uses in src/job.ts:1.',
  );
  expect(await a.hears()).toContain('Break: your work removed or renamed `save`');
  await b.write('src/job.ts', '// save() is gone from ./db\n');
  expect(await a.hears()).toContain('Resolved: no problem is left in src/db/index.ts');
});

test('an import through a tsconfig alias, written by the shell, is resolved', async () => {
  const { a, b } = await world.pair(files);
  await a.edit('src/db/index.ts', ...signature);
  await b.shell(`echo "import { find } from '#data'; find('1');" > src/job.ts`);
  expect(await b.hears()).toContain('changed `find` in src/db/index.ts, which your work uses in src/job.ts:1.');
});

test('one package added in two places of a manifest warns though the lines merge, and a URL is not shown', async () => {
  const manifest = '{\n"dependencies": {\n"a": "1"\n},\n"devDependencies": {\n"b": "1"\n}\n}\n';
  const { a, b } = await world.pair({ 'package.json': manifest });
  await a.edit('package.json', '"a": "1"', '"a": "1", "lib": "git+https://token@example.invalid/lib"');
  const told = await b.edit('package.json', '"b": "1"', '"b": "1", "lib": "^2.0.0"');
  expect(told).toContain('both change lib (yours: ^2.0.0, theirs: changed) in package.json.');
  expect(told).not.toMatch(/Conflict|token/);
});

test('an import is followed through re-exports, renamed or in a circle', async () => {
  const { a, b } = await world.pair({
    ...files,
    'src/index.ts': "export * from './data';\nexport * from './index';\n",
    'src/data.ts': "import { save } from './db';\nexport { save };\nexport { find as lookUp } from './db';\n",
  });
  await a.write('src/job.ts', "import { lookUp } from './index';\nlookUp('1');\n");
  expect(await b.edit('src/db/index.ts', 'export function save() {}', '')).toBe('');
  await b.edit('src/db/index.ts', ...signature);
  expect(await b.hears()).toContain('your work changed `find` in src/db/index.ts');
});

test('a workspace package is followed to its source, though it is neither linked nor built', async () => {
  const { a, b } = await world.pair({
    'packages/db/package.json': '{ "name": "@shop/db", "exports": "./dist/index.js" }',
    'packages/db/src/index.ts': files['src/db/index.ts'],
  });
  await a.write('apps/web/page.ts', "import { find } from '@shop/db';\nfind('1');\n");
  await b.edit('packages/db/src/index.ts', ...signature);
  expect(await b.hears()).toContain('uses in apps/web/page.ts:2.');
});
