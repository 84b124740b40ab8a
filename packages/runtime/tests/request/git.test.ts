import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, rs, test } from '@rstest/core';
import { git, gitSays } from '../../src/git/index.ts';
import { open } from './toy-app.ts';

function repository(config = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'git-'));
  onTestFinished(() => (rs.unstubAllEnvs(), rmSync(cwd, { recursive: true, force: true, maxRetries: 5 })));
  const plain = (...args) => execFileSync('git', args, { cwd, stdio: 'pipe' }).toString();
  plain('init', '--initial-branch=main');
  for (const name of ['é.txt', 'same.txt']) writeFileSync(join(cwd, name), 'one\n');
  plain('add', '.');
  plain('-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Start');
  writeFileSync(join(cwd, 'é.txt'), 'two\n');
  writeFileSync(join(cwd, 'new.txt'), '');
  for (const entry of Object.entries(config)) plain('config', ...entry);
  return { cwd, plain };
}

test("the person's formatting and a git hook's variables change no answer", async () => {
  const { cwd } = repository({
    'color.diff': 'always',
    'color.ui': 'always',
    'diff.noprefix': 'true',
    'format.pretty': 'oneline',
    'log.decorate': 'full',
    'status.branch': 'true',
    'status.showUntrackedFiles': 'no',
  });
  rs.stubEnv('GIT_DIR', join(cwd, 'elsewhere'));
  rs.stubEnv('GIT_INDEX_FILE', join(cwd, 'no-index'));
  expect(await git(['diff'], { cwd })).toContain('--- a/é.txt\n+++ b/é.txt\n@@ -1 +1 @@\n-one\n+two\n');
  expect(await git(['status', '--short'], { cwd })).toBe(' M é.txt\n?? new.txt\n');
  expect(await git(['log'], { cwd })).toMatch(/^commit \w{40}\nAuthor/);
  expect(await git(['-c', 'diff.noprefix=true', 'diff'], { cwd })).toContain('--- é.txt');
});

test('reading leaves the index alone, and a file that was only touched is no change', async () => {
  const { cwd } = repository();
  utimesSync(join(cwd, 'same.txt'), 1, 1);
  const index = () => [statSync(join(cwd, '.git/index')).ino, readFileSync(join(cwd, '.git/index'))];
  const before = index();
  expect(await git(['diff', '--name-only'], { cwd })).toBe('é.txt\n');
  expect(await git(['-C', cwd, 'describe', '--always', '--dirty'])).toMatch(/-dirty\n$/);
  expect(await gitSays(['diff', '--quiet', '--', 'same.txt'], { cwd })).toBe(true);
  await git(['status'], { cwd });
  expect(index()).toEqual(before);
});

test.each(['core.fsmonitor', 'diff.external', 'diff.own.command', 'diff.own.textconv'])(
  'the program in %s does not run',
  async (setting) => {
    const { cwd, plain } = repository({ [setting]: 'echo >ran #' });
    writeFileSync(join(cwd, '.gitattributes'), '* diff=own\n');
    for (const args of [['status'], ['diff'], ['show'], ['log', '-p'], ['blame', 'é.txt']]) await git(args, { cwd });
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
    plain('diff');
    expect(existsSync(join(cwd, 'ran'))).toBe(true);
  },
);

test('a failure is not a no', async () => {
  const { cwd } = repository();
  const isIgnored = () => gitSays(['check-ignore', '--quiet', 'new.txt'], { cwd });
  expect(await isIgnored()).toBe(false);
  expect(await git(['grep', 'absent'], { cwd, accept: [1] })).toBe('');
  await expect(git(['grep', 'absent'], { cwd })).rejects.toMatchObject({ name: 'GitError', status: 1 });
  await expect(git(['status'], { cwd: join(cwd, 'gone') })).rejects.toThrow('directory does not exist');
  writeFileSync(join(cwd, '.git/config'), '[broken');
  await expect(isIgnored()).rejects.toMatchObject({ status: 128, stderr: expect.stringContaining('bad config') });
  await expect(git(['diff'], { cwd })).rejects.toThrow('git diff failed');
});

test('bytes go in and come out whole, and variables can be added', async () => {
  const { cwd } = repository();
  const input = Buffer.from([0, 255, 13, 10, 128]);
  const id = (await git(['hash-object', '-w', '--stdin'], { cwd, input })).trim();
  expect(await git(['cat-file', 'blob', id], { cwd, encoding: 'buffer' })).toEqual(input);
  expect(await git(['ls-files'], { cwd, env: { GIT_INDEX_FILE: join(cwd, 'other') } })).toBe('');
});

test.each([
  ['is aborted', (request) => request.abort('Too late.'), 'Too late.'],
  ['ends', (request) => request.close(true), 'request has ended'],
])('git ends when its request %s', async (_, end, reason) => {
  const { cwd } = repository({ 'alias.wait': '!echo >started; until [ ! -e started ]; do sleep 0.05; done' });
  const request = open({});
  const { outcome } = await request.run(() => ({ outcome: git(['wait'], { cwd }).catch((error) => error.message) }));
  await expect.poll(() => existsSync(join(cwd, 'started')), { timeout: 20_000 }).toBe(true);
  await end(request);
  expect(await outcome).toContain(reason);
});
