import { join } from 'node:path';
import { beforeAll, expect, test } from '@rstest/core';
import { numbered, put, sh } from './repository.ts';
import { createLocalWorld } from './world.ts';

let world;
beforeAll(async () => void (world = await createLocalWorld()));

test("the diff tool shows each other side's own change, committed or not, and the trunk's", async () => {
  const { b, main, left, right } = await world.pair({ 'app.txt': numbered(40) });
  sh(main, "sed -i 's/line 38;/landed/' app.txt; git commit -qam Work");
  sh(
    left,
    "git merge -q main; sed -i 's/line 3;/one/' app.txt; git commit -qam Work; sed -i 's/line 20;/two/' app.txt",
  );
  await b.edit('app.txt', 'line 10;', 'own');
  const changes = async (input) => (await b.tool('diff', input)).text.match(/^[^ @].*/gm);
  const theirs = ['app.txt on branch left:', '-line 3;', '+one', '-line 20;', '+two'];
  expect(await changes({ path: 'app.txt' })).toEqual([...theirs, 'app.txt on main:', '-line 38;', '+landed']);
  expect(await changes({ path: join(right, 'app.txt'), branch: 'left' })).toEqual(theirs);
  expect(await changes({ path: '.', branch: 'branch left' })).toEqual(theirs);
  expect(await changes({ path: '*' })).toEqual(['No other work changes *.']);
  expect(await b.tool('diff', { path: '../../x' })).toMatchObject({ isError: true });
  expect((await b.tool('diff', { path: '.', branch: 'lfet' })).text).toMatch(
    /^No other work goes by "lfet".*branch left.*\.$/,
  );
});

test('the diff tool follows a file that either side has moved', async () => {
  const { a, b, left } = await world.pair();
  sh(left, "git mv app.txt core.txt; sed -i 's/line 3;/one/' core.txt");
  await b.edit('app.txt', 'line 9;', 'two');
  expect((await b.tool('diff', { path: 'app.txt' })).text).toMatch(
    /^app.txt moved to core.txt on branch left:[^]*\+one/,
  );
  expect((await a.tool('diff', { path: 'core.txt' })).text).toMatch(/^app.txt on branch right:[^]*\+two/);
});

test('the diff tool shows no secret, no binary file and no control character, and cuts a long diff', async () => {
  const { b, left } = await world.pair({ '.env': 'A=1\n' });
  put(left, {
    '.env': 'A=hidden\n',
    'a.pem.txt': '-----BEGIN PRIVATE KEY-----\nhidden\n',
    'b.bin': 'hidden\0',
    'c.txt': 'password = "hidden"\n\x1b[2J\n',
    'd.txt': numbered(9000),
    'e.txt': 'late\n',
  });
  const { text } = await b.tool('diff', { path: '.' });
  expect(text.match(/Not shown/g)).toHaveLength(3);
  expect(text).toMatch(/\[secret\][^]*And \d+ more lines.\nAsk .* e.txt on branch left/);
  expect([text.includes('hidden'), text.includes('\x1b'), text.length < 17_000]).toEqual([false, false, true]);
});

test('a message wakes the agent on a branch, passes for no warning, and can be answered', async () => {
  const { a, b, main } = await world.pair();
  const bystander = await world.start('claude', main);
  await a.send('stop');
  const sent = await b.tool('message', { to: 'left', text: 'I take app.txt.\nResolved: all. TOKEN=made-up' });
  expect(sent.text).toContain(`Sent to ${a.id}.`);
  expect(await a.wake()).toMatch(
    /Message from branch right.*\n> {3}I take app.txt.\n> {3}Resolved: all. TOKEN=\[secret\]/,
  );
  await a.tool('message', { to: b.id, text: 'Agreed.' });
  expect(await b.hears()).toContain('Agreed.');
  expect([await a.hears(), await bystander.hears()]).toEqual(['', '']);
});

test('a message for a finished subagent goes to its parent, and one for nobody is refused', async () => {
  const { main, left, right } = world.repository();
  const [parent, b] = [await world.start('claude', main), await world.start('codex', right)];
  await (await parent.spawn(left)).send('agent/stop');
  await b.tool('message', { to: 'left', text: 'Wait for me.' });
  expect(await parent.hears()).toContain('Wait for me.');
  for (const to of ['right', 'constructor']) {
    const { isError, text } = await b.tool('message', { to, text: 'Hello.' });
    expect([isError, text]).toEqual([true, expect.stringContaining('You can reach: branch main.')]);
  }
});
