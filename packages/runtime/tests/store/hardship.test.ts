import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from '@rstest/core';
import { sqliteNodes } from '../../../../tools/nodes.js';

// A disk of 2 MB that only the child can see.
const onSmallDisk = ['unshare', '-Urm', 'sh', '-c', 'mount -t tmpfs -o size=2m small "$0" && exec "$@"'];
const canMount = spawnSync(onSmallDisk[0], [...onSmallDisk.slice(1), tmpdir(), 'true']).status === 0;

function expectToSurvive(node, hardship, remedy, wrapper = () => []) {
  const folder = mkdtempSync(join(tmpdir(), 'hardship-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [program, ...rest] = [...wrapper(folder), node, join(import.meta.dirname, 'hardship.mjs')];
  const seen = JSON.parse(execFileSync(program, [...rest, hardship, folder], { encoding: 'utf8' }));
  expect(seen).toEqual({
    code: hardship,
    message: expect.stringContaining(`${join(folder, 'store', 'store.sqlite')}). ${remedy}`),
    kept: { state: { w: 1 }, revision: 1 },
    next: { state: { w: 2 }, revision: 2 },
  });
}

describe.each([process.execPath, ...sqliteNodes])('on %s', (node) => {
  test.runIf(canMount)('a full disk refuses the commit, loses nothing, and works again once there is room', () => {
    expectToSurvive(node, 'disk-full', 'Free some disk space', (folder) => [...onSmallDisk, folder]);
  });

  test('a read-only store refuses the commit, can still be read, and works again once it can be written', () => {
    expectToSurvive(node, 'read-only', 'Give this user');
  });
});
