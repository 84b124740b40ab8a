import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { createSandbox, events, hasPostgres, startPostgres } from 'agent-bundle/test';

// The first release wrote the fixtures. Never write them again: users have such stores.
const ways = {
  store: ({ repo }) =>
    cpSync('tests/fixtures/store', join(repo, '.git/agent-bundle/memory/store'), { recursive: true }),
  export: ({ repo, env }) =>
    execFileSync('node_modules/.bin/agent-bundle', ['state', 'import', 'tests/fixtures/export.json', '--cwd', repo], {
      env,
    }),
};

test.each(Object.keys(ways))("the first release's %s keeps its decisions and their numbers", async (way) => {
  const sandbox = createSandbox();
  onTestFinished(() => sandbox.close());
  ways[way](sandbox);
  const claude = sandbox.plugin('claude');
  const { text } = await claude.call('memory/search', { query: 'cents pnpm 迁移' });
  expect(text.match(/(?<=^- #)\d+/gm).sort()).toEqual(['1', '3', '4']);
  expect((await claude.call('memory/remember', { text: 'Use tabs.' })).text).toBe('Remembered as #5.');
});

const listed = async (plugin, caller) => (await plugin.call('memory/search', {}, caller)).text.match(/(?<=^- #)\d+/gm);

test('they are carried once whoever races, and one that is forgotten stays so, in every file', async () => {
  const sandbox = createSandbox({ env: { AGENT_BUNDLE_WORKER: 'off' } });
  onTestFinished(() => sandbox.close());
  ways.store(sandbox);
  const claude = sandbox.plugin('claude');
  const starts = ['a', 'b', 'c', 'd'].map((session) => claude.fire(events.sessionStart(), { session }));
  for (const { context } of await Promise.all(starts)) expect(context.match(/pnpm/g)).toHaveLength(1);

  await claude.call('memory/forget', { id: 1 });
  expect(await listed(claude)).toEqual(['4', '3']);
  const files = readdirSync(sandbox.repo, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(
    files.filter(({ parentPath, name }) => /cents|money/.test(readFileSync(join(parentPath, name), 'latin1'))),
  ).toEqual([]);
});

test("a first use inside a submodule carries its parent's decisions, and its own", async () => {
  const sandbox = createSandbox();
  onTestFinished(() => sandbox.close());
  for (const name of ['lib', 'other']) {
    sandbox.git(['clone', '.', `../${name}`]);
    sandbox.git(['-c', 'protocol.file.allow=always', 'submodule', 'add', `../${name}`, name]);
  }
  ways.store(sandbox);
  const claude = sandbox.plugin('claude');
  expect(await listed(claude, { cwd: join(sandbox.repo, 'lib') })).toEqual(['4', '3', '1']);

  for (const id of [1, 3, 4]) await claude.call('memory/forget', { id });
  cpSync('tests/fixtures/store', join(sandbox.repo, '.git/modules/other/agent-bundle/memory/store'), {
    recursive: true,
  });
  await listed(claude, { cwd: join(sandbox.repo, 'other') });
  expect((await claude.call('memory/search', { query: 'cents' })).text).toMatch(/^- #5 \(.*, other\/billing\)/);
});

test('a decision that a repository and its submodule both had keeps the paths of both', async () => {
  const sandbox = createSandbox();
  onTestFinished(() => sandbox.close());
  sandbox.git(['clone', '.', '../lib']);
  sandbox.git(['-c', 'protocol.file.allow=always', 'submodule', 'add', '../lib', 'lib']);
  for (const folder of ['.git', '.git/modules/lib']) {
    cpSync('tests/fixtures/store', join(sandbox.repo, folder, 'agent-bundle/memory/store'), { recursive: true });
  }
  const { stdout } = await sandbox.plugin('claude').cli(['search', '--json'], { cwd: join(sandbox.repo, 'lib') });
  const pathsOf = (word) => JSON.parse(stdout).find(({ text }) => text.includes(word)).paths;
  expect([pathsOf('cents'), pathsOf('pnpm')]).toEqual([['billing', 'lib/billing'], []]);
});

test.runIf(hasPostgres())(
  'machines that share a state in PostgreSQL each carry it, and follow each other',
  async () => {
    const postgres = await startPostgres();
    const env = { MEMORY_POSTGRES_URL: postgres.url, MEMORY_STORE_ID: 'team' };
    const machines = [createSandbox({ env }), createSandbox({ env })];
    onTestFinished(() => Promise.all(machines.map((each) => each.close())).finally(postgres.close));
    ways.export(machines[0]);
    const [here, there] = machines.map((each) => each.plugin('claude'));
    expect([await listed(here), await listed(there)]).toEqual(Array(2).fill(['4', '3', '1']));

    await here.call('memory/forget', { id: 3 });
    await there.call('memory/remember', { text: 'Use tabs.' });
    expect([await listed(here), await listed(there)]).toEqual(Array(2).fill(['5', '4', '1']));
  },
);
