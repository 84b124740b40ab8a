import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from '@rstest/core';
import { openLedger } from '../notices/ledger.ts';
import { inspectStates } from '../state/index.ts';
import { postgresDriver } from './index.ts';
import { hasPostgres, startPostgres } from './scratch-server.ts';

/** Commits and publishes until its input ends, and prints each id that was confirmed. It repeats nothing itself. */
const writer = `
import { setTimeout as sleep } from 'node:timers/promises';
import { openLedger } from '@agent-bundle/runtime/notices';
import { defineState, openState } from '@agent-bundle/runtime/state';
import { postgresDriver } from '@agent-bundle/runtime/state/postgres';
import { z } from 'zod';

const driver = postgresDriver({ url: process.env.URL, store: 'load' });
const state = openState(defineState({
  id: 'ids', version: 1, lifetime: 'workspace-durable', schema: z.array(z.string()), initial: [],
  events: { added: z.string() }, reduce: (draft, { payload }) => void draft.push(payload),
}), driver);
const notices = openLedger(driver).as({ actorId: process.env.NAME });

process.stdin.resume();
for (let count = 0; !process.stdin.readableEnded; count++) {
  const id = process.env.NAME + '-' + count;
  try {
    if (count % 2) await notices.publish({ recipient: { actorId: 'reader' }, content: id });
    else await state.dispatch('added', id);
    console.log(id);
  } catch (error) {
    if (!['unavailable', 'busy'].includes(error.code)) throw error;
    await sleep(100);
  }
}`;

test.skipIf(!hasPostgres())(
  'killing the server under 16 writers loses and doubles no confirmed commit or notice',
  async () => {
    // The driver must wait for the disk even where the server's default is not to.
    const postgres = await startPostgres({ 'postgresql.auto.conf': 'synchronous_commit = off\n' });
    onTestFinished(postgres.close);
    const writers = Array.from({ length: 16 }, (_, index) => {
      const env = { URL: postgres.url, NAME: `w${index}` };
      const child = spawn(process.execPath, ['--input-type=module', '-e', writer], {
        env,
        stdio: ['pipe', 'pipe', 'inherit'],
      });
      onTestFinished(() => void child.kill());
      const confirmed: string[] = [];
      createInterface(child.stdout).on('line', (id) => confirmed.push(id));
      return { child, confirmed, closed: once(child, 'close') };
    });

    /** By a commit and a notice each. */
    async function everyWriterAdvances() {
      const marks = writers.map(({ confirmed }) => confirmed.length + 2);
      const behind = () => writers.filter(({ confirmed }, index) => confirmed.length < marks[index]).length;
      await expect.poll(behind, { timeout: 90_000 }).toBe(0);
    }
    await everyWriterAdvances();
    await postgres.kill();
    await postgres.start();
    await everyWriterAdvances();
    for (const { child } of writers) child.stdin.end();
    for (const { closed } of writers) expect(await closed).toEqual([0, null]);

    const driver = postgresDriver({ url: postgres.url, store: 'load', readOnly: true });
    onTestFinished(driver.close);
    const [{ state: commits, revision }] = await inspectStates(driver);
    const notices = (await openLedger(driver).inspect()).map(({ text }) => text);
    const stored = new Set([...commits, ...notices]);
    expect(writers.flatMap(({ confirmed }) => confirmed).filter((id) => !stored.has(id))).toEqual([]);
    expect(stored.size).toBe(commits.length + notices.length);
    expect(revision).toBe(commits.length);
  },
  300_000,
);
