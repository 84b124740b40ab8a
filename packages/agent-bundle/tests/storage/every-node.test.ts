// A project with no better-sqlite3, and its one artifact, on the Nodes that are pinned under tools/.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { nativeTarget } from '@agent-bundle/runtime/platform';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';
import { globSync } from 'tinyglobby';
import which from 'which';
import { sqliteNodes } from '../../../../tools/nodes.js';
import { integrityOf } from '../../../runtime/tests/store/integrity.ts';
import { postOffice } from './post-office.ts';

const source = {
  'src/state.ts': `export { tally as default } from './tally.mjs';`,
  'src/tally.mjs': readFileSync('../runtime/tests/store/tally.mjs'),
  'src/run.tsx': postOffice['src/run.tsx'],
  'src/events/prompt/submit.tsx': postOffice['src/events/prompt/submit.tsx'],
};

function install({ root }, ...packages) {
  for (const name of packages) symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name), 'junction');
}

function bareProject() {
  const bare = createProject(source, { targets: ['claude'] });
  rmSync(join(bare.root, 'node_modules'));
  mkdirSync(join(bare.root, 'node_modules'));
  install(bare, 'zod');
  return bare;
}

const [project, other] = [bareProject(), bareProject()];
let built, sandbox;
beforeAll(async () => void (built = await project.cli('build')));
afterAll(() => [project, other].forEach(({ remove }) => remove()));
beforeEach(() => void (sandbox = createSandbox({ env: { AGENT_BUNDLE_CHECK_STATE: '' } })));
afterEach(() => sandbox.close());

const isOnNode20 = process.versions.node.startsWith('20.');
const [oldest, , newest] = sqliteNodes;
const binaries = (root) => join(root, 'artifact/claude/runtime/better-sqlite3');
const cliOn = (node, root, ...args) =>
  promisify(execFile)(node, [resolve('bin/agent-bundle.js'), ...args], { cwd: root, env: sandbox.env });
const pathWith = (...nodes) => [...nodes.map(dirname), sandbox.env.PATH].join(delimiter);
const fire = (code, env = {}, { root } = project) =>
  sandbox.plugin('claude', root).fire(events.promptSubmit(`run ${code}`), { env });
const countOne = `await state.dispatch('counted', { writer: 'w', count: 1 }); return process.execPath;`;

function bytesOf({ root }) {
  const files = globSync('artifact/**', { cwd: root, dot: true, ignore: ['**/better-sqlite3/**'] });
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(root, file), 'latin1')]));
}

test('the artifact has no native code, and a build says so if its own Node could not run it', () => {
  expect(built).toMatchObject({ code: 0, stderr: '' });
  expect(globSync('artifact/**/*.node', { cwd: project.root })).toEqual([]);
  expect(/needs Node 22.13.*npm install better-sqlite3@12/s.test(built.stdout)).toBe(isOnNode20);
});

describe.runIf(sqliteNodes.length === 3)('on Node 22.13, the newest 22 and the newest 24', () => {
  test('another folder builds the same bytes', async () => {
    await cliOn(oldest, other.root, 'build');
    expect(bytesOf(other)).toEqual(bytesOf(project));
    await Promise.all(sqliteNodes.slice(1).map((node) => cliOn(node, other.root, 'build', '--check')));
  });

  test('renderers that are killed as they all write to one store lose no confirmed commit', async () => {
    const confirmations = (writer) => {
      const lines = readFileSync(join(sandbox.path, writer), 'utf8').split('\n').slice(0, -1);
      return lines.map((line) => JSON.parse(line));
    };
    const writers = [...sqliteNodes, ...sqliteNodes].map((node, index) => ({ node, writer: `w${index}` }));

    /** Goes on from its last confirmed count. Another process sends the kill, so that it comes at any instant. */
    function live({ node, writer }, commits, isKilled) {
      const first = confirmations(writer).length + 1;
      const code = `process.chdir(${JSON.stringify(sandbox.path)});
        fs.writeFileSync('${writer}.ready', '');
        for (let other = 0; other < ${writers.length}; other++) await until('w' + other + '.ready');
        for (let count = ${first}; ${isKilled} || count < ${first + commits}; count++) {
          if (count === ${first + commits}) spawn('sh', ['-c', 'kill -9 ' + process.pid]);
          const payload = { writer: '${writer}', count, ballast: 'x'.repeat(50_000) };
          const { revision } = await state.dispatch('counted', payload, { idempotencyKey: '${writer} ' + count });
          fs.appendFileSync('${writer}', JSON.stringify({ revision, node: process.execPath }) + '\\n');
        }`;
      // Each Node has a home, and so a worker, of its own. The store is the repository's.
      const HOME = join(sandbox.home, String(sqliteNodes.indexOf(node)));
      mkdirSync(HOME, { recursive: true });
      return fire(code, { HOME, PATH: pathWith(node) });
    }

    await Promise.all(
      writers.map(async (each, index) => {
        writeFileSync(join(sandbox.path, each.writer), '');
        for (const commits of [index * 5, 40, 25])
          expect((await live(each, commits, true)).message).toContain('AB2003');
        expect((await live(each, 30, false)).message).toBeUndefined();
      }),
    );

    const confirmed = writers.map(({ writer }) => confirmations(writer));
    const nodesUsed = confirmed.map((own) => [...new Set(own.map(({ node }) => node))]);
    expect(nodesUsed).toEqual(writers.map(({ node }) => [realpathSync(node)]));
    const revisions = confirmed.flatMap((own) => own.map(({ revision }) => revision)).sort((a, b) => a - b);
    expect(revisions).toEqual(revisions.map((_, index) => index + 1));
    const { context } = await fire('return state.read()', { PATH: pathWith(oldest) });
    expect(JSON.parse(context)).toEqual({
      revision: revisions.length,
      state: Object.fromEntries(writers.map(({ writer }, index) => [writer, confirmed[index].length])),
    });
    expect(integrityOf(join(sandbox.repo, '.git/agent-bundle/scratch/store/store.sqlite'))).toBe('ok');
  });

  test("Node 22.13's warning about its SQLite reaches neither the log nor the command line's user", async () => {
    expect((await fire(countOne, { PATH: pathWith(oldest) })).message).toBeUndefined();
    expect(readFileSync(join(sandbox.home, '.agent-bundle/scratch/log'), 'utf8')).not.toContain('Warning');
    const exported = join(sandbox.path, 'store.json');
    expect((await cliOn(oldest, project.root, 'state', 'export', exported, '--cwd', sandbox.repo)).stderr).toBe('');
    expect(readFileSync(exported, 'utf8')).toContain('tally');
  });
});

describe.runIf(isOnNode20 && newest)('on Node 20', () => {
  /** The machine's own PATH may have a newer Node. */
  function onlyNode20() {
    const bin = join(sandbox.path, 'bin');
    mkdirSync(bin);
    symlinkSync(process.execPath, join(bin, 'node'));
    for (const tool of ['bash', 'sh', 'cat', 'env', 'git']) symlinkSync(which.sync(tool), join(bin, tool));
    return { PATH: bin };
  }

  test('a hook says what to do, and then uses a Node that a version manager has installed', async () => {
    const env = onlyNode20();
    expect((await fire(countOne, env)).message).toMatch(/v20\S+ has no SQLite.*Install Node 22.13.*\(AB2008\)/);
    mkdirSync(join(sandbox.home, '.nvm/versions/node/v24'), { recursive: true });
    symlinkSync(dirname(newest), join(sandbox.home, '.nvm/versions/node/v24/bin'));
    expect((await fire(countOne, env)).context).toContain(realpathSync(newest));
  });

  test('better-sqlite3 adds its binary and changes no other byte, and only its removal removes a binary', async () => {
    const own = ['cjs', 'node'].map((extension) => `${nativeTarget(process)}.${extension}`);
    const carried = () => globSync('*', { cwd: binaries(other.root) }).sort();
    await other.build();
    install(other, 'better-sqlite3');
    expect((await other.cli('build', '--check')).code).toBe(0);

    mkdirSync(binaries(other.root));
    writeFileSync(join(binaries(other.root), 'aix-ppc64-115.node'), "Another machine's.");
    expect((await other.cli('build')).stdout).toContain(`better-sqlite3 for aix-ppc64-115, ${nativeTarget(process)}.`);
    expect(carried()).toEqual(['aix-ppc64-115.node', ...own]);
    expect(bytesOf(other)).toEqual(bytesOf(project));
    expect((await fire(countOne, onlyNode20(), other)).context).toContain(process.execPath);

    // As in a CI that has left it out of the install.
    rmSync(join(other.root, 'node_modules/better-sqlite3'));
    const plain = readFileSync(join(other.root, 'package.json'), 'utf8');
    const listed = { ...JSON.parse(plain), optionalDependencies: { 'better-sqlite3': '12' } };
    other.write({ 'package.json': JSON.stringify(listed) });
    await cliOn(newest, other.root, 'build', '--check');

    other.write({ 'package.json': plain });
    expect((await other.cli('build', '--check')).stderr).toMatch(/AB1501 .*better-sqlite3/);
    await other.build();
    expect(existsSync(binaries(other.root))).toBe(false);
  });
});
