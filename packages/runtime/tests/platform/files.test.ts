import {
  chmodSync,
  closeSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
  writeSync,
  existsSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, rs, test } from '@rstest/core';
import { cachedByVersion } from '../../src/platform/file-version.ts';
import { keepInstalledFolder } from '../../src/platform/installed-folder.ts';
import { localPaths } from '../../src/platform/paths/paths.ts';
import { openLog, trimLog } from '../../src/platform/log.ts';
import { findWorkerPlace, workerFolder } from '../../src/platform/worker-place.ts';

let folder;
const at = (path) => join(folder, path);
beforeEach(() => void (folder = realpathSync(mkdtempSync(join(tmpdir(), 'platform-')))));
afterEach(() => {
  rs.useRealTimers().unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

test('links are followed to a file that does not exist yet, and a circle of them ends', () => {
  mkdirSync(at('real/deep'), { recursive: true });
  symlinkSync('real/deep', at('short'));
  symlinkSync('../new.txt', at('real/deep/dangling'));
  symlinkSync('circle', at('circle'));
  expect(localPaths.followLinks(at('short/dangling'))).toBe(at('real/new.txt'));
  expect(localPaths.followLinks(at('circle'))).toBe(at('circle'));
});

test('a cached file is read again only when it has been written or removed', () => {
  let reads = 0;
  const read = cachedByVersion(at('file'), () => ++reads);
  expect([read(), read()]).toEqual([1, 1]);
  writeFileSync(at('file'), 'a');
  expect([read(), read()]).toEqual([2, 2]);
  rmSync(at('file'));
  expect(read()).toBe(3);
});

test('a full log keeps its last megabyte aside, and stays open for its writers', () => {
  const descriptor = openLog(at('log'));
  writeSync(descriptor, `${'x'.repeat(2 ** 20)}end`);
  trimLog(at('log'), descriptor);
  writeSync(descriptor, 'next');
  trimLog(at('log'), descriptor);
  closeSync(descriptor);
  const aside = readFileSync(at('log.1'), 'utf8');
  expect([aside.length, aside.slice(-4), readFileSync(at('log'), 'utf8')]).toEqual([2 ** 20, 'xend', 'next']);
});

describe('the place of a worker', () => {
  test('is in the home, and is made private', () => {
    rs.stubEnv('HOME', folder);
    mkdirSync(at('.agent-bundle/demo'), { recursive: true });
    chmodSync(at('.agent-bundle/demo'), 0o777);
    expect(findWorkerPlace('demo').home).toBe(folder);
    expect(statSync(at('.agent-bundle/demo')).mode & 0o777).toBe(0o700);
  });

  test('is temporary if the home is missing, which is not made', () => {
    rs.stubEnv('HOME', at('missing')).stubEnv('TMPDIR', folder);
    expect(findWorkerPlace('demo').home).toBe(join(folder, `agent-bundle-${process.getuid()}`, at('missing')));
    expect(existsSync(at('missing'))).toBe(false);
  });

  test('starts with the machine and the build, and differs by conditions', () => {
    rs.stubEnv('HOSTNAME', 'box');
    const under = (conditions) => workerFolder('demo', 'b1', { home: '/home/ada', conditions });
    expect(under('a')).toMatch(/^\/home\/ada\/\.agent-bundle\/demo\/run\/box-b1-\w+$/);
    expect(under('a')).not.toBe(under('b'));
  });
});

test.each([
  ['is put back after an update', '1.10.0', true],
  ['stays away after a downgrade', '1.8.0', false],
])('a deleted plugin folder %s', (_name, other, isBack) => {
  rs.useFakeTimers();
  mkdirSync(at('demo/1.9.0/bin'), { recursive: true });
  writeFileSync(at('demo/1.9.0/bin/hook'), '', { mode: 0o700 });
  keepInstalledFolder(at('demo/1.9.0'), { name: 'demo', version: '1.9.0' });
  rmSync(at('demo/1.9.0'), { recursive: true });
  mkdirSync(at(`demo/${other}`));
  rs.advanceTimersByTime(1000);
  expect(statSync(at('demo/1.9.0/bin/hook'), { throwIfNoEntry: false })?.mode).toBe(isBack ? 0o100700 : undefined);
});
