import { mkdtempSync, readdirSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, rs, test } from '@rstest/core';
import { pluginFolders } from '../../platform/folders.ts';
import { recordedStores, recordStore } from './list.ts';

test('a record that a full disk left empty is skipped, and written again on the next use of its store', () => {
  const home = mkdtempSync(join(tmpdir(), 'ab-stores-'));
  rs.stubEnv('HOME', home);
  onTestFinished(() => {
    rs.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  const { stores } = pluginFolders('notes');
  expect(stores).toContain(home);
  recordStore('notes', '/repo/store');
  truncateSync(join(stores, readdirSync(stores)[0]));
  expect(recordedStores('notes')).toEqual([]);
  recordStore('notes', '/repo/store');
  expect(recordedStores('notes')).toEqual(['/repo/store']);
});
