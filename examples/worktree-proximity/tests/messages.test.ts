import { join } from 'node:path';
import { beforeAll, expect, test } from '@rstest/core';
import { git, numbered, sh } from './repository.ts';
import { createLocalWorld } from './world.ts';

let world;
beforeAll(async () => void (world = await createLocalWorld()));

const manyFiles = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`src/${n}.txt`, numbered(20)]));
const commitLine3 = (text) => `sed -i 's/line 3;/${text} 3;/' app.txt; git commit -qam Work`;

test('a second place in a file is told too, and alone (case 11)', async () => {
  const { a, b } = await world.pair({ 'app.txt': numbered(40) });
  for (const line of [3, 30]) {
    await a.edit('app.txt', `line ${line};`, `a ${line};`);
    const told = [(await b.edit('app.txt', `line ${line};`, `b ${line};`)) + (await b.hears()), await a.hears()];
    for (const text of told)
      expect(text.match(/Conflict: .*?\)/g)).toEqual([`Conflict: your change to app.txt (line ${line})`]);
  }
});

test.each([
  ['stay', ''],
  ['are removed', 'git worktree remove ../left; git worktree remove ../right'],
])('a parent hears of the conflict that its subagents leave, when their worktrees %s (case 12)', async (_, cleanUp) => {
  const { main, left, right } = world.repository();
  const parent = await world.start('codex', main);
  for (const [index, root] of [left, right].entries()) {
    const child = await parent.spawn(root);
    await child.shell(commitLine3(index));
    await child.send('agent/stop');
  }
  const told = (await parent.shell(cleanUp || 'true')) + (await parent.hears());
  expect(told.match(/(Conflict|Resolved): .*/g)).toEqual([expect.stringMatching(/app.txt on your subagent's branch/)]);
  await parent.shell('git merge -q left');
  expect(await parent.hears()).toBe('');
  await parent.shell('git merge -q -X theirs right');
  expect(await parent.hears()).toContain('Resolved: ');
});

test('status lists a conflict that no agent is on (case 13)', async () => {
  const { main, left, right } = world.repository();
  for (const [index, root] of [left, right].entries()) sh(root, commitLine3(index));
  const status = await (await world.start('claude', main)).status();
  expect(status).toContain('overlaps: 1)\nConflict: app.txt, on branch left and branch right');
});

test('an idle agent is woken for a new conflict, and not for its end', async () => {
  const { a, b } = await world.pair();
  await a.edit('app.txt', 'line 3;', 'a 3;');
  await a.send('stop');
  await b.edit('app.txt', 'line 15;', 'b 15;');
  expect(await a.wake()).toBeUndefined();
  await b.edit('app.txt', 'line 3;', 'b 3;');
  expect(await a.wake()).toContain('Conflict: your change to app.txt (line 3)');
  await a.send('stop');
  await b.edit('app.txt', 'b 3;', 'line 3;');
  expect(await a.wake()).toBeUndefined();
  expect(await a.hears()).toContain('Resolved: ');
});

test('one line of 500 files is one message, and so is its end (case 23)', async () => {
  const { a, b } = await world.pair(manyFiles(500));
  await a.shell("sed -i 's/line 3;/a 3;/' src/*");
  for (const [command, level] of [
    ["sed -i 's/line 3;/b 3;/' src/*", 'Conflict'],
    ['git restore .', 'Resolved'],
  ]) {
    await b.shell(command);
    for (const told of [await a.hears(), await b.hears()]) {
      expect(told.match(/^> .*/gm)).toEqual([expect.stringMatching(`${level}: .* 500 files.* and 497 more`)]);
      expect(told.length).toBeLessThan(400);
    }
  }
});

test('distant lines of 200 files are no news (case 24)', async () => {
  const { a, b } = await world.pair(manyFiles(200));
  await a.shell("sed -i 's/line 3;/a 3;/' src/*");
  await b.shell("sed -i 's/line 18;/b 18;/' src/*");
  expect((await a.hears()) + (await b.hears())).toBe('');
});

test('eight agents at one place hear once each (case 25)', async () => {
  const { main, folder } = world.repository({ 'CHANGELOG.md': '# Changes\n\n- Start.\n' });
  const told = new Map();
  for (let n = 0; n < 8; n++) {
    git(main, 'worktree', 'add', `../task-${n}`);
    const agent = await world.start('claude', join(folder, `task-${n}`));
    told.set(agent, await agent.edit('CHANGELOG.md', '- Start.', `- Task ${n}.\n- Start.`));
  }
  for (const [agent, before] of told) {
    const text = before + (await agent.hears());
    expect(text.match(/Conflict: .*?\.md/g)).toEqual(['Conflict: your change to CHANGELOG.md']);
    expect(text.length).toBeLessThan(400);
  }
});

test.each(['package-lock.json', 'web/Cargo.lock'])(
  '%s gets one line, which says to regenerate it (case 26)',
  async (path) => {
    const { a, b } = await world.pair({ [path]: numbered(20) });
    await a.edit(path, 'line 3;', 'sha512-a');
    expect(await b.edit(path, 'line 3;', 'sha512-b')).toBe(
      `Conflict: ${path} also changes on branch left. Do not merge it by hand: regenerate it.`,
    );
    expect((await a.edit(path, 'line 15;', 'a')) + (await b.edit(path, 'line 15;', 'b'))).not.toMatch(
      /sha512|branch left/,
    );
  },
);
