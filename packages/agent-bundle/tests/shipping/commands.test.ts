import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createAuthor, url } from './people.ts';

let author;
const path = (file: string) => join(author.home.path, file);
const read = (file: string) => readFileSync(path(file), 'utf8');
const json = async (...args: string[]) => JSON.parse((await author.cli(...args, '--json')).stdout);
const statuses = ({ hosts }) => Object.fromEntries(hosts.map(({ host, status }) => [host, status]));
const forTeam = (folder: string) => ['--scope', 'project', '--cwd', path(folder)];

beforeAll(async () => {
  author = await createAuthor(['claude', 'gemini', 'pi']);
  author.edit('1.0.0');
  await author.sh('git init -q app; mkdir app/src; git init -q broken');
});
afterAll(() => author.home.close());

test('a project install needs no host, names no login, is known to doctor, and is undone', async () => {
  await author.sh(`git -C guard remote set-url origin ${url.replace('//', '//me:s3cret@')}`);
  const report = await json('install', ...forTeam('app/src'));
  await author.sh(`git -C guard remote set-url origin ${url}`);
  expect(statuses(report)).toEqual({ claude: 'installed', gemini: 'not supported', pi: 'installed' });
  expect(JSON.parse(read('app/.claude/settings.json')).extraKnownMarketplaces).toEqual({
    guard: { source: { source: 'git', url } },
  });
  expect(JSON.parse(read('app/.github/copilot/settings.json'))).toEqual({ enabledPlugins: { 'guard@guard': false } });
  expect(['.claude', '.gemini', '.pi'].filter((folder) => existsSync(path(folder)))).toEqual([]);

  const { findings } = await json('doctor', '--cwd', path('app/src'));
  const known = findings.filter(({ check }) => check.endsWith(' project'));
  expect(known.map(({ detail }) => detail)).toEqual([
    'Claude Code does not read .claude/settings.json from a subfolder.',
    'Pi does not read .pi/settings.json from a subfolder.',
  ]);

  expect(statuses(await json('uninstall', ...forTeam('app')))).toMatchObject({
    claude: 'uninstalled',
    pi: 'uninstalled',
  });
  expect(readdirSync(path('app'))).toEqual(['.git', 'src']);
});

test("one host's malformed file stops no other", async () => {
  author.write('broken/.claude/settings.json', '{ "model": ');
  const { code, stdout } = await author.cli('install', ...forTeam('broken'));
  expect([code, stdout]).toEqual([1, expect.stringMatching(/claude +failed\n +error AB3003.*pi +installed/s)]);
  expect(read('broken/.claude/settings.json')).toBe('{ "model": ');
});

test('what would touch only this machine is refused', async () => {
  const wrong = [['--dev', ...forTeam('app')], ['--cwd', path('app')], forTeam('.')];
  for (const args of wrong) expect((await author.cli('install', ...args)).code).toBe(2);
  await author.sh('git -C guard remote set-url origin ~/served/guard.git');
  expect((await author.cli('install', ...forTeam('app'))).stderr).toContain('AB3010');
});

test('release pushes only a committed build, and can be repeated', async () => {
  expect((await author.cli('release')).stderr).toContain('AB3011');
  await author.sh('cd guard; git add --all; git commit -m Start');
  expect((await json('release')).branches.map(({ branch }) => branch)).toEqual(['plugin-gemini', 'plugin-pi']);
  expect((await json('release')).branches.map(({ status }) => status)).toEqual(['up to date', 'up to date']);
});

test('npm packs every file of a build, or the build fails', async () => {
  const odd = ['notes.orig', 'a/b/._c', 'a/b/out.log', '[id].md', 'node_modules/a/b/index.js.orig'];
  for (const file of odd) author.write(`guard/files/data/${file}`, 'text');
  author.write('guard/files/data/a/.gitignore', '*.log\n');
  author.write('guard/files/data/.npmignore', '*.md\n');
  expect((await author.cli('build')).stdout).toMatch(/AB1311.*data\/\.npmignore/);
  const [{ files }] = JSON.parse(await author.sh('npm pack --dry-run --json ./guard/artifact/claude'));
  const built = await author.sh('cd guard/artifact/claude; find . -type f | cut -c3-');
  expect(built).toContain('data/a/b/out.log');
  expect(files.map((file) => file.path).sort()).toEqual(built.trim().split('\n').sort());

  author.write('guard/native/pi/package-lock.json', '{}');
  const { stdout, stderr } = await author.cli('build');
  expect(stdout + stderr).toMatch(/AB1015.*package-lock\.json/);
});
