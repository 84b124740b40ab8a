import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { openLedger } from '../../src/notices/index.ts';
import { wrap } from '../../src/state/conformance/subjects.ts';
import { openState } from '../../src/state/index.ts';
import { sqliteDriver } from '../../src/state/sqlite/index.ts';
import { tally } from './tally.mjs';

// fixtures/format-1 was written by the first version, at this time. Never write it again: users have such stores.
const writtenAt = Date.UTC(2027, 0, 1);

function openCopy() {
  const directory = mkdtempSync(join(tmpdir(), 'format-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  cpSync(join(import.meta.dirname, 'fixtures/format-1'), directory, { recursive: true });
  const driver = sqliteDriver({ directory });
  return wrap(driver, { read: async (queries) => ({ ...(await driver.read(queries)), now: writtenAt + 60_000 }) });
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
