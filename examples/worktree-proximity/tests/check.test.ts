import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { git } from './repository.ts';
import { createWorld } from './world.ts';

let world;
beforeAll(() => void (world = createWorld()));
afterAll(() => world.close());

/** Fails for each `.uses` file that names a word which `words.txt` lacks. No parser knows this language. */
const files = {
  'words.txt': 'one\ntwo\n',
  'check.sh': `for file in *.uses; do
  grep -qxFf "$file" words.txt || { echo "$file:1: error: unknown word"; failed=1; }
done
exit $failed`,
  'first.uses': 'one\n',
};

async function pairWith(command) {
  const paths = world.repository(files);
  const env = { WORKTREE_PROXIMITY_CHECK: command };
  const [a, b] = [await world.start('claude', paths.left, { env }), await world.start('codex', paths.right, { env })];
  return { ...paths, a, b };
}

test('a failure of the merge alone is told once, listed, and resolved when the merge passes', async () => {
  const { a, b, main, right } = await pairWith('sh check.sh');
  const objects = git(main, 'count-objects');
  await a.edit('words.txt', 'two\n', '');
  await b.write('second.uses', 'two\n');
  expect(await b.hears()).toMatch(
    /Break: `sh check.sh` fails on the merge of your work and branch left.*\n> +second.uses:1: error: unknown word/,
  );
  expect(await a.hears()).toContain('your work and branch right');
  expect(await a.status()).toContain('Break: sh check.sh (second.uses), on branch left and branch right');

  // Now one side fails alone too, which does not make the merge pass.
  await b.write('second.uses', 'three\n');
  expect([await a.hears(), await b.hears()]).toEqual(['', '']);
  await b.write('second.uses', 'one\n');
  for (const agent of [a, b]) expect(await agent.hears()).toContain('Resolved: no problem is left in the check');
  expect([git(main, 'count-objects'), git(right, 'status', '--short')]).toEqual([objects, '?? second.uses\n']);
});

test('a failure is not resolved by landing, nor by a session with another command', async () => {
  const { a, b, main } = await pairWith('sh check.sh');
  await a.edit('words.txt', 'two\n', '');
  await b.write('second.uses', 'two\n');
  expect(await b.hears()).toContain('Break: ');
  await world.start('claude', main, { env: { WORKTREE_PROXIMITY_CHECK: 'true' } });
  git(join(main, '../left'), 'commit', '-am', 'Work');
  git(main, 'merge', 'left');
  await b.send('prompt/submit', { prompt: 'Go on.' });
  expect(await b.hears()).toBe('');
  expect(await b.status()).toContain('on branch right and main');
});

test('a command that does not start is told once', async () => {
  const { a, b } = await pairWith('no-such-checker');
  await a.write('a.txt', 'a\n');
  await b.write('b.txt', 'b\n');
  expect(await b.hears()).toMatch(/Unchecked: .*`no-such-checker` does not start: .*not found/);
  expect((await b.write('b.txt', 'c\n')) + (await b.hears())).toBe('');
});

test('a repository cannot set the command, and the person can', async () => {
  const log = join(world.folder, 'ran');
  const settings = { '.agent-bundle/worktree-proximity.json': JSON.stringify({ check: `echo repository >> ${log}` }) };
  const { a, b, main } = await world.pair(settings);
  await a.write('a.txt', 'a\n');
  await b.write('b.txt', 'b\n');
  expect(existsSync(log)).toBe(false);
  await world.start('claude', main, { env: { WORKTREE_PROXIMITY_CHECK: `echo person >> ${log}` } });
  expect(readFileSync(log, 'utf8')).toBe('person\n');
});
