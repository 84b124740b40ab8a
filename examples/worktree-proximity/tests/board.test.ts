import { afterAll, expect, test } from '@rstest/core';
import { createSandbox, events } from 'agent-bundle/test';
import { createRepository, numbered, put, sh } from './repository.ts';

const sandbox = createSandbox();
const plugin = sandbox.plugin('claude');
afterAll(() => sandbox.close());

const change = (line, text) => `sed -i 's/line ${line};/${text}/' app.txt`;

test('with no agent, the board has every piece, their conflicts and breaks, and an order of landing', async () => {
  const files = { 'app.txt': numbered(40), 'price.py': 'def tax(): pass\n' };
  const { folder, main, left, right } = createRepository(sandbox.path, files);
  sh(left, `${change(3, 'a')}; ${change(30, 'a')}; sed -i s/tax/vat/ price.py`);
  sh(
    right,
    `${change(3, 'b')}; git commit -qam Work; git worktree add -q ../above; git worktree add -q ../unused main -b unused`,
  );
  put(`${folder}/above`, { 'new.txt': '' });
  sh(
    main,
    `git switch -qc parked; ${change(30, 'c')}; echo 'from price import tax' > bill.py; git add .; git commit -qm Work`,
  );
  sh(main, `git switch -q main; ${change(15, 'd')}; git stash -q`);
  const fingerprint = () => sh(main, 'git for-each-ref; git count-objects; cksum .git/index .git/worktrees/*/index');
  const before = fingerprint();

  const { code, stdout } = await plugin.cli(['board'], { cwd: main });
  expect(code).toBe(0);
  expect(stdout.replaceAll(folder, '~')).toBe(`#  Work           Files  Agents  Where
1  main                          trunk
2  above          1              ~/above
3  left           2              ~/left
4  parked         2              no worktree
5  right          1              ~/right
6  stash of main  1              stash

Files in conflict (! marks a break or a dependency)
                  1  2  3   4   5  6
1  main           -  .  .   .   .  .
2  above          .  -  .   .   .  .
3  left           .  .  -   1!  1  .
4  parked         .  .  1!  -   .  .
5  right          .  .  1   .   -  .
6  stash of main  .  .  .   .   .  -

Break: left and parked, in price.py (tax)
Conflict: left and parked, in app.txt
Conflict: left and right, in app.txt

Order of landing
1.  right   lands cleanly
2.  above   lands cleanly
3.  parked  lands cleanly
4.  left    meets right, parked in app.txt, price.py
`);
  const board = JSON.parse((await plugin.cli(['board', '--json'], { cwd: right })).stdout);
  expect(board.matrix[2]).toEqual([0, 0, 0, 1, 1, 0]);
  expect(board.pieces[1]).toMatchObject({ branch: 'above', restsOn: [right] });
  expect(board.order.at(-1)).toMatchObject({ id: left, files: ['app.txt', 'price.py'] });
  expect(fingerprint()).toBe(before);
});

test('a watch shows who is on a piece, and prints again when a conflict arises', async () => {
  const { main, left, right } = createRepository(sandbox.path);
  await plugin.fire(events.sessionStart(), { session: 's1', cwd: left });
  sh(left, change(3, 'a'));
  function until(output) {
    if (output.includes('\n')) sh(right, change(3, 'b'));
    return /"conflict".*\n/.test(output);
  }
  const { stdout } = await plugin.cli(['board', '--watch', '--json'], { cwd: main, until });
  const boards = stdout.trim().split('\n').map(JSON.parse);
  expect(boards[0].pieces[1].agents).toEqual([{ id: 'claude:s1', host: 'claude', status: 'idle' }]);
  expect(boards.map(({ overlaps }) => overlaps.length)).toEqual([0, 1]);
});

test('outside a repository the board says so, and before the first commit it works', async () => {
  const outside = await plugin.cli(['board'], { cwd: sandbox.home });
  expect(outside).toMatchObject({ code: 1, stderr: expect.stringContaining('not in a worktree') });
  sh(sandbox.path, 'git init -q fresh');
  const fresh = await plugin.cli(['board'], { cwd: `${sandbox.path}/fresh` });
  expect(fresh).toMatchObject({ code: 0, stdout: expect.stringContaining('Nothing to land.') });
});
