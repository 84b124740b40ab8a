import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { hasPostgres, startPostgres } from 'agent-bundle/test';
import { commit, numbered, put } from './repository.ts';
import { createWorld } from './world.ts';

describe.skipIf(!hasPostgres())('across machines', () => {
  let postgres, world;

  beforeAll(async () => {
    postgres = await startPostgres();
    world = createWorld({ postgresUrl: postgres.url });
  }, 60_000);
  afterAll(async () => {
    await world.close();
    await postgres.close();
  });

  test('an estimate goes from a clean merge to a conflict, and ends when both make the same change', async () => {
    const { a, b } = await world.pair();
    await a.edit('app.txt', 'line 3;', 'left 3;');
    expect(await b.edit('app.txt', 'line 15;', 'right 15;')).toBe('');
    expect(await b.edit('app.txt', 'line 4;', 'right 4;')).toMatch(/^Conflict: .*\(lines 3-4\).* so an estimate/);
    expect(await a.hears()).toContain('Conflict: ');
    await b.write('app.txt', numbered(20).replace('line 3;', 'left 3;'));
    expect(await a.hears()).toContain('Resolved: ');
  });

  test('work that is committed and not pushed counts, and so does what a shell command wrote', async () => {
    const { a, b, right } = await world.pair();
    put(right, { 'app.txt': numbered(20).replace('line 3;', 'right 3;') });
    commit(right);
    await b.send('prompt/submit', { prompt: 'Go on.' });
    await a.shell("sed -i 's/line 3;/left 3;/' app.txt");
    expect(await a.hears()).toContain('Conflict: your change to app.txt (line 3) collides with branch right');
  });

  test('the diff tool gives only line numbers, and a message arrives unless it quotes a file', async () => {
    const { a, b } = await world.pair();
    await a.edit('app.txt', 'line 3;', 'a line that must stay here');
    await b.edit('app.txt', 'line 9;', 'right');
    expect((await b.tool('diff', { path: 'app.txt' })).text).toMatch(
      /^On another machine.* changes app.txt \(line 3\).$/,
    );
    const quoting = await a.tool('message', { to: 'right', text: 'I wrote "a line that must stay here".' });
    expect(quoting).toMatchObject({ isError: true, text: expect.stringContaining('it quotes app.txt') });
    await a.tool('message', { to: 'right', text: 'Line 3 is mine.' });
    expect((await b.hears()).match(/^> +.*/gm)).toEqual([
      expect.stringContaining('branch left'),
      '>   Line 3 is mine.',
    ]);
  });

  test("a submodule's commit is outlined, though no machine has it", async () => {
    const { a, b } = await world.pair();
    const record = (digit) =>
      `git update-index --add --cacheinfo 160000,${digit.repeat(40)},vendor; git commit -qm Add`;
    await a.shell(record('1'));
    expect((await b.shell(record('2'))) + (await b.hears())).toMatch(/Conflict: .*vendor .*so an estimate/);
  });

  test('a message may not quote a file that nobody has changed, or an ignored one', async () => {
    const { a, left } = await world.pair({ 'old.txt': '\tan  old line of the trunk\r\n', '.gitignore': 'local.txt\n' });
    put(left, { 'local.txt': 'a line that git ignores\n' });
    const send = async (text) => (await a.tool('message', { to: 'right', text })).text;
    expect(await send('See "an old line\nof the trunk".')).toContain('it quotes old.txt');
    expect(await send('See "a line that git ignores".')).toContain('it quotes local.txt');
  });

  test('no line of a file reaches the database, even of two worktrees in one clone', async () => {
    const manifest = (version) => JSON.stringify({ dependencies: { zod: version } });
    const { a, b, main } = await world.pair({ 'app.txt': 'canary base\n', 'package.json': manifest('1.0.0') });
    const neighbour = await world.start('claude', main);
    const told = [];
    for (const [index, agent] of [a, neighbour, b].entries()) {
      told.push(await agent.write('app.txt', `canary ${index}\n`));
      await agent.write('package.json', manifest(`${index}.0.0-canary`));
    }
    expect(told[1]).toMatch(/^Conflict: .* \(line 1\) .*$/);
    expect(await a.hears()).toContain('both change zod in package.json');
    const stored = JSON.stringify(await postgres.query('select * from agent_bundle_rows'));
    expect(stored).toContain('both change zod');
    expect(stored).not.toContain('canary');
  });

  test('nor does one when a local store, whose notices quote files, is imported', async () => {
    const local = createWorld();
    onTestFinished(local.close);
    const { a, b, main } = await local.pair({ 'moved.txt': 'canary base\n' });
    await a.write('moved.txt', 'canary left\n');
    expect(await b.write('moved.txt', 'canary right\n')).toContain('canary left');

    const env = { HOME: local.folder, PATH: process.env.PATH, WORKTREE_PROXIMITY_POSTGRES_URL: postgres.url };
    const command = ['node_modules/agent-bundle/bin/agent-bundle.js', 'state', '--cwd', main];
    const state = (...args) => execFileSync(process.execPath, [...command, ...args], { env, encoding: 'utf8' });
    const file = join(local.folder, 'store.json');
    const exported = state('export', file, '--local');
    state('import', file);
    const stored = JSON.stringify(await postgres.query('select * from agent_bundle_rows'));
    expect(stored).toContain('moved.txt');
    expect(stored).not.toContain('canary');
    expect(exported).toContain('Left out 2 notices');
  });
});
