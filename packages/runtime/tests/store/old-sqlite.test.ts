import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from '@rstest/core';
import { pinnedNode } from '../../../../tools/nodes.js';
import { openState } from '../../src/store/state/index.ts';
import { sqliteDriver } from '../../src/store/sqlite/index.ts';
import { integrityOf } from './integrity.ts';
import { tally } from './tally.mjs';

const node22 = pinnedNode('node-22');
const scratch = mkdtempSync(join(tmpdir(), 'old-sqlite-'));
afterAll(() => rmSync(scratch, { recursive: true }));

async function write(node, ...args) {
  return Number((await promisify(execFile)(node, [join(import.meta.dirname, 'old-sqlite.mjs'), ...args])).stdout);
}

describe.runIf(node22)('on Node 22.13, whose own SQLite can lose a write in a checkpoint', () => {
  test('writers share a store with those of this Node, and lose nothing', async () => {
    const directory = join(scratch, 'shared');
    await Promise.all(
      [node22, node22, process.execPath].map((node, index) => write(node, directory, `w${index}`, 120, 50)),
    );
    const driver = sqliteDriver({ directory });
    expect(await openState(tally, driver).read()).toEqual({ state: { w0: 120, w1: 120, w2: 120 }, revision: 360 });
    expect(integrityOf(driver.location)).toBe('ok');
  }, 120_000);

  test('the log stays short, and compact erases it, though another process has the store open', async () => {
    const directory = join(scratch, 'alone');
    await openState(tally, sqliteDriver({ directory })).dispatch('counted', { writer: 'other', count: 1 });
    expect(await write(node22, directory, 'w', 200, 200)).toBeLessThan(9 * 2 ** 20);
    expect(readdirSync(directory).filter((name) => readFileSync(join(directory, name)).includes('SECRET'))).toEqual([]);
  }, 120_000);
});
