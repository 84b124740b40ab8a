// Windows' rules, by the platform argument. tools/wine has their effects.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, rs, test } from '@rstest/core';
import { directoryIdentity } from '../../src/platform/file-version.ts';
import { homeOf, machinePrefix, neutralFolder, workerHomes } from '../../src/platform/folders.ts';
import { ownGroup } from '../../src/platform/groups.ts';
import { onceClosed } from '../../src/platform/open-files.ts';
import { createParking } from '../../src/platform/parking.ts';
import { isInProfile, onlyFor } from '../../src/platform/privacy.ts';
import { programCandidates } from '../../src/platform/programs.ts';
import { system } from '../../src/platform/system.ts';
import { copyVariables, isSystemVariable } from '../../src/platform/variables.ts';

test('a program is never looked for in the current directory', () => {
  const env = { Path: '.;;bin;"C:\\Program Files\\Git\\cmd"' };
  const inGit = (name) => `C:\\Program Files\\Git\\cmd\\${name}`;
  expect(programCandidates('git', env, 'win32')).toEqual(['git.com', 'git.exe', 'git.bat', 'git.cmd'].map(inGit));
  expect(programCandidates('git.EXE', env, 'win32')).toEqual([inGit('git.EXE')]);
  expect(programCandidates('git', { PATH: '.::bin:/usr/bin' }, 'darwin')).toEqual(['/usr/bin/git']);
});

test("a variable's name ignores case only on Windows, and keeps its spelling", () => {
  const copy = copyVariables({ Path: 'a', Gone: 'b' }, 'win32');
  copy.PATH += ';c';
  delete copy.GONE;
  expect([copy.path, 'PATH' in copy, { ...copy }]).toEqual(['a;c', true, { Path: 'a;c' }]);
  expect(copyVariables({ Path: 'a' }, 'darwin').PATH).toBeUndefined();
  expect(['win32', 'linux'].map((platform) => isSystemVariable('Path', platform))).toEqual([true, false]);
});

test("Git Bash's variables change neither the home nor the machine", () => {
  const env = { USERPROFILE: 'C:\\Users\\ann', HOME: 'H:\\', HOSTNAME: 'other', TEMP: 'D:\\temp', TMPDIR: '/tmp' };
  const ownFolder = `D:\\temp\\agent-bundle-${system.userId}`;
  expect(workerHomes(env, 'win32')).toEqual([
    { path: 'C:\\Users\\ann' },
    { path: `${ownFolder}\\C\\Users\\ann`, ownFolder },
  ]);
  expect(homeOf(env, 'win32')).toBe('C:\\Users\\ann');
  expect([machinePrefix(env, 'win32'), machinePrefix(env, 'darwin')]).toEqual([`${hostname()}-`, 'other-']);
});

test("only a folder inside the account's profile is private as it is", () => {
  const folders = ['c:\\users\\ANN\\.agent-bundle', 'C:\\Users\\anna', 'D:\\Users\\ann'];
  expect(folders.map((folder) => isInProfile(folder, 'C:\\Users\\ann'))).toEqual([true, false, false]);
});

test('any other is closed to all but the user and the system, in any language', () => {
  const printed =
    '\r\nBENUTZERINFORMATIONEN\r\n\r\nBenutzername SID\r\n====== ====\r\npc\\s-1-1-0 S-1-5-21-1-2-3-1001\r\n';
  const grants = ['*S-1-5-21-1-2-3-1001:(OI)(CI)F', '*S-1-5-18:(OI)(CI)F'];
  expect(onlyFor(printed)).toEqual(['/inheritance:r', '/grant:r', ...grants]);
  expect(() => onlyFor('')).toThrow('who this user is');
});

test('a group is never detached on Windows, where that would cost it its console', () => {
  expect([ownGroup('win32'), ownGroup('darwin')]).toEqual([{ windowsHide: true }, { detached: true }]);
});

test('a change to a file that is held open is tried again, and only that, and only on Windows', () => {
  const failing =
    (...codes) =>
    () => {
      if (codes.length > 0) throw Object.assign(new Error(codes[0]), { code: codes.shift() });
      return 'done';
    };
  expect(onceClosed(failing('EPERM', 'EBUSY'), 'win32')).toBe('done');
  expect(() => onceClosed(failing('EPERM', 'ENOSPC'), 'win32')).toThrow('ENOSPC');
  expect(() => onceClosed(failing('EPERM'), 'darwin')).toThrow('EPERM');
});

test('on Windows a directory counts by its path too', () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ab-directory-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const areSame = (platform) => directoryIdentity(folder, platform) === directoryIdentity(`${folder}/.`, platform);
  expect([areSame('win32'), areSame('linux')]).toEqual([false, true]);
});

test('a waiting process leaves its directory once nothing is running there, and only on Windows', () => {
  rs.useFakeTimers();
  const chdir = rs.spyOn(process, 'chdir').mockImplementation(() => {});
  onTestFinished(() => void (rs.useRealTimers(), chdir.mockRestore()));
  let isInUse = true;
  const parking = createParking(() => isInUse, 'win32');
  createParking(() => false, 'darwin').park();
  parking.park();
  rs.advanceTimersByTime(1000);
  expect(chdir).not.toHaveBeenCalled();
  isInUse = false;
  rs.advanceTimersByTime(1000);
  parking.unpark();
  expect(chdir.mock.calls).toEqual([[neutralFolder()], [process.cwd()]]);
});
