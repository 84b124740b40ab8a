import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, expect, test } from '@rstest/core';
import fc from 'fast-check';
import { sqliteNodes } from '../../../../tools/nodes.js';
import { openState } from '../../src/store/state/index.ts';
import { sqliteDriver } from '../../src/store/sqlite/index.ts';
import { integrityOf } from './integrity.ts';
import { tally } from './tally.mjs';

const writers = Array.from({ length: 16 }, (_, index) => `w${index}`);
// Neighbours run on different Nodes, and so on different versions of SQLite.
const nodes = [process.execPath, ...sqliteNodes];
const scratch = mkdtempSync(join(tmpdir(), 'writers-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/**
 * Has 16 writers count from `first` to `last`. `kills[i]` lists the counts at which writer i gets SIGKILL;
 * its successor starts again from the first count that was not confirmed.
 */
async function race(directory, first, last, kills) {
  const confirmed = [];
  let killed = 0;
  let starting = writers.length;
  const gate = new EventTarget();
  const allReady = once(gate, 'open');

  async function write(writer, next, [killAt, ...laterKills]) {
    const script = join(import.meta.dirname, 'writer.mjs');
    const child = spawn(nodes[writers.indexOf(writer) % nodes.length], [script, directory, writer, next, last], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    const exit = once(child, 'exit');
    for await (const line of createInterface(child.stdout)) {
      if (line === 'ready') {
        if (--starting === 0) gate.dispatchEvent(new Event('open'));
        await allReady;
        child.stdin.end();
      } else {
        const [count, revision] = line.split(' ').map(Number);
        confirmed.push({ revision, writer, count });
        next = count + 1;
      }
      if (next >= killAt) setTimeout(() => child.kill('SIGKILL'), killAt % 8);
    }
    const [code, signal] = await exit;
    if (signal !== 'SIGKILL') return expect(code).toBe(0);
    killed++;
    return write(writer, next, laterKills);
  }

  await Promise.all(writers.map((writer, index) => write(writer, first, kills[index] ?? [])));
  return { confirmed, killed };
}

async function expectWhole(directory, confirmed, countEach) {
  const driver = sqliteDriver({ directory });
  const state = openState(tally, driver);
  expect(await state.read()).toEqual({
    revision: writers.length * countEach,
    state: Object.fromEntries(writers.map((writer) => [writer, countEach])),
  });
  const journal = (await state.changes(0)).map(({ revision, payload }) => ({ revision, ...payload }));
  expect(journal).toEqual(confirmed.toSorted((a, b) => a.revision - b.revision));
  await driver.close();
  expect(integrityOf(driver.location)).toBe('ok');
}

test('16 processes make 500 commits each while being killed, and every confirmed commit is there once', async () => {
  const directory = join(scratch, 'load');
  const kills = fc.sample(fc.noBias(fc.tuple(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 201, max: 400 }))), {
    seed: 3,
    numRuns: 12,
  });
  const { confirmed, killed } = await race(directory, 1, 500, kills);
  expect(killed).toBeGreaterThan(0);
  await expectWhole(directory, confirmed, 500);
}, 180_000);

test('16 processes open a new store at once, then an old one, while some are killed opening it', async () => {
  const directory = join(scratch, 'opening');
  const killedAtOnce = [[0], [0], [1], [1]];
  const creating = await race(directory, 1, 3, killedAtOnce);
  const reopening = await race(directory, 4, 6, killedAtOnce);
  expect(Math.min(creating.killed, reopening.killed)).toBeGreaterThan(0);
  await expectWhole(directory, [...creating.confirmed, ...reopening.confirmed], 6);
}, 180_000);
