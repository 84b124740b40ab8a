import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@rstest/core';
import { git, numbered, put, sh } from './repository.ts';
import { createLocalWorld } from './world.ts';

let world;
beforeAll(async () => void (world = await createLocalWorld()));

const files = { 'app.txt': numbered(40), 'other.txt': 'other\n' };
const change = (line, text) => `sed -i 's/^line ${line};/${text} ${line};/' app.txt`;
const COMMIT = 'git commit -qam Work';
const REMOTE = 'git clone -q --bare ../main ../remote; git remote add -f origin ../remote';
const START_OVER = (trunk) => `git reset -q --hard ${trunk}`;

/** The levels of what each agent hears, after the first has run a command. */
async function levelsAfter(command, ...agents) {
  const told = [await agents[0].shell(command), ...agents.slice(1).map(() => '')];
  for (const [index, agent] of agents.entries()) told[index] += await agent.hears();
  return told.map((text) => text.match(/(Conflict|Resolved|Unwatched)(?=: )/g)?.join() ?? '');
}

/** Both agents have changed line 3, and have been told. */
async function clash(a, b) {
  await a.edit('app.txt', 'line 3;', 'a 3;');
  expect(await levelsAfter(change(3, 'b'), b, a)).toEqual(['Conflict', 'Conflict']);
}

describe('a conflict is resolved only when it is gone', () => {
  // What A does to its work, and then what B does that ends the conflict.
  test.each([
    [
      'pushed to a trunk that nobody pulls (case 1)',
      `${REMOTE}; ${COMMIT}; git push -q origin HEAD:main`,
      START_OVER('origin/main'),
    ],
    ['left on a branch with no worktree (case 3)', `${COMMIT}; git switch -q --detach main`, 'git branch -D left'],
    ['left for another branch (case 4)', `${COMMIT}; git switch -qc next main`, 'git branch -D left'],
    ['stashed (case 5)', 'git stash -q', 'git stash drop'],
    ['stashed and popped', 'git stash -q; git stash pop', 'git restore app.txt'],
    ['stashed, and its branch left', 'git stash -q; git switch -qc next', 'git stash clear'],
    [
      'in a rebase that stops before it (case 6)',
      `echo a > other.txt; git commit -qm First other.txt; ${COMMIT}; GIT_SEQUENCE_EDITOR="sed -i 1s/pick/edit/" git rebase -i main`,
      'git restore app.txt',
    ],
    [
      'set aside by --autostash',
      `echo a > other.txt; git commit -qm First other.txt; GIT_SEQUENCE_EDITOR="sed -i 1ibreak" git rebase -i --autostash main`,
      'git restore app.txt',
    ],
    ['merged (case 7)', `${COMMIT}; git -C ../main merge -q left`, `${COMMIT}; git rebase -q -X theirs main`],
    [
      'squashed, and its branch deleted',
      `${COMMIT}; git -C ../main merge --squash left; git -C ../main commit -qm Squash; git switch -q --detach main; git branch -D left`,
      START_OVER('main'),
    ],
    ['cherry-picked to the trunk', `${COMMIT}; git -C ../main cherry-pick -x left`, START_OVER('main')],
    ['amended', `${COMMIT}; git commit -q --amend -m Other`, 'git -C ../left revert HEAD'],
    ['on a branch that is renamed', `${COMMIT}; git branch -m renamed`, 'git restore app.txt'],
    [
      'on a branch that is left and renamed',
      `${COMMIT}; git switch -qc next main; git branch -m left renamed`,
      'git branch -D renamed',
    ],
    ['in a file that is renamed', `${COMMIT}; git mv app.txt core.txt`, 'git restore app.txt'],
    ['left behind by a look at an old commit', `${COMMIT}; git checkout -q HEAD~`, 'git restore app.txt'],
    [
      'pushed for review, and its local branch deleted',
      `${REMOTE}; ${COMMIT}; git push -q origin left; git switch -qc next main; git branch -D left`,
      'git push -q origin :left',
    ],
    [
      'pushed under another name, and dropped here',
      `${REMOTE}; ${COMMIT}; git push -q origin HEAD:review; ${START_OVER('main')}`,
      'git push -q origin :review',
    ],
    [
      'pushed from a detached head',
      `${REMOTE}; git switch -q --detach; ${COMMIT}; git push -q origin HEAD:refs/heads/review; git switch -q left`,
      'git push -q origin :review',
    ],
    ['moved to a new branch', `${COMMIT}; git branch kept; ${START_OVER('main')}`, 'git branch -D kept'],
    [
      'pushed to the trunk of a remote with an unusual name',
      `${REMOTE}; git remote rename origin hub; ${COMMIT}; git push -q hub HEAD:main; ${START_OVER('main')}`,
      START_OVER('hub/main'),
    ],
  ])('work that is %s', async (_, command, remedy) => {
    const { a, b } = await world.pair(files);
    await clash(a, b);
    expect(await levelsAfter(command, a, b)).toEqual(['', '']);
    expect(await levelsAfter(remedy, b, a)).toEqual(['Resolved', 'Resolved']);
  });

  test('work that becomes the trunk of a bare repository (case 2)', async () => {
    const { folder } = world.repository(files);
    sh(folder, 'git clone --bare main bare.git; cd bare.git; git worktree add ../one; git worktree add ../two');
    const [a, b] = [await world.start('claude', join(folder, 'one')), await world.start('codex', join(folder, 'two'))];
    await clash(a, b);
    expect(await levelsAfter(`${COMMIT}; git branch -f main`, a, b)).toEqual(['', '']);
    expect(await levelsAfter(START_OVER('main'), b, a)).toEqual(['Resolved', 'Resolved']);
  });

  test.each([
    ['removed (case 3)', 'git worktree remove ../left', 'git branch -D left'],
    ['deleted by hand', 'rm -r ../left', 'git worktree prune; git branch -D left'],
    ['moved', 'git worktree move ../left ../moved', 'git restore app.txt'],
  ])('work whose worktree is %s', async (_, command, remedy) => {
    const { a, b } = await world.pair(files);
    await clash(a, b);
    await a.shell(COMMIT);
    expect(await levelsAfter(command, b)).toEqual(['']);
    expect(await levelsAfter(remedy, b)).toEqual(['Resolved']);
  });

  test('a backup of work that has been put right keeps no conflict alive', async () => {
    const { a, b } = await world.pair(files);
    await clash(a, b);
    const redo = `${COMMIT}; git branch backup; git checkout main app.txt; ${change(30, 'a')}; ${COMMIT} --amend`;
    expect(await levelsAfter(redo, a, b)).toEqual(['Resolved', 'Resolved']);
  });

  test.each([
    // After a squash, the lines are another branch's.
    ['squashed', 'git merge --squash left; git commit -qm Squash', 'Conflict'],
    ['fast-forwarded', 'git merge left', ''],
  ])('work that is %s into the branch that it is stacked on', async (_, landing, news) => {
    const { a, b, main } = await world.pair(files);
    sh(main, `git switch -c develop; echo more > other.txt; ${COMMIT}`);
    for (const agent of [a, b]) await agent.shell('git merge develop');
    await clash(a, b);
    expect(await levelsAfter(`${COMMIT}; cd ../main; ${landing}`, a, b)).toEqual(['', news]);
    expect(await levelsAfter(START_OVER('develop'), b, a)).toEqual(['Resolved', 'Resolved']);
    expect(await levelsAfter("sed -i 's/a 3;/b again;/' app.txt", b, a)).toEqual(['', '']);
  });

  test('work whose merge has stopped at the conflict', async () => {
    const { a, b } = await world.pair(files);
    await clash(a, b);
    await a.shell(COMMIT);
    expect(await levelsAfter(`${COMMIT}; git merge left || true`, b, a)).toEqual(['', '']);
    expect(await levelsAfter('git merge --abort', b, a)).toEqual(['', '']);
  });
});

describe('nobody answers for lines that they inherited', () => {
  /** An agent in a new worktree, who has edited another file. */
  async function startFrom(main, branch) {
    git(main, 'worktree', 'add', '-b', 'third', '../third', branch);
    const c = await world.start('claude', join(main, '../third'));
    await c.write('other.txt', 'c\n');
    return c;
  }

  test.each([
    ['a branch (case 8)', '', 'develop'],
    ["a remote's branch", `${REMOTE}; git branch -D develop`, 'origin/develop'],
  ])('from %s', async (_, prepare, start) => {
    const { b, main } = await world.pair(files);
    sh(main, `git switch -c develop; ${change(3, 'develop')}; ${COMMIT}; git switch main; ${prepare}`);
    const c = await startFrom(main, start);
    const told = (await b.edit('app.txt', 'line 3;', 'b 3;')) + (await b.hears());
    expect(told.match(/collides with .*?\./g)).toEqual([`collides with branch ${start}.`]);
    expect(await c.hears()).toBe('');
  });

  test.each([
    ['stacked on it (case 9)', 'left', 'true'],
    ['that merged it', 'main', `${COMMIT}; git merge -q left`],
    ['that was rebased onto it', 'main', `${COMMIT}; git rebase -q left`],
    ['stacked on it, which changes another line of the file', 'left', change(30, 'c')],
  ])("from another agent's branch, in one %s", async (_, start, command) => {
    const { a, b, main } = await world.pair(files);
    await a.shell(`${change(3, 'a')}; ${COMMIT}`);
    const c = await startFrom(main, start);
    await c.shell(command);
    const told = (await b.edit('app.txt', 'line 3;', 'b 3;')) + (await b.hears());
    expect(told.match(/collides with .*?\./g)).toEqual(['collides with branch left.']);
    expect([await a.hears(), await c.hears()]).toEqual([expect.stringContaining('Conflict: '), '']);
  });

  test.each([
    ['a merge that is not committed (case 10)', 'git merge --no-commit --no-ff main'],
    ['a merge', 'git merge --no-ff main'],
    ['a squash of the trunk', 'git merge --squash main'],
    ['a squash, and a change elsewhere in the file', `git merge --squash main; ${change(30, 'a')}`],
    ['a checkout of the file', 'git checkout main -- app.txt'],
  ])('from the trunk, by %s', async (_, command) => {
    const { a, b, main } = await world.pair(files);
    sh(main, `${change(3, 'main')}; ${COMMIT}`);
    await a.shell(command);
    const told = (await b.edit('app.txt', 'line 3;', 'b 3;')) + (await b.hears());
    expect(told.match(/collides with .*?\./g)).toEqual(['collides with main.']);
    expect(await a.hears()).toBe('');
  });
});

test('the folder that holds a bare repository and its worktrees is no worktree', async () => {
  const { folder } = world.repository(files);
  sh(folder, "git clone --bare main .bare; echo 'gitdir: .bare' > .git; git worktree add one");
  expect(await levelsAfter('true', await world.start('claude', folder))).toEqual(['']);
});

test('an unused worktree that is far behind crowds nothing out (case 14)', async () => {
  const { main, right } = world.repository({ 'zone.txt': numbered(20) });
  put(main, Object.fromEntries(Array.from({ length: 2100 }, (_, n) => [`gen/${n}.txt`, ''])));
  sh(main, `git add .; ${COMMIT}; git -C ../right merge main`);
  const b = await world.start('codex', right);
  sh(main, `sed -i 's/line 3;/main 3;/' zone.txt; ${COMMIT}`);
  expect((await b.edit('zone.txt', 'line 3;', 'b 3;')) + (await b.hears())).toContain(
    'Conflict: your change to zone.txt',
  );
});

describe('separate clones on one machine', () => {
  async function clones(prepare) {
    const { folder } = world.repository(files);
    sh(folder, `git clone --bare main remote.git; git clone remote.git one; ${prepare}`);
    const [a, b] = [await world.start('claude', join(folder, 'one')), await world.start('codex', join(folder, 'two'))];
    return { folder, a, b };
  }

  test.each([
    ['of one remote', 'git clone remote.git two'],
    ['of each other', 'git clone one two'],
    ['of which one is shallow', 'git clone --depth 1 "file://$PWD/remote.git" two'],
    [
      'whose remote is spelt in two ways',
      'git clone remote.git two; git -C one remote set-url origin git@git.example:a/b.git; git -C two remote set-url origin https://git.example/a/b',
    ],
  ])('%s warn each other', async (_, prepare) => {
    const { a, b } = await clones(prepare);
    await a.edit('app.txt', 'line 3;', 'a 3;');
    expect(await b.edit('app.txt', 'line 3;', 'b 3;')).toMatch(/^Conflict: .*\n {2}\+ a 3;$/);
    expect(await a.hears()).toContain('+ b 3;');
    expect(await levelsAfter(COMMIT, a, b)).toEqual(['', '']);
    expect(await levelsAfter('git restore app.txt', b, a)).toEqual(['Resolved', 'Resolved']);
  });

  test('stay in conflict after a push, until the other has pulled', async () => {
    const { a, b } = await clones('git clone remote.git two');
    await clash(a, b);
    expect(await levelsAfter(`${COMMIT}; git push -q`, a, b)).toEqual(['', '']);
    expect(await levelsAfter(COMMIT, b, a)).toEqual(['', '']);
    expect(await levelsAfter('git pull -q --rebase -X theirs', b, a)).toEqual(['Resolved', 'Resolved']);
  });

  test.each([
    ['where a whole one ends', '', 1],
    ['after a whole one has ended', '', 3],
    ['after another has ended', '--depth 1', 3],
  ])('warn each other when a shallow one starts %s', async (_, depth, count) => {
    const clone = 'git clone "file://$PWD/remote.git"';
    const { a, b } = await clones(`rm -rf one; ${clone} one ${depth}; cd main
      for n in $(seq ${count}); do echo $n > other.txt; GIT_COMMITTER_DATE=2090-01-0$n'T00:00Z' ${COMMIT}; done
      git push ../remote.git main; cd ..; ${clone} two --depth 1`);
    await clash(a, b);
    expect(await levelsAfter('git restore app.txt', b, a)).toEqual(['Resolved', 'Resolved']);
    expect(await levelsAfter('echo b > other.txt', b, a)).toEqual(['', '']);
  });

  test('do not call it resolved when a clone is deleted, since its work may have been pushed', async () => {
    const { a, b } = await clones('git clone remote.git two');
    await clash(a, b);
    expect(await levelsAfter(`git -C ../two commit -qam Work; git -C ../two push -q; rm -rf ../two`, a)).toEqual([
      'Unwatched',
    ]);
    expect(await levelsAfter('git fetch -q', a)).toEqual(['Conflict']);
  });

  test('go on when the clone that kept their state is deleted', async () => {
    const { folder, b } = await clones('git clone remote.git two; git clone remote.git three');
    sh(folder, 'rm -rf one');
    await b.send('prompt/submit');
    await clash(await world.start('claude', join(folder, 'three')), b);
  });

  test('of different remotes have nothing to do with each other', async () => {
    const { a, b } = await clones(
      'git clone --bare main fork.git; git clone fork.git two; git -C fork.git remote remove origin',
    );
    await a.edit('app.txt', 'line 3;', 'a 3;');
    expect(await levelsAfter(change(3, 'b'), b, a)).toEqual(['', '']);
  });
});
