import { cpSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Ledger, openLedger } from '@agent-bundle/runtime/notices';
import { defineState, type Driver, openState } from '@agent-bundle/runtime/state';
import { sqliteDriver } from '@agent-bundle/runtime/state/sqlite';
import { z } from 'zod';
import { fillAlone } from '../lib/fill.ts';
import { interleave, timed, type Timing } from '../lib/measure.ts';
import { printTarget, printTimings } from '../lib/report.ts';

const commits = 1_000_000;
const pendingForOthers = 100_000;
/** Work is timed in batches, so that snapshots, trimming and checkpoints count towards the median. */
const batch = 100;

const counter = defineState({
  id: 'calls',
  version: 1,
  lifetime: 'workspace-durable',
  schema: z.object({ calls: z.number() }),
  initial: { calls: 0 },
  events: { ran: z.object({ program: z.string() }) },
  reduce: (draft) => void draft.calls++,
});

/** Whether a store slows down with age, in one process. Filling it takes a few minutes. */
export default async function store(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'ab-bench-'));
  try {
    await afterManyCommits(folder);
    await withManyNotices(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function afterManyCommits(folder: string): Promise<void> {
  const [young, old] = [join(folder, 'young'), join(folder, 'old')];
  await fill(young, 1);
  await fillAlone(old, (driver) => commitBatch(driver, commits));
  console.log(
    `\nAfter ${commits} commits the file takes ${(statSync(join(old, 'store.sqlite')).size / 1e6).toFixed(1)} MB.`,
  );

  const open =
    (directory: string): (() => Promise<number>) =>
    async () => {
      const driver = sqliteDriver({ directory });
      return timed(() => openState(counter, driver).read())().finally(driver.close);
    };
  // One more commit each time, so that the old store is opened at every distance from its last snapshot.
  const openOld = (): Promise<number> => fill(old, 1).then(open(old));
  const openYoung = (): Promise<number> => fill(fresh(), 1).then(open(join(folder, 'fresh')));
  function fresh(): string {
    rmSync(join(folder, 'fresh'), { recursive: true, force: true });
    return join(folder, 'fresh');
  }
  compare('Open and read', await interleave({ empty: openYoung, aged: openOld }, { rounds: 200 }));

  const oldDriver = sqliteDriver({ directory: old });
  const commitToEmpty = async (): Promise<number> => {
    cpSync(young, fresh(), { recursive: true });
    const driver = sqliteDriver({ directory: join(folder, 'fresh') });
    return commitBatch(driver).finally(driver.close);
  };
  compare(
    `${batch} commits`,
    await interleave({ empty: commitToEmpty, aged: () => commitBatch(oldDriver) }, { rounds: 200 }),
  );
  await oldDriver.close();
}

async function fill(directory: string, count: number): Promise<void> {
  const driver = sqliteDriver({ directory });
  await commitBatch(driver, count);
  await driver.close();
}

async function commitBatch(driver: Driver, count = batch): Promise<number> {
  const state = openState(counter, driver);
  await state.read();
  return timed(async () => {
    for (let done = 0; done < count; done++) await state.dispatch('ran', { program: 'ls' });
  })();
}

async function withManyNotices(folder: string): Promise<void> {
  const drivers = ['quiet', 'busy'].map((name) => sqliteDriver({ directory: join(folder, name) }));
  const [quiet, busy] = drivers.map(openLedger) as [Ledger, Ledger];
  const send = (ledger: Ledger, actorId: string): Promise<unknown> =>
    ledger.as({ actorId: 'sender' }).publish({ recipient: { actorId }, content: 'I am editing src/db.ts.' });
  await fillAlone(join(folder, 'busy'), async (driver) => {
    const ledger = openLedger(driver);
    for (let sent = 0; sent < pendingForOthers; sent++) await send(ledger, `other ${sent % 1000}`);
  });

  const reader = { actorId: 'reader', sessionId: 'session', worktree: '/repo' };
  const terms = { room: 9000, seconds: 10 };
  const deliver =
    (ledger: Ledger): (() => Promise<number>) =>
    async () => {
      await send(ledger, reader.actorId);
      return timed(async () => ledger.confirm((await ledger.lease(reader, terms))!))();
    };
  const check = (ledger: Ledger): (() => Promise<number>) =>
    timed(async () => {
      for (let done = 0; done < batch; done++) await ledger.lease(reader, terms);
    });
  console.log(`\nThe aged store has ${pendingForOthers} notices pending for others.`);
  compare(
    'Lease and confirm one notice',
    await interleave({ empty: deliver(quiet), aged: deliver(busy) }, { rounds: 300 }),
  );
  compare(`${batch} checks that find nothing`, await interleave({ empty: check(quiet), aged: check(busy) }));
  await Promise.all(drivers.map((driver) => driver.close()));
}

function compare(title: string, timings: Record<'empty' | 'aged', Timing>): void {
  printTimings(title, timings);
  printTarget('times an empty store', timings.aged.median / timings.empty.median, { atMost: 1.5 });
}
