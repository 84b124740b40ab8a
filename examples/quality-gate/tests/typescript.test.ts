import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from '@rstest/core';
import { createSandbox, events } from 'agent-bundle/test';
import { setUp } from './set-up.ts';

const config = (options = {}, rest = {}) =>
  JSON.stringify({ compilerOptions: { lib: ['es5'], types: [], strict: true, ...options }, ...rest });
const wrong = 'export const count: number = "one";';
const failing = JSON.stringify({ scripts: { test: 'echo 3 failed; exit 1' } });
const prettier = '#!/bin/sh\necho >>"$3"';

describe.each(['typescript', 'typescript-5'])('with %s', (typescript) => {
  test('it follows references, reads them from source, and writes nothing', async () => {
    const composite = { composite: true, outDir: 'dist' };
    const plugin = await setUp(
      {},
      {
        'package.json': JSON.stringify({ scripts: { typecheck: 'tsc --noEmit' } }),
        'tsconfig.json': config({}, { files: [], references: [{ path: 'core' }, { path: 'app/tsconfig.app.json' }] }),
        'core/package.json': '{}',
        'core/tsconfig.json': config(composite),
        'app/tsconfig.app.json': config(composite, { references: [{ path: '../core' }] }),
        'app/main.ts': 'import { count } from "../core/count"; export const total: number = count;',
      },
    );
    plugin.install(typescript);
    await plugin.edit('core/count.ts', 'export const count = 1;');
    expect(await plugin.heard()).toBeUndefined();
    await plugin.edit('core/count.ts', 'export const count = "";');
    expect(await plugin.heard()).toMatch(/app\/main\.ts\(1,\d+\): error TS2322/);
    await plugin.edit('app/main.ts', wrong);
    expect(await plugin.heard()).toContain('app/main.ts(1,14): error TS2322');
    expect(execFileSync('git', ['status', '--porcelain', '-uall'], { cwd: plugin.cwd, encoding: 'utf8' })).not.toMatch(
      /dist|tsbuildinfo/,
    );
  });

  test('it sees files come and go and options change, and names a file that no config includes', async () => {
    const options = { allowJs: true, allowImportingTsExtensions: true, module: 'preserve' };
    const plugin = await setUp({}, { 'tsconfig.json': config(options, { include: ['src'] }), 'src/old.js': '' });
    plugin.install(typescript);
    const after = async (path: string, text: string) => (await plugin.edit(path, text), plugin.heard());
    expect(await after('src/a.ts', 'export { b } from "./b.ts";')).toContain('TS2307');
    expect(await after('src/b.ts', 'export const b: string = null;')).toMatch(/^(?!.*TS2307).*TS2322/s);
    expect(await after('tsconfig.json', config({ ...options, strict: false }, { include: ['src'] }))).toBeUndefined();
    rmSync(join(plugin.cwd, 'src/b.ts'));
    expect(await after('src/c.ts', '')).toContain('TS2307');
    expect(await after('src/a.ts', '')).toBeUndefined();
    expect(await after('stray.ts', wrong)).toContain('No tsconfig.json includes stray.ts');
    expect(await after('tsconfig.json', '{ "compilerOptions": { "strictest": true } }')).toContain('strictest');
  });

  test('the built plugin keeps one checker for two hosts', async () => {
    const sandbox = createSandbox();
    onTestFinished(() => sandbox.close());
    mkdirSync(join(sandbox.repo, 'node_modules'));
    execFileSync('ln', ['-s', join(import.meta.dirname, '../node_modules', typescript), 'node_modules/typescript'], {
      cwd: sandbox.repo,
    });
    writeFileSync(join(sandbox.repo, 'tsconfig.json'), config());
    for (const host of ['claude', 'codex'] as const) {
      writeFileSync(join(sandbox.repo, `${host}.ts`), wrong);
      await sandbox.plugin(host).fire(events.toolAfter({ write: `${host}.ts`, content: wrong }));
      await sandbox.settle();
      expect((await sandbox.plugin(host).fire(events.promptSubmit('Go on.'))).context).toContain(
        `${host}.ts(1,14): error TS2322`,
      );
    }
    expect(
      readFileSync(join(sandbox.home, '.agent-bundle/quality-gate/log'), 'utf8').match(/service types started/g),
    ).toHaveLength(1);
  });
});

test.each([
  ['in web/, with the session at the root', 'web', '.', 'web'],
  ['in web/, with the session there', 'web', 'web', 'web'],
  ['in a nested worktree, with its tools in the checkout above', '.claude/worktrees/one', '.claude/worktrees/one', '.'],
  ['in a nested worktree, with the session in the checkout above', '.claude/worktrees/one', '.', '.'],
])('a package %s gets all three steps', async (_name, folder, session, tools) => {
  const plugin = await setUp({}, { [`${tools}/node_modules/.bin/prettier`]: prettier });
  plugin.install('typescript', tools);
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.invalid', ...args], {
      cwd: join(plugin.cwd, args[0] === 'worktree' ? '' : folder),
      stdio: 'ignore',
    });
  if (folder !== tools) git('worktree', 'add', folder);
  plugin.write(`${folder}/package.json`, failing);
  plugin.write(`${folder}/tsconfig.json`, config());
  const cwd = join(plugin.cwd, session);
  expect((await plugin.edit(`${folder}/a.ts`, wrong, true, cwd)).context).toContain('The formatter changed');
  expect(await plugin.heard()).toContain('TS2322');
  // Once it is committed, git no longer tells what the agent changed.
  git('add', 'a.ts');
  git('commit', '--message=Add a count');
  expect((await plugin.fire(events.stop(), { cwd })).decision?.reason).toContain('3 failed');
});

test('code that a shell command wrote gets the tests of its package, and an unchanged package does not', async () => {
  const plugin = await setUp({}, { 'web/package.json': failing });
  expect((await plugin.fire(events.stop())).decision).toBeUndefined();
  plugin.write('web/src/a.ts', '');
  expect((await plugin.fire(events.stop())).decision?.reason).toContain('3 failed');
});

test('a typecheck script that does more than tsc runs as it is, and so does a TypeScript without an API', async () => {
  const scripted = await setUp(
    {},
    { 'package.json': '{ "scripts": { "typecheck": "echo from vue; false" } }', 'tsconfig.json': '{}' },
  );
  scripted.install('typescript');
  await scripted.edit('a.vue', '');
  expect(await scripted.heard()).toContain('> from vue');
  const plain = await setUp(
    {},
    {
      'tsconfig.json': config({}, { files: [], references: [{ path: 'core' }] }),
      'node_modules/.bin/tsc': '#!/bin/sh\necho "given $1"; false',
    },
  );
  await plain.edit('core/a.ts', '');
  expect(await plain.heard()).toContain('given --build');
});

describe('with a config that has only references', () => {
  async function after(typecheck: string, file = 'core/a.ts') {
    const plugin = await setUp(
      { formatCommand: 'off' },
      {
        'package.json': JSON.stringify({ scripts: { typecheck } }),
        'tsconfig.json': config({}, { files: [], references: [{ path: 'core' }] }),
        'core/tsconfig.json': config({ composite: true }),
        'node_modules/.bin/tsc': '#!/bin/sh',
        'node_modules/.bin/vue-tsc': '#!/bin/sh',
      },
    );
    plugin.install('typescript');
    const { message } = await plugin.edit(file, wrong);
    return { message, heard: await plugin.heard() };
  }

  test('a script whose tsc would check no file runs, and so does the warm check', async () => {
    expect((await after('tsc --noEmit --skipLibCheck -p .')).heard).toContain('TS2322');
    const { heard } = await after('tsc --noEmit && echo untidy && false');
    for (const text of ['TS2322', '> untidy']) expect(heard).toContain(text);
  });

  test('a script that builds, or names another config, is left to itself', async () => {
    for (const script of ['vue-tsc --build', 'tsc -p core --noEmit']) {
      expect(await after(script)).toEqual({ message: undefined, heard: undefined });
    }
  });

  test('the person hears of a wrapper that would check no file, and of a file that tsc cannot read', async () => {
    expect((await after('vue-tsc --noEmit')).message).toContain('needs --build');
    expect((await after('tsc -b', 'core/a.vue')).message).toContain('tsc cannot read .vue files');
  });
});
