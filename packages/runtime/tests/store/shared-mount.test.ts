import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@rstest/core';
import { openState } from '../../src/store/state/index.ts';
import { sqliteDriver } from '../../src/store/sqlite/index.ts';
import { fuseKind, macKind, windowsKind } from '../../src/platform/mounts.ts';
import { tally } from './tally.mjs';

const scratch = mkdtempSync(join(tmpdir(), "it's mounted-"));
const [disk, view] = ['disk', 'view'].map((name) => join(scratch, name));
for (const folder of [disk, view]) mkdirSync(folder);
const isMounted = spawnSync('bindfs', ['--no-allow-other', disk, view]).status === 0;
if (!isMounted) console.warn('Skipped: bindfs is missing, or may not mount here.');
afterAll(() => {
  if (isMounted) execFileSync('fusermount', ['-uz', view]);
  rmSync(scratch, { recursive: true });
});

const open = (root, name, options) =>
  openState(tally, sqliteDriver({ directory: join(root, name, 'store'), ...options }));
const count = (state, writer, to) => state.dispatch('counted', { writer, count: to });
const refusal = { code: 'shared-mount', message: expect.stringContaining('shared or network mount (fuse') };

describe.runIf(isMounted)('through a FUSE view of a folder', () => {
  test('a store is neither made, written nor read, and the writer in the folder loses nothing', async () => {
    const [direct, viewed] = [open(disk, 'race'), open(view, 'race')];
    await expect(count(viewed, 'view', 1)).rejects.toMatchObject(refusal);
    expect(readdirSync(disk)).not.toContain('race');
    for (let to = 1; to <= 20; to++) {
      await count(direct, 'disk', to);
      await expect(count(viewed, 'view', 1)).rejects.toMatchObject(refusal);
    }
    await expect(open(view, 'race', { readOnly: true }).read()).rejects.toMatchObject(refusal);
    expect(await open(disk, 'race').read()).toEqual({ state: { disk: 20 }, revision: 20 });
  });

  test.each([0, 3])("the refusal's own command lets both write to a store with %i commits", async (commits) => {
    const name = `way-out-${commits}`;
    const driver = sqliteDriver({ directory: join(disk, name, 'store') });
    for (let to = 1; to <= commits; to++) await count(openState(tally, driver), 'old', to);
    await driver.close();
    const { remedy } = await count(open(view, name), 'view', 1).catch((error) => error);
    execFileSync('sh', ['-c', remedy.split('run: ')[1].replaceAll('NEW', `"$1/${name}"`), 'sh', scratch]);

    const writers = Object.entries({ disk: open(disk, name), view: open(view, name) });
    for (let to = 1; to <= 20; to++) for (const [writer, state] of writers) await count(state, writer, to);
    expect(await open(disk, name).read()).toMatchObject({ state: { disk: 20, view: 20 }, revision: commits + 40 });
  });
});

test("a container's own root is trusted, and a FUSE mount inside it is not", () => {
  const table = 'fuse-overlayfs / fuse.fuse-overlayfs rw 0 0\nshare /my\\040work virtiofs rw 0 0\n';
  expect(['/home', '/my work', '/my work/app', '/my works'].map((folder) => fuseKind(table, folder))).toEqual([
    undefined,
    'virtiofs',
    'virtiofs',
    undefined,
  ]);
});

test('on macOS, a volume must be marked local', () => {
  const table =
    '/dev/disk3s1 on / (apfs, local, journaled)\n//ann@nas/team on /Volumes/my team (smbfs, nodev, mounted by ann)\n';
  expect(['/Users/ann', '/Volumes/my team/app'].map((folder) => macKind(table, folder))).toEqual([undefined, 'smbfs']);
});

test('on Windows, a store must be on a drive of this machine', () => {
  const shared = [String.raw`\\nas\team`, String.raw`\\wsl.localhost\Debian\home`, String.raw`\\?\UNC\nas\team`];
  const local = [String.raw`C:\work`, String.raw`\\?\D:\work`, String.raw`\\?\Volume{1}\work`];
  expect([...shared, ...local].filter(windowsKind)).toEqual(shared);
});
