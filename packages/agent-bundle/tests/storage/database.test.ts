import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, rstest, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';
import { cliIn } from '../cli-in-sandbox.ts';
import { purge } from '../../src/install/purge.ts';
import { sqliteNodes } from '../../../../tools/nodes.js';

const project = createProject({
  'src/events/prompt/submit.ts': `import { readdirSync, writeFileSync } from 'node:fs';
    import { openDatabase } from '@agent-bundle/runtime/database';
    const migrations = [
      'CREATE VIRTUAL TABLE notes USING fts5(text)',
      \`INSERT INTO notes WITH RECURSIVE slow(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM slow WHERE n < 200000)
        SELECT 'note ' || max(n) FROM slow\`,
    ];
    export const config = { timeout: 60 };
    export default async function Note({ event }) {
      const { text, lifetime, gate, racers, times = 1 } = JSON.parse(event.prompt);
      if (gate) writeFileSync(gate + '/' + text, '');
      while (gate && readdirSync(gate).length < racers) await new Promise((done) => setTimeout(done, 2));
      const notes = await openDatabase('notes', { lifetime, migrations });
      for (let count = 0; count < times; count++) notes.prepare('INSERT INTO notes VALUES (?)').run('note ' + text);
      return notes.prepare("SELECT text FROM notes('note')").all().map((row) => row.text.slice(5)).join();
    }`,
});
let sandbox;
beforeAll(project.build);
afterAll(project.remove);
beforeEach(() => void (sandbox = createSandbox()));
afterEach(() => sandbox.close());

async function note(input, caller = {}, host = 'claude') {
  const { context, message } = await sandbox
    .plugin(host, project.root)
    .fire(events.promptSubmit(JSON.stringify(input)), caller);
  return context ?? message;
}
const cli = (...args) => cliIn(sandbox, project, ...args);

test('processes that race, on any mix of Nodes, run each migration once and lose no write', async () => {
  const gate = join(sandbox.path, 'gate');
  mkdirSync(gate);
  const nodes = [process.execPath, process.execPath, ...sqliteNodes.slice(1)];
  await Promise.all(
    nodes.map((node, index) => {
      const env = { HOME: join(sandbox.home, String(index)), PATH: dirname(node) + delimiter + sandbox.env.PATH };
      mkdirSync(env.HOME);
      return note({ text: `r${index}`, gate, racers: nodes.length, times: 50 }, { env });
    }),
  );
  const expected = ['200000', ...nodes.flatMap((_, index) => Array(50).fill(`r${index}`))];
  expect((await note({ times: 0 })).split(',').sort()).toEqual(expected);
});

test('it follows git init, is shared by hosts and worktrees, is kept from invoke, and a purge erases it', async () => {
  const [cwd, other] = [join(sandbox.path, 'plain'), join(sandbox.path, 'other')];
  mkdirSync(cwd);
  expect(await note({ text: 'early' }, { cwd })).toBe('200000,early');
  sandbox.git(['init'], cwd);
  sandbox.git(['commit', '--allow-empty', '--message=Start'], cwd);
  sandbox.git(['worktree', 'add', other], cwd);
  const invoked = await cli('invoke', 'prompt/submit', '--prompt', '{"text":"simulated"}', '--cwd', cwd);
  expect(invoked.stdout).toContain('200000,simulated');
  expect(await note({ text: 'late' }, { cwd: other }, 'codex')).toBe('200000,early,late');
  await note({ text: 'here', lifetime: 'user-durable' }, { cwd });
  expect(await note({ text: 'there', lifetime: 'user-durable' })).toBe('200000,here,there');
  expect(await note({ lifetime: 'forever' })).toContain('`lifetime` must be');

  expect((await cli('state', 'export', 'out.json')).stderr).toContain('databases are no part of an export');
  const folders = [join(cwd, '.git/agent-bundle/scratch'), join(sandbox.home, '.agent-bundle/scratch')];
  const exist = () => folders.map((folder) => existsSync(join(folder, 'database-notes/database.sqlite')));
  expect(exist()).toEqual([true, true]);
  await cli('stop');
  rstest.stubEnv('HOME', sandbox.home);
  purge('scratch');
  rstest.unstubAllEnvs();
  expect(exist()).toEqual([false, false]);
});

test.runIf(sqliteNodes.length === 3)('a hook on Node 22.13, which lacks FTS5, finds a Node that has it', async () => {
  const PATH = [...sqliteNodes.map(dirname), sandbox.env.PATH].join(delimiter);
  expect(await note({ text: 'found' }, { env: { PATH } })).toBe('200000,found');
});

test('it brings neither the state nor the ledger into the bundle', () => {
  const libraries = readFileSync(join(project.root, 'artifact/claude/runtime/libraries.cjs'), 'utf8');
  expect(libraries).toContain('foreign_key_check');
  expect(libraries).not.toMatch(/state\/snapshot\/|ledger\/mailbox\//);
});
