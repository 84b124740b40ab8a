// The packages here stand for kinds. `tools/real-packages` runs real ones.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, renameSync } from 'node:fs';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const installed = (name, json, files, home = 'node_modules') =>
  Object.fromEntries(
    Object.entries({ 'package.json': JSON.stringify({ name, version: '1.0.0', ...json }), ...files }).map(
      ([path, contents]) => [`${home}/${name}/${path}`, contents],
    ),
  );
const needs = (...names) => ({ dependencies: Object.fromEntries(names.map((name) => [name, '*'])) });
const esm = { type: 'module', exports: './index.js' };

/** Exports `answer`, which returns 42. */
const wasm = Buffer.from('0061736d010000000105016000017f03020100070a0106616e7377657200000a06010400412a0b', 'hex');
/** The header of a library for macOS on arm64, and nothing else. */
const macAddon = Buffer.from('cffaedfe0c000001'.padEnd(128, '0'), 'hex');

const packages = {
  ...installed(
    'plain',
    {},
    { 'index.js': `// No __dirname here.\nexports.word = require.main === module || 'plain';` },
  ),
  ...installed('modern', esm, {
    'index.js': `import { createRequire } from 'node:module';
      const load = createRequire(import.meta.url);
      load.resolve('plain');
      export const { word } = load('plain');`,
  }),
  ...installed('hider', needs('hidden'), { 'index.js': `exports.load = new Function('name', 'return import(name)');` }),
  ...installed('hidden', {}, { 'index.js': `module.exports = 'hidden';` }),
  ...installed('languages', {}, { 'de.js': `module.exports = 'Deutsch';` }),
  ...installed('dual', { module: 'other.js' }, { 'index.js': `exports.b = 'b';`, 'other.js': `export const b = 'b';` }),
  ...installed('optional', {}, { 'index.js': `try { require('absent'); } catch ({ code }) { exports.code = code; }` }),
  ...installed('checker', needs('counter', 'words'), {
    'index.js': `const { existsSync } = require('fs');
      exports.finds = (name) => existsSync(__dirname + '/dist/' + name);
      exports.count = require('counter');
      exports.word = require('words');
      exports.variable = process.env.COLOUR;`,
    'dist/lib.d.ts': '',
  }),
  ...installed(
    'compiled',
    {},
    { 'index.js': `Object.defineProperty(exports, '__esModule', { value: true }); exports.a = 'a';` },
  ),
  ...installed('counter', {}, { 'index.js': 'let count = 0; module.exports = () => ++count;' }),
  ...installed('words', {}, { 'index.js': `module.exports = 'one';` }),
  ...installed(
    'formatter',
    { ...esm, ...needs('words') },
    {
      'index.js': `export const config = async (url) => (await import(url)).default;
      export const word = (await import('words')).default;`,
    },
  ),
  ...installed(
    'words',
    { version: '2.0.0' },
    { 'index.js': `module.exports = 'two';` },
    'node_modules/formatter/node_modules',
  ),
  ...installed('grammar', {}, { 'grammar.wasm': wasm }),
  ...installed('threaded', esm, {
    'index.js': `import { Worker } from 'node:worker_threads';
      export const start = () => new Worker(new URL('./thread.js', import.meta.url));`,
    'thread.js': `import { parentPort } from 'node:worker_threads'; parentPort.postMessage('from a package');`,
  }),
  ...installed('logger', {}, { 'index.js': 'exports.through = (name) => require(name);' }),
  ...installed('transport', {}, { 'index.js': `module.exports = 'transported';` }),
  ...installed('program', {}, { 'index.js': `exports.path = __dirname + '/echo';`, echo: readFileSync('/bin/echo') }),
  ...installed(
    'hasher',
    { optionalDependencies: { 'hasher-mac': '*', 'hasher-other': '*' } },
    {
      'index.js': `exports.hash = () => require('hasher-mac');`,
    },
  ),
  ...installed('hasher-mac', { main: 'hasher.node' }, { 'hasher.node': macAddon }),
  ...installed(
    'linked',
    esm,
    {
      'index.js': `import { readFileSync } from 'node:fs';
      export default readFileSync(new URL('text.txt', import.meta.url), 'utf8');`,
      'text.txt': 'linked',
      '.env': 'KEY=hunter2',
    },
    'workspace',
  ),
  ...installed(
    'typed',
    { exports: './index.ts' },
    {
      'index.ts': `export default require('fs').readFileSync(__dirname + '/text.txt', 'utf8') as string;`,
      'text.txt': 'typed',
    },
    'workspace',
  ),
};

/** Each is the body of a module's function, and what it returns. */
/** `npm test` compiles nothing, and `.ci/run` does. */
const hasAddon = existsSync('node_modules/better-sqlite3/build/Release/better_sqlite3.node');

const cases = {
  'a plain package': [`return (await import('plain')).word`, 'plain'],
  'a package that makes itself a require': [`return (await import('modern')).word`, 'plain'],
  'an import that is hidden from bundlers': [`return (await (await import('hider')).load('hidden')).default`, 'hidden'],
  "one of a package's modules": [
    "const name = ['d', 'e'].join(''); return (await import(`languages/${name}.js`)).default",
    'Deutsch',
  ],
  'the default of a package whose build for bundlers has none': [`return (await import('../dual.ts')).default`, 'b'],
  'an optional dependency that is absent': [`return (await import('optional')).code`, 'MODULE_NOT_FOUND'],
  "a file of the user's": ['return (await import(`${process.cwd()}/rules.mjs`)).default', 'rules'],
  "a file of the user's, required": [`return require(join(process.cwd(), 'rules.json'))`, 'json'],
  "a file of the user's, from a package": [
    `return (await import('formatter')).config(join(process.cwd(), 'rules.mjs'))`,
    'rules',
  ],
  'the default of a CommonJS package that has none': [`return (await import('../compiled.ts')).default`, 'a'],
  'data beside a package': [`return (await import('checker')).finds('lib.d.ts')`, 'true'],
  'one copy of a package': [`(await import('checker')).count(); return (await import('counter')).default()`, '2'],
  'two versions of a package': [`return [(await import('checker')).word, (await import('formatter')).word]`, 'one,two'],
  'WebAssembly found by require.resolve': [
    `const bytes = readFileSync(createRequire(import.meta.url).resolve('grammar/grammar.wasm'));
    return (await WebAssembly.instantiate(bytes)).instance.exports.answer()`,
    '42',
  ],
  'a file found by import.meta.resolve': [
    `return readFileSync(new URL(import.meta.resolve('grammar/grammar.wasm'))).length`,
    `${wasm.length}`,
  ],
  "a package's worker": [`return once((await import('threaded')).start(), 'message')`, 'from a package'],
  "the project's worker": [`return once(new Worker(new URL('../threads/a.js', import.meta.url)), 'message')`, 'one'],
  'a worker in TypeScript': [
    `return once(new Worker(new URL('../threads/b.ts', import.meta.url)), 'message')`,
    'plain,one',
  ],
  'a package named to another': [`return (await import('logger')).through('transport')`, 'transported'],
  'a package named at run time': [
    `const name = 'nesohc'.split('').reverse().join(''); return (await import(name)).default`,
    'chosen',
  ],
  'a program': [`return execFileSync((await import('program')).path, ['-n', 'ran'])`, 'ran'],
  ...(hasAddon && {
    'a native addon': [
      `return new (await import('better-sqlite3')).default(':memory:').prepare('select 7').pluck().get()`,
      '7',
    ],
  }),
  'a linked package': [`return (await import('linked')).default`, 'linked'],
  'a linked package in TypeScript': [`return (await import('typed')).default`, 'typed'],
  '?raw': [
    `return [(await import('../note.txt?raw')).default, (await import('../rules/a.ts?raw')).default]`,
    `Two\nlines,export default 'a' as string;`,
  ],
  '?gzip': [`return (await import('../rules/a.ts?gzip')).default()`, `export default 'a' as string;`],
  'a file by its URL': [`return readFileSync(new URL('../../data/url.txt', import.meta.url))`, 'url'],
  'a file by joined names': [
    `return readFileSync(join(import.meta.dirname, '..', '..', 'data', 'joined.txt'))`,
    'joined',
  ],
  'a file beside the module': [
    `const read = (folder) => readFileSync(join(folder, 'beside' + '.txt')); return read(__dirname)`,
    'beside',
  ],
  'a file by a path from another module': [`return (await import('../reads-far.ts')).default('.en')`, 'far,English'],
  "a file by way of the module's folder": [`return (await import('../bare/reads.ts')).default`, 'url'],
  'one of several own modules': ["const [name] = 'a'; return (await import(`../rules/${name}.ts`)).default", 'a'],
};
const probes = {
  foreign: `return (await import('hasher')).hash()`,
  variable: `return (await import('checker')).variable`,
};
const bodies = { ...Object.fromEntries(Object.entries(cases).map(([name, [body]]) => [name, body])), ...probes };

const dependencies = needs('grammar', 'transport', 'chosen');
const source = {
  ...packages,
  ...installed('chosen', {}, { 'index.js': `module.exports = 'chosen';` }),
  'package.json': JSON.stringify({ name: 'scratch', version: '1.0.0', type: 'module', ...dependencies }),
  ...Object.fromEntries(
    Object.values(bodies).map((body, index) => [
      `src/cases/${index}.ts`,
      `import { execFileSync } from 'node:child_process';
      import { once } from 'node:events';
      import { readFileSync } from 'node:fs';
      import { createRequire } from 'node:module';
      import { join } from 'node:path';
      import { Worker } from 'node:worker_threads';
      export default async () => { ${body} };`,
    ]),
  ),
  'src/events/prompt/submit.ts': `const cases = { ${Object.keys(bodies).map((name, index) => `${JSON.stringify(name)}: () => import('../../cases/${index}.ts')`)} };
    export default async ({ event }) => String(await (await cases[event.prompt]()).default());`,
  'src/compiled.ts': `import all from 'compiled'; export default all.a;`,
  'src/dual.ts': `import all from 'dual'; export default all.b;`,
  'src/events/session/start.md': '<Agent.Context><Found /></Agent.Context>',
  'src/components/Found.tsx': `import { finds } from 'checker'; export default () => String(finds('lib.d.ts'));`,
  'src/paths/root.ts': `import { join } from 'node:path'; export const root = join(import.meta.dirname, '../..');`,
  'src/paths/index.ts': `export * from './root.ts';`,
  'src/reads-far.ts': `import { readFileSync } from 'node:fs';
    import { join } from 'node:path';
    import { root } from './paths/index.ts';
    export default (name: string) => [readFileSync(root + '/data/far.txt'), readFileSync(join(root, 'locales', name))];`,
  'src/bare/reads.ts': `export default require('fs').readFileSync(__dirname + '/../../data/url.txt');`,
  'data/far.txt': 'far',
  'locales/.en': 'English',
  'src/cases/beside.txt': 'beside',
  'src/cases/.env': 'KEY=hunter2',
  'src/note.txt': '\uFEFFTwo\r\nlines',
  'src/rules/a.ts': `export default 'a' as string;`,
  'src/threads/a.js': `import { parentPort } from 'node:worker_threads'; import word from './word.js'; parentPort.postMessage(word);`,
  'src/threads/b.ts': `import { parentPort } from 'node:worker_threads';
    import { word } from 'plain';
    import other from 'words';
    parentPort!.postMessage([word, other].join());`,
  'src/threads/word.js': `export { default } from 'words';`,
  'data/url.txt': 'url',
  'data/joined.txt': 'joined',
  'data/unused.txt': '',
  'src/skills/check/SKILL.md': '---\nname: check\ndescription: Checks.\n---\nRun scripts/run.ts.',
  'src/skills/check/notes.txt': 'notes',
  'src/skills/check/scripts/run.ts': `import { readFileSync } from 'node:fs';
    import { finds } from 'checker';
    import { hash } from 'hasher';
    if (process.argv[2]) hash();
    console.log(finds('lib.d.ts'), readFileSync(new URL('../notes.txt', import.meta.url), 'utf8'), import.meta.filename === process.argv[1]);`,
  'src/skills/check/scripts/plain.mjs': `import { word } from 'formatter'; console.log(word);`,
};

function link(target, path) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(relative(dirname(path), target), path);
}

/** A project with only these packages. */
function projectOf(files) {
  const project = createProject({}, { targets: ['claude'] });
  rmSync(join(project.root, 'node_modules'));
  project.write(files);
  return project;
}

function install(arrange = (_modules) => {}) {
  const project = projectOf(source);
  const modules = join(project.root, 'node_modules');
  arrange(modules);
  for (const name of ['linked', 'typed']) link(join(project.root, 'workspace', name), join(modules, name));
  link(realpathSync(resolve('node_modules/better-sqlite3')), join(modules, 'better-sqlite3'));
  return project;
}

/** Each package lies in a folder of its own, beside links to what it needs. */
function asPnpm(modules) {
  const stored = (name, version = 1) => join(modules, `.pnpm/${name}@${version}/node_modules`, name);
  const move = (from, to) => (mkdirSync(dirname(to), { recursive: true }), renameSync(from, to));
  const names = readdirSync(modules);
  move(join(modules, 'formatter/node_modules/words'), stored('words', 2));
  for (const name of names) move(join(modules, name), stored(name));
  for (const name of names.filter((each) => each !== 'hasher-mac')) link(stored(name), join(modules, name));
  link(stored('words', 2), join(stored('formatter'), '../words'));
  link(stored('hasher-mac'), join(stored('hasher'), '../hasher-mac'));
}

const sandbox = createSandbox();
const clone = join(sandbox.path, 'clone');
const plugin = join(clone, 'artifact/claude');
const fire = (name, options) => sandbox.plugin('claude', clone).fire(events.promptSubmit(name), options);
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)));
let summary, report, builtIn;

beforeAll(async () => {
  const [project, other] = [install(), install(asPnpm)];
  try {
    [summary, report] = await Promise.all([project.cli('build'), other.cli('build', '--json')]);
    expect(summary.stderr).toBe('');
    builtIn = project.root;
    cpSync(join(other.root, 'artifact/claude'), join(sandbox.path, 'pnpm'), { recursive: true });
    project.write({ '.gitignore': 'node_modules/\ndist\nbuild/\n*.node\n' });
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
        cwd: project.root,
        stdio: 'pipe',
      });
    git('init');
    git('add', 'artifact');
    git('commit', '-m', 'Build');
    git('clone', '.', clone);
  } finally {
    for (const each of [project, other]) each.remove();
  }
  writeFileSync(join(sandbox.repo, 'rules.mjs'), `export default 'rules';`);
  writeFileSync(join(sandbox.repo, 'rules.json'), '"json"');
});
afterAll(() => sandbox.close());

test.each(Object.keys(cases))('in a clone of the artifact alone, a route loads %s', async (name) => {
  const { context, message } = await fire(name);
  expect(context ?? message).toBe(cases[name][1]);
});

test('a Markdown component has its package', async () => {
  expect((await sandbox.plugin('claude', clone).fire(events.sessionStart())).context).toBe('true');
});

test("a skill's scripts have their packages and their place", () => {
  const run = (name) =>
    execFileSync(process.execPath, [join(plugin, 'skills/check/scripts', name)], { encoding: 'utf8' });
  expect([run('run.cjs'), run('plain.mjs')]).toEqual(['true notes true\n', 'two\n']);
});

test('a shipped package never keeps the variables of another environment', async () => {
  for (const COLOUR of ['red', 'green', 'blue'])
    expect((await fire('variable', { env: { COLOUR } })).context).toBe(COLOUR);
});

test('an addon for another platform says so, in a route and in a script', async () => {
  const explanation = /the plugin has hasher for darwin-arm64 only.*\(AB2014\)/;
  expect((await fire('foreign')).message).toMatch(explanation);
  const script = join(plugin, 'skills/check/scripts/run.cjs');
  expect(spawnSync(process.execPath, [script, 'hash'], { encoding: 'utf8' }).stderr).toMatch(explanation);
});

test('the artifact is the same from npm and pnpm, and holds no path, secret or needless file', () => {
  const files = filesIn(plugin);
  expect(filesIn(join(sandbox.path, 'pnpm')).sort()).toEqual(files.sort());
  const isWrong = (path) => {
    const bytes = readFileSync(join(plugin, path));
    const isSame = bytes.equals(readFileSync(join(sandbox.path, 'pnpm', path)));
    return !isSame || [builtIn, resolve('../..'), 'hunter2'].some((text) => bytes.includes(text));
  };
  expect(files.filter(isWrong)).toEqual([]);
  const needless = [
    'node_modules/plain',
    'node_modules/modern',
    'node_modules/optional',
    'node_modules/prebuild-install',
    'data/unused.txt',
  ];
  expect(needless.filter((path) => existsSync(join(plugin, 'runtime', path)))).toEqual([]);
});

test.skipIf(!hasAddon)('the build says where compiled code runs', () => {
  const platform = `${process.platform}-${process.arch}`;
  expect(summary.stdout).toMatch(
    new RegExp(`better-sqlite3 12\\S+ +\\d+ KB +\\d+ files +native code for ${platform}-\\d+ only`),
  );
  expect(summary.stdout).toContain(
    'The native code of better-sqlite3, hasher, program ties the artifact to one platform.',
  );
});

test('the build says what each package costs, and where its native code runs', () => {
  const bytes = Buffer.byteLength(packages['node_modules/grammar/package.json']) + wasm.length;
  const shipped = JSON.parse(report.stdout).packages;
  expect(shipped).toContainEqual({ name: 'grammar', version: '1.0.0', bytes, files: 2, platforms: [] });
  expect(shipped).toContainEqual(
    expect.objectContaining({ name: 'hasher', skill: 'check', platforms: ['darwin-arm64'] }),
  );
});

test("the build names the project's files that ship", () => {
  expect(summary.stdout).toContain('your code may read them:\n  data/far.txt\n');
  expect(JSON.parse(report.stdout).ownFiles).toContain('src/cases/beside.txt');
});

test('what cannot work is a build error', async () => {
  const project = projectOf({
    ...installed(
      'unbuilt',
      {},
      { 'index.js': `exports.use = () => require(__dirname + '/a.node');`, 'binding.gyp': '' },
    ),
    'src/events/stop.ts': `import { use } from 'unbuilt'; export default () => use();`,
    'src/skills/a/SKILL.md': '---\nname: a\ndescription: Reads.\n---\nRead.',
    'src/skills/a/scripts/read.ts': `console.log(new URL('../../../../far.txt', import.meta.url));`,
    'far.txt': '',
    'src/events/tool/after.ts': `export default () => void require('child_process').fork(__filename);`,
    'src/events/session/start.ts': `export default () => require('fs').readdirSync(__dirname + '/../../..').join();`,
  });
  const { diagnostics } = JSON.parse((await project.cli('build', '--json').finally(project.remove)).stdout);
  expect(diagnostics).toMatchObject([
    { code: 'AB1016', cause: 'The addon of unbuilt has not been compiled.' },
    { code: 'AB1017', file: 'src/events/session/start.ts' },
    { code: 'AB1017', file: 'src/events/tool/after.ts' },
    { code: 'AB1017', file: 'src/skills/a/scripts/read.ts' },
  ]);
});
