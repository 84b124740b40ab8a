import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@rstest/core';
import { testDriver } from '../conformance/index.ts';
import { list } from '../conformance/subjects.ts';
import { inspectStates, openState } from '../state/index.ts';
import { hasWalResetBug, loadEngine } from './engine.ts';
import { sqliteDriver } from './index.ts';

const scratch = mkdtempSync(join(tmpdir(), 'sqlite-'));
afterAll(() => rmSync(scratch, { recursive: true }));
const newDirectory = () => join(mkdtempSync(join(scratch, 'case-')), 'plugin', 'store');
const openFile = (file) => loadEngine({}, file).open(file, false);

describe('conformance', () => {
  testDriver({
    test,
    createStore() {
      const directory = newDirectory();
      return () => sqliteDriver({ directory });
    },
  });
});

async function closedStore() {
  const directory = newDirectory();
  const driver = sqliteDriver({ directory });
  await openState(list, driver).dispatch('added', 'a');
  await driver.close();
  return { directory, file: driver.location };
}

test('reading creates nothing, and the first write creates files for their owner alone', async () => {
  const directory = newDirectory();
  const state = openState(list, sqliteDriver({ directory }));
  await state.read();
  expect(existsSync(join(directory, '..'))).toBe(false);
  await state.dispatch('added', 'a');
  const modes = ['..', '.', ...readdirSync(directory)].map((name) => statSync(join(directory, name)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o700, 0o600, 0o600, 0o600]);
});

test('after compact, what was removed is in none of the files, though others have the store open', async () => {
  const directory = newDirectory();
  const [state, other] = [0, 1].map(() => openState(list, sqliteDriver({ directory })));
  const secrets = ['SECRET', 'SECRET'.repeat(3000)];
  const onDisk = () => readdirSync(directory).some((name) => readFileSync(join(directory, name)).includes('SECRET'));
  for (const secret of secrets) await state.dispatch('added', secret);
  for (let count = 0; count < 300; count++) await other.dispatch('added', `item ${count}`);
  for (const secret of secrets) await state.dispatch('removed', secret);
  expect(onDisk()).toBe(true);
  await state.compact();
  expect(onDisk()).toBe(false);
  expect((await other.read()).state.items).toHaveLength(300);
});

test.each([
  ['emptied', () => Buffer.alloc(0)],
  ['cut short', (bytes) => bytes.subarray(0, 5000)],
  ['overwritten with text', () => Buffer.from('not a database, '.repeat(500))],
  ['garbled past its first page', (bytes) => bytes.fill(0xab, 4096)],
])('a file that was %s is reported and left as it is', async (_name, damage) => {
  const { directory, file } = await closedStore();
  const damaged = damage(readFileSync(file));
  writeFileSync(file, damaged);
  const failure = openState(list, sqliteDriver({ directory })).dispatch('added', 'b');
  await expect(failure).rejects.toMatchObject({ code: 'corrupt', message: expect.stringContaining(file) });
  expect(readFileSync(file).equals(damaged)).toBe(true);
});

test('a log whose store is missing is not taken for a new store', async () => {
  const { directory, file } = await closedStore();
  rmSync(file);
  writeFileSync(`${file}-wal`, 'commits');
  await expect(openState(list, sqliteDriver({ directory })).dispatch('added', 'b')).rejects.toThrow('is not empty');
});

test('a newer format is refused, even on a connection that is already open', async () => {
  const { directory, file } = await closedStore();
  const state = openState(list, sqliteDriver({ directory }));
  await state.read();
  const newer = openFile(file);
  newer.exec('PRAGMA user_version = 2');
  await expect(state.dispatch('added', 'b')).rejects.toThrow(`only format 1 (store: ${file}). Upgrade the plugin.`);
  newer.exec('PRAGMA user_version = 1');
  expect(await state.read()).toEqual({ state: { items: ['a'] }, revision: 1 });
});

test('commits follow a store that was deleted or replaced while open', async () => {
  const { directory, file } = await closedStore();
  const state = openState(list, sqliteDriver({ directory }));
  await state.dispatch('added', 'b');
  rmSync(directory, { recursive: true });
  await state.dispatch('added', 'new');
  expect(await openState(list, sqliteDriver({ directory })).read()).toEqual({ state: { items: ['new'] }, revision: 1 });

  rmSync(directory, { recursive: true });
  mkdirSync(directory);
  copyFileSync((await closedStore()).file, file);
  expect((await state.dispatch('added', 'c')).state.items).toEqual(['a', 'c']);
});

test('a commit waits for a lock without blocking the event loop', async () => {
  const { directory, file } = await closedStore();
  const holder = openFile(file);
  holder.exec('BEGIN IMMEDIATE');
  setTimeout(() => holder.exec('COMMIT'), 150);
  expect((await openState(list, sqliteDriver({ directory })).dispatch('added', 'b')).revision).toBe(2);
});

test('a store opened for reading can be inspected but not changed', async () => {
  const { directory, file } = await closedStore();
  const before = readFileSync(file);
  const driver = sqliteDriver({ directory, readOnly: true });
  expect(await inspectStates(driver)).toMatchObject([{ id: 'list', revision: 1 }]);
  await expect(openState(list, driver).dispatch('added', 'b')).rejects.toMatchObject({ code: 'read-only' });
  await driver.close();
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('SQLite before 3.51.3 is not trusted with a shared store', () => {
  expect(['3.9.0', '3.51.2', '3.51.3', '3.51.10', '3.100.0'].filter(hasWalResetBug)).toEqual(['3.9.0', '3.51.2']);
});
