import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { openLedger } from '../../src/store/notices/index.ts';
import { wrap } from '../../src/store/conformance/subjects.ts';
import { exportStore, importStore, openState } from '../../src/store/state/index.ts';
import { memoryDriver } from '../../src/store/memory.ts';
import { sqliteDriver } from '../../src/store/sqlite/index.ts';
import { advance, queue } from './queue.mjs';
import { tally } from './tally.mjs';

// The fixtures were written by the first release, at these times. Never write them again: users have such stores.
const writtenAt = { 'format-1': Date.UTC(2027, 0, 1), 'live-log': Date.UTC(2027, 0, 2, 19, 17) };
const fixture = (name) => join(import.meta.dirname, 'fixtures', name);

function openCopy(name = 'format-1', filter = () => true) {
  const directory = mkdtempSync(join(tmpdir(), 'format-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  cpSync(fixture(name), directory, { recursive: true, filter });
  const driver = sqliteDriver({ directory });
  return wrap(driver, {
    read: async (queries) => ({ ...(await driver.read(queries)), now: writtenAt[name] + 60_000 }),
  });
}

async function importCopy() {
  const driver = memoryDriver({ clock: () => writtenAt['live-log'] + 60_000 });
  await importStore(driver, JSON.parse(readFileSync(fixture('export-1.json'), 'utf8')));
  return driver;
}

function queueAt(revision) {
  const state = structuredClone(queue.initial);
  for (let n = 1; n <= revision; n++) advance(state, n);
  return { state, revision };
}

test('the state in a store of format 1 keeps its revisions, history and keys', async () => {
  const state = openState(tally, openCopy());
  expect(await state.read()).toEqual({ state: { w: 25 }, revision: 25 });
  expect(await state.read({ revision: 13 })).toEqual({ state: { w: 13 }, revision: 13 });
  expect(await state.changes(24)).toMatchObject([
    { revision: 25, name: 'counted', payload: { writer: 'w', count: 25 } },
  ]);
  const count = (to) => state.dispatch('counted', { writer: 'w', count: to }, { idempotencyKey: `key ${to}` });
  expect([(await count(22)).revision, (await count(26)).revision]).toEqual([22, 26]);
});

test('the notices in a store of format 1 keep their recipients, states and keys', async () => {
  const ledger = openLedger(openCopy());
  const ann = ledger.as({ actorId: 'ann' });
  expect((await ann.sent()).map(({ text, state }) => `${text} ${state}`).sort()).toEqual([
    'Delivered. attempted',
    'For the session. pending',
    'Leased. pending',
    'Never mind. pending',
    'Taken back. withdrawn',
  ]);
  const again = await ann.publish({ recipient: { sessionId: 's' }, content: 'Again.', dedupeKey: 'k' });
  expect(again.created).toBe(false);
  const lease = await ledger.lease({ actorId: 'bob', sessionId: 's', worktree: '/w' }, { room: 9000, seconds: 10 });
  expect(lease.text.match(/^> .*/gm).sort()).toEqual(['> For the session.', '> Leased.', '> Never mind.']);
});

test.each([
  ['a store whose writer was killed before a checkpoint', () => openCopy('live-log')],
  ['an export', importCopy],
])('%s opens whole, and goes on', async (_name, open) => {
  const driver = await open();
  const state = openState(queue, driver);
  for (let revision = 12; revision <= 30; revision++) expect(await state.read({ revision })).toEqual(queueAt(revision));
  expect((await state.changes(27)).map(({ payload }) => payload)).toEqual([28, 29, 30]);
  for (const n of [29, 31])
    expect(await state.dispatch('advanced', n, { idempotencyKey: `key ${n}` })).toEqual(queueAt(n));

  const ledger = openLedger(driver);
  expect((await ledger.inspect()).map(({ text, state }) => `${text} ${state}`)).toEqual([
    'Delivered. attempted',
    'Waiting. pending',
  ]);
  expect((await ledger.lease({ actorId: 'bob' }, { room: 9000, seconds: 10 })).text).toContain('> Waiting.');
});

test("that store's last commits and its notices are in its log alone", async () => {
  const driver = openCopy('live-log', (file) => !file.endsWith('-wal'));
  expect([await openState(queue, driver).read(), await openLedger(driver).inspect()]).toEqual([queueAt(22), []]);
});

test('a state leaves format 1 only for a splice, and its old fields then make an old build refuse it', async () => {
  const driver = await importCopy();
  const long = {
    ...queue,
    reduce: (draft, { payload }) =>
      void (payload > 0 ? draft.queue.push(...Array(payload).fill({ n: 0, text: '' })) : draft.queue.shift()),
  };
  const state = openState(long, driver);
  const stored = async (prefix) =>
    JSON.parse((await exportStore(driver)).rows.findLast(([key]) => key.startsWith(prefix))[1]);
  for (const payload of [0, 100]) await state.dispatch('advanced', payload);
  expect(await stored('state/head/')).toMatchObject({ version: 1 });

  await state.dispatch('advanced', 0);
  const latest = await state.dispatch('advanced', 1);
  expect(await stored('state/head/')).toMatchObject({ version: Number.MAX_SAFE_INTEGER, format: 2 });
  expect(await stored('state/commit/')).toMatchObject({ patches: [[[], null]] });
  expect(await openState(long, driver).read()).toEqual(latest);

  await state.compact();
  expect(await stored('state/head/')).toMatchObject({ version: 1 });
});
