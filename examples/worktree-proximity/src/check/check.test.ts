import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from '@rstest/core';
import { checkMerge } from './index.ts';

const parent = mkdtempSync(join(tmpdir(), "chéck's "));
afterAll(() => rmSync(parent, { recursive: true }));

function put(root, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** Fails, as a compiler would, for each name in a `.uses` file that the workspace package does not export. */
const checker = `const fs = require('fs');
fs.appendFileSync(process.argv[2], JSON.stringify({ cwd: process.cwd(), priority: require('os').getPriority() }) + '\\n');
fs.mkdirSync('node_modules/.cache', { recursive: true });
fs.writeFileSync('node_modules/.cache/made', require('library'));
let count = 0;
for (const file of fs.readdirSync('.').filter((name) => name.endsWith('.uses')))
  for (const [line, name] of fs.readFileSync(file, 'utf8').split('\\n').entries())
    if (name && !require('@shop/db')[name]) console.log(require('path').resolve(file) + ':' + (line + 1) + ': error: no ' + name), count++;
console.log('Found ' + count + ' errors in ' + Math.random() + 's');
process.exit(count && 1);`;

/** Two sides and their merge, as trees that lie only in a scratch object folder. */
function createCheck(ours, theirs, base = {}) {
  const home = mkdtempSync(join(parent, 'case-'));
  const [repository, objects, log] = ['repository', 'objects', 'log'].map((name) => join(home, name));
  const files = {
    '.gitignore': 'node_modules',
    'check.cjs': checker,
    'db/index.js': 'exports.a = exports.b = 1;',
    ...base,
  };
  put(repository, {
    ...files,
    'node_modules/library/index.js': "module.exports = 'x';",
    'node_modules/.cache/own': '',
  });
  mkdirSync(join(repository, 'node_modules/@shop'));
  symlinkSync(join(repository, 'db'), join(repository, 'node_modules/@shop/db'), 'junction');
  mkdirSync(objects);
  execFileSync('git', ['init', '-q'], { cwd: repository });
  const treeOf = (changes) => {
    const cwd = mkdtempSync(join(home, 'tree-'));
    put(cwd, { ...files, ...changes });
    const env = {
      ...process.env,
      GIT_DIR: join(repository, '.git'),
      GIT_INDEX_FILE: `${cwd}.index`,
      GIT_OBJECT_DIRECTORY: objects,
    };
    execFileSync('git', ['add', '.'], { cwd, env });
    return execFileSync('git', ['write-tree'], { cwd, env }).toString().trim();
  };
  const trees = { ours: treeOf(ours), theirs: treeOf(theirs), merged: treeOf({ ...ours, ...theirs }) };
  const check = {
    command: `node check.cjs "${log}"`,
    repository,
    objects: [objects],
    folder: join(home, 'results'),
    ...trees,
  };
  return { check, log, runs: () => readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse) };
}

const removeA = { 'db/index.js': 'exports.b = 1;' };

test('a failure of the merge alone is reported once, from a scratch tree that leaves no trace', async () => {
  const { check, runs } = createCheck(removeA, { 'x.uses': 'a' });
  const list = () => readdirSync(check.repository, { recursive: true }).sort();
  const before = list();
  const results = await Promise.all([checkMerge(check), checkMerge(check)]);
  expect(results).toEqual(Array(2).fill({ status: 'broken', excerpt: 'x.uses:1: error: no a' }));
  expect(runs()).toHaveLength(3);
  expect(runs().filter(({ cwd, priority }) => existsSync(cwd) || priority < 10)).toEqual([]);
  expect(list()).toEqual(before);
});

test('a merge that passes is run once, and its sides not at all', async () => {
  const { check, runs } = createCheck(removeA, { 'x.uses': 'b' });
  expect(await checkMerge(check)).toEqual({ status: 'passed' });
  expect(runs()).toHaveLength(1);
});

test('failures that the sides have alone are no news, and hide no new one', async () => {
  const failing = { ...removeA, 'old.uses': '\n\nold', 'w.uses': 'ours' };
  const base = { 'old.uses': 'old' };
  expect(await checkMerge(createCheck(failing, { 'x.uses': 'theirs' }, base).check)).toEqual({
    status: 'failing already',
  });
  expect(await checkMerge(createCheck(failing, { 'x.uses': 'theirs\na' }, base).check)).toEqual({
    status: 'broken',
    excerpt: 'x.uses:2: error: no a',
  });
});

test('a command that is not there is told from one that fails', async () => {
  const { check } = createCheck(removeA, { 'x.uses': 'a' });
  expect(await checkMerge({ ...check, command: 'no-such-program' })).toEqual({
    status: 'unstarted',
    excerpt: expect.stringContaining('no-such-program'),
  });
});

test('a command that hangs is ended with its children, by the signal or the time limit', async () => {
  const hang = `require('net').createServer().listen(0, '127.0.0.1', function () { require('fs').writeFileSync(process.argv[2], '' + this.address().port); });`;
  const { check, log } = createCheck({}, {}, { 'hang.cjs': hang });
  const command = `node hang.cjs "${log}" && echo done`;
  const stop = new AbortController();
  const stopped = checkMerge({ ...check, command, signal: stop.signal });
  await expect.poll(() => existsSync(log) && readFileSync(log, 'utf8'), { timeout: 60_000 }).toBeTruthy();
  const socket = connect(Number(readFileSync(log, 'utf8')), '127.0.0.1').on('error', () => {});
  const closed = new Promise((resolve) => socket.resume().on('close', resolve));
  stop.abort(new Error('Stopped.'));
  await expect(stopped).rejects.toThrow('Stopped.');
  await closed;
  expect(await checkMerge({ ...check, command, timeLimitMs: 100 })).toEqual({ status: 'timed out' });
});
