import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { commit, git, numbered, put } from './repository.ts';
import { createWorld, entryOf } from './world.ts';

let world;
beforeAll(() => void (world = createWorld()));
afterAll(() => world.close());

/** Two agents that have both been told of a conflict at line 3. */
async function inConflict() {
  const pair = await world.pair();
  await pair.a.edit('app.txt', 'line 3;', 'a 3;');
  expect(await pair.b.edit('app.txt', 'line 3;', 'b 3;')).toContain('Conflict: ');
  expect(await pair.a.hears()).toContain('Conflict: ');
  return pair;
}

const over = 'Resolved: no conflict is left in app.txt. Carry on.';

test.each([
  ['an edit', (b) => b.edit('app.txt', 'b 3;', 'line 3;')],
  ['the shell', (b) => b.shell('git restore app.txt')],
])('both hear once that a conflict was reverted through %s, and again if it returns', async (_, revert) => {
  const { a, b } = await inConflict();
  expect((await revert(b)) + (await b.hears())).toContain(over);
  expect(await a.hears()).toContain(over);
  expect((await a.shell('true')) + (await a.hears())).toBe('');
  expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toContain('Conflict: ');
});

test('both hear that a conflict ended with a merge', async () => {
  const { a, b } = await inConflict();
  await a.shell('git commit -qam Work');
  await b.shell('git commit -qam Work; git merge -q -X ours left');
  expect(await b.hears()).toContain(over);
  expect(await a.hears()).toContain(over);
});

test('work that lands on main still conflicts, now with main', async () => {
  const { a, b, main } = await inConflict();
  await a.shell('git commit -qam Work');
  git(main, 'merge', 'left');
  await b.shell('true');
  expect(await b.hears()).not.toContain('Resolved');
  expect(entryOf(await b.status(), b)).toContain('Conflict: app.txt with main;');
});

test('a squashed branch has landed, though main changed the file before and after', async () => {
  const { a, b, main, right } = await inConflict();
  await a.shell('git commit -qam Work');
  put(main, { 'app.txt': numbered(20).replace('line 15;', 'main 15;') });
  commit(main);
  git(main, 'merge', '--squash', 'left');
  commit(main);
  put(main, { 'app.txt': numbered(20).replace('line 3;', 'later 3;') });
  commit(main);
  await b.shell('true');
  expect((await a.hears()) + (await b.hears())).toBe('');
  git(right, 'reset', '--hard', 'main');
  await b.shell('true');
  expect(await a.hears()).toContain(over);
  expect(await b.hears()).toContain(over);
  expect(await b.edit('app.txt', 'later 3;', 'b 3;')).not.toContain('Conflict: ');
  expect(await a.hears()).toBe('');
});

test('what a rebase brings from a remote that main lags behind is not the work of whoever rebased', async () => {
  const { a, b, main, folder } = await world.pair();
  git(folder, 'clone', main, 'remote');
  put(`${folder}/remote`, { 'app.txt': numbered(20).replace('line 3;', 'remote 3;') });
  commit(`${folder}/remote`);
  git(main, 'remote', 'add', '--fetch', 'origin', '../remote');
  git(main, 'branch', '--set-upstream-to=origin/main');
  await a.shell('git rebase -q origin/main');
  expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toContain('collides with origin/main. Rebase onto it first.');
  expect(await a.hears()).toBe('');
});

test('an agent that merges into main is not the author of what it merged', async () => {
  const { a, b, main } = await world.pair();
  await a.edit('app.txt', 'line 3;', 'a 3;');
  await a.shell('git commit -qam Work');
  const merger = await world.start('claude', main);
  await merger.shell('git merge -q left');
  expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toContain('collides with main. ');
  expect(await merger.hears()).toBe('');
});

test('a worktree that is removed with its uncommitted work ends its conflicts', async () => {
  const { a, main, right } = await inConflict();
  git(main, 'worktree', 'remove', '--force', right);
  await a.shell('true');
  expect(await a.hears()).toContain(over);
});

test('both hear when a conflict eases to a clean merge', async () => {
  const { a, b } = await inConflict();
  await b.edit('app.txt', 'line 15;', 'b 15;');
  expect((await b.edit('app.txt', 'b 3;', 'line 3;')) + (await b.hears())).toContain(over);
  expect(await a.hears()).toContain(over);
});

test('an edit that awaits permission stands through a scan, and one that was refused is taken back', async () => {
  const { a, b } = await world.pair();
  await a.edit('app.txt', 'line 3;', 'a 3;');
  await b.call({ edit: 'app.txt', from: 'line 3;', to: 'b 3;' }).before();
  await a.send('prompt/submit');
  expect(await a.hears()).not.toContain('Resolved');
  await b.send('stop');
  expect(await a.hears()).toContain(over);
});

test('someone who never heard of a conflict does not hear of its end', async () => {
  const { a, b } = await world.pair();
  await a.edit('app.txt', 'line 3;', 'a 3;');
  await b.edit('app.txt', 'line 3;', 'b 3;');
  await b.edit('app.txt', 'b 3;', 'line 3;');
  expect(await a.hears()).toBe('');
});

test('two edits at one moment warn each side exactly once', async () => {
  const { a, b } = await world.pair();
  const told = await Promise.all([a, b].map((agent) => agent.edit('app.txt', 'line 3;', agent.id)));
  for (const [index, agent] of [a, b].entries()) {
    expect((told[index] + (await agent.hears())).match(/Conflict: |Resolved: /g)).toEqual(['Conflict: ']);
  }
});

test("a finished agent's unmerged work counts, and is described so", async () => {
  const { a, b } = await world.pair();
  await a.edit('app.txt', 'line 3;', 'a 3;');
  await a.send('session/end');
  expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toContain(
    'branch left (finished). Edit elsewhere, or build on it.',
  );
});

test("a crashed agent's work counts too", async () => {
  const { left, b } = await world.pair();
  const anHourAgo = '--import=data:text/javascript,{const{now}=Date;Date.now=()=>now()-36e5}';
  const crashed = await world.start('claude', left, { env: { AGENT_BUNDLE_WORKER: 'off', NODE_OPTIONS: anHourAgo } });
  await crashed.edit('app.txt', 'line 3;', 'a 3;');
  expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toMatch(/\(silent for 6\d minutes, may have crashed\)/);
  expect(entryOf(await b.status(), crashed)).toContain('may have crashed');
});

test('work that no agent did is found at the next prompt', async () => {
  const { b, main, folder } = await world.pair();
  git(main, 'worktree', 'add', `${folder}/person`);
  put(`${folder}/person`, { 'app.txt': numbered(20).replace('line 3;', 'by hand;') });
  commit(`${folder}/person`);
  await b.send('prompt/submit');
  expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toContain('collides with branch person');
});

test('two agents in one worktree hear once of a file that both write, and of no other', async () => {
  const { a, left } = await world.pair();
  const mate = await world.start('codex', left);
  await a.edit('app.txt', 'line 3;', 'a 3;');
  expect((await mate.write('other.txt', 'x\n')) + (await mate.shell('true')) + (await mate.hears())).toBe('');
  expect(await mate.edit('app.txt', 'a 3;', 'mate 3;')).toContain(`Nearby: you and ${a.id} are both editing app.txt`);
  expect(await mate.edit('app.txt', 'line 9;', 'mate 9;')).toBe('');
  expect(await a.hears()).toContain(`Nearby: you and ${mate.id} are both editing app.txt`);
});

test.each(['claude', 'codex'])('on %s nobody is warned about their own self from before /clear', async (host) => {
  const { b, main } = await world.pair();
  const before = await world.start(host, main);
  await before.edit('app.txt', 'line 3;', 'before;');
  await before.send('stop');
  if (host === 'claude') await before.send('session/end', { reason: 'clear' });
  const after = await world.start(host, main, { source: 'clear' });

  expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toContain(
    'collides with branch main. Edit elsewhere, or message its agent.',
  );
  expect(await after.hears()).toContain('collides with branch right');
  expect((await after.edit('app.txt', 'before;', 'after;')) + (await after.hears())).toBe('');
});
