import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from '@rstest/core';
import { hostNames, runHost } from 'agent-bundle/test';
import { testInstall } from '../hosts/suites/install.ts';
import { testOtherInstall } from '../hosts/suites/other-install.ts';
import { trustInCodex } from './codex-trust.ts';
import { cliFile, createPerson, type Person, tracesOf } from './person.ts';

const plugin = 'it-s-my-plugin';
let person: Person;
afterEach(() => person?.home.close());

describe('claude', () => testInstall('claude'));
describe('gemini', () => testInstall('gemini'));
describe.each(['claude', 'codex'])('another install in %s', (host) => testOtherInstall(host));
describe('codex', () => {
  testInstall('codex', {
    async trust(someone, printed) {
      // Until the person has reviewed the hooks, Codex skips them without a word.
      expect(printed).toMatch(/silently skips hooks .* run \/hooks/);
      const review = { status: 'problem', fix: expect.stringContaining('/hooks') };
      expect(await someone.finding('codex trust')).toMatchObject(review);
      expect(await someone.forcePush('codex')).not.toContain('--force-with-lease');
      await trustInCodex(someone.home);
    },
    async whileInstalled({ project, finding, succeed }) {
      writeFileSync(join(project, 'artifact/codex/.mcp.json'), '{}');
      expect((await finding('codex install')).detail).toBe('.mcp.json has changed since the install.');
      writeFileSync(join(project, 'package.json'), '{ "version": "0.2.0" }');
      await succeed('build');
      expect((await finding('codex install')).detail).toMatch(/^0\.1\.0 .* is installed, and 0\.2\.0 .* is built/);
    },
  });
});

test('a Claude Code session that is open on a development install goes on working after a plain one', async () => {
  person = await createPerson(['claude']);
  await person.init();
  await person.succeed('install', '--dev');
  const steps = [{ wait: () => person.succeed('install') }, { shell: 'echo fine' }, { shell: 'git push --force' }];
  const run = await runHost('claude', { home: person.home, cwd: person.repo, steps });
  expect(run.steps[1]!.result).toBe('fine');
  expect(run.steps[2]!.result).toContain('--force-with-lease');

  editConfig(plugin, 'renamed');
  const dev = person.home.start(['node', cliFile, 'dev'], { cwd: person.project });
  await expect.poll(() => dev.output.stdout, { timeout: 60_000 }).toContain('Workbench');
  expect(dev.output.stdout + dev.output.stderr).not.toContain('install --dev');
});

function editConfig(from: string, to: string) {
  const file = join(person.project, 'agent-bundle.config.ts');
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
}

test('Gemini CLI keeps plain and secret settings through an install that fails, until a purge', async () => {
  person = await createPerson(['gemini']);
  await person.init();
  const settings = {
    url: { type: 'string', description: 'A' },
    key: { type: 'string', description: 'B', secret: true },
  };
  editConfig('targets:', `settings: ${JSON.stringify(settings)}, targets:`);
  await person.succeed('install', '--dev');
  const gemini = (...args: string[]) => person.home.run(['gemini', 'extensions', ...args], { input: 'made-up\n' });
  await gemini('config', plugin, 'key');
  writeFileSync(join(person.home.path, '.gemini/extensions', plugin, '.env'), 'IT_S_MY_PLUGIN_URL=made-up\n');

  const file = join(person.home.path, '.gemini/settings.json');
  const usual = readFileSync(file, 'utf8');
  writeFileSync(file, usual.replace('"security":{', '$&"allowedExtensions":["/dev/gemini$"],'));
  expect(await person.run('install')).toMatchObject({ code: 1, stdout: expect.stringContaining('not allowed') });
  writeFileSync(file, usual);

  await person.succeed('install');
  const { stdout, stderr } = await gemini('list');
  expect(stdout + stderr).toMatch(/url: made-up .*\n +key: \*\*\*/);

  await person.succeed('uninstall', '--purge');
  await person.succeed('install');
  const afresh = await gemini('list');
  expect(afresh.stdout + afresh.stderr).toMatch(/key: \[not set\]/);
});

test('a renamed plugin replaces its former self, and doctor notices a project that has moved', async () => {
  person = await createPerson(hostNames);
  await person.init();
  await person.succeed('install');
  editConfig(plugin, 'renamed');
  expect((await person.succeed('install')).match(/former name, it-s-my-plugin,/g)).toHaveLength(3);
  // The MCP server, which the hosts have copied, keeps the old name.
  expect(tracesOf(`${plugin}-local`, person)).toEqual([]);
  expect(existsSync(join(person.home.path, '.gemini/extensions', plugin))).toBe(false);

  const moved = join(person.home.path, 'moved');
  renameSync(person.project, moved);
  const { stdout } = await person.home.run(['node', cliFile, 'doctor', '--host', 'claude'], { cwd: moved });
  expect(stdout).toMatch(/problem +claude install +Claude Code cannot load it/);
});

test('a built project in git is a marketplace for Claude Code and Codex', async () => {
  person = await createPerson(['claude', 'codex']);
  await person.init();
  await person.succeed('build');
  const script = `set -e
    git init && git add . && git commit -m Build && git clone . ~/clone && rm -r artifact
    claude plugin marketplace add ~/clone && claude plugin install ${plugin}@${plugin}
    codex plugin marketplace add ~/clone && codex plugin add ${plugin}@${plugin}`;
  expect(await person.home.run(['bash', '-c', script], { cwd: person.project })).toMatchObject({ code: 0 });
  expect(await person.forcePush('claude')).toContain('--force-with-lease');
  expect(await person.forcePush('codex', true)).toContain('--force-with-lease');
});
