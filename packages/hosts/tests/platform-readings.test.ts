import { createPaths } from '@agent-bundle/runtime/host';
import { expect, test } from '@rstest/core';
import { readingsOf } from '../src/common/readings.ts';

const nothing = () => undefined;
const emptyDisk = { realPath: nothing, targetOf: nothing, namesIn: nothing, has: nothing };
const windows = createPaths('win32', emptyDisk, () => 'C:\\home');
const mac = createPaths('darwin', emptyDisk);
const on = (paths, cwd) => (written) => readingsOf(written, cwd, written, paths).map(({ path }) => path);
const [onWindows, onMac] = [on(windows, 'c:\\repo'), on(mac, '/repo')];
const { raw } = String;

test.each(['src/a.ts', raw`src\a.ts`, 'c:/repo/src/a.ts', raw`\repo\src\a.ts`, raw`\\?\C:\repo\src\a.ts::$DATA`])(
  'on Windows, %s is one file',
  (written) => {
    expect(onWindows(written)).toEqual([raw`C:\repo\src\a.ts`]);
  },
);

test.each([
  ['/c/repo/.env', raw`C:\c\repo\.env`, raw`C:\repo\.env`],
  ['/cygdrive/d/a', raw`C:\cygdrive\d\a`, raw`D:\a`],
  [raw`~\.aws`, raw`C:\repo\~\.aws`, raw`C:\home\.aws`],
  [raw`secrets.\key`, raw`C:\repo\secrets.\key`, raw`C:\repo\secrets\key`],
  ['.env:notes.md', raw`C:\repo\.env:notes.md`, raw`C:\repo\.env`],
  [raw`\\pc\c$\a`, raw`\\pc\c$\a`, raw`C:\a`],
  [raw`docs\com1.md`, raw`C:\repo\docs\com1.md`, raw`\\.\COM1`],
])('on Windows, programs take %s for %s or %s', (written, likely, other) => {
  const [first, ...others] = onWindows(written);
  expect(first).toBe(likely);
  expect(others).toContain(other);
});

test('on macOS, a fork is a part of its file', () => {
  expect(onMac('.env/..namedfork/data')).toContain('/repo/.env');
});

test.each([
  [raw`\\?\Volume{1}\repo\.env`, onWindows],
  [raw`\\?\GLOBALROOT\Device\HarddiskVolume3\repo\.env`, onWindows],
  [raw`\\.\PhysicalDrive0`, onWindows],
  [raw`\\.\C:\..\C:\repo\.env`, onWindows],
  [raw`//?/UNC/localhost/c$/../../../C:/repo/.env`, onWindows],
  [raw`\??\C:\repo\.env`, onWindows],
  ['/.vol/16777220/1234', onMac],
])('%s hides its file, and is refused', (written, read) => {
  expect(() => read(written)).toThrow('Write it plainly');
});

test('on Windows, no mix of spellings hides a file', () => {
  let seed = 17;
  const pick = (...choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];
  const slash = () => pick('\\', '/', '\\\\', '\\.\\', '/x/../');
  for (let round = 0; round < 500; round++) {
    const drive = pick('C:', 'c:', '', '/c', '/mnt/c', raw`\\?\C:`, '//./c:', raw`\\?\UNC\localhost\c$`, raw`\\pc\C$`);
    const folder = `secrets${pick('', '.', ' .', '::$INDEX_ALLOCATION')}`;
    const written = `${drive}/repo${slash()}${folder}${slash()}key${pick('', '. ', '::$DATA', ':s', ':s:$DATA', '.::$data')}`;
    const mayLeaveItsDrive = /^..[?.].*\/\.\.\//.test(written);
    if (mayLeaveItsDrive) expect(() => onWindows(written), written).toThrow('Write it plainly');
    else expect(onWindows(written), written).toContain(raw`C:\repo\secrets\key`);
  }
});
