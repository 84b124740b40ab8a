import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { clearingWay } from '../../src/platform/clear-way.ts';
import { homeVariables } from '../../src/platform/home-variables.ts';
import { inOneTree, mayMeanAnother, nameKey, relativeName, whyUnportable } from '../../src/platform/portable-names.ts';
import { inHookShell } from '../../src/platform/shells.ts';

const windows = { platform: 'win32', env: { SystemRoot: 'C:\\Windows', API_KEY: 'x' } } as const;

test('a relative name has slashes on every system', () => {
  expect(relativeName('C:\\my plugin', 'c:\\my plugin\\src\\a.ts', 'win32')).toBe('src/a.ts');
  expect(relativeName('C:\\my plugin', 'D:\\lib\\a.ts', 'win32')).toBe('D:/lib/a.ts');
  expect(relativeName('/p', '/p/a\\b.ts', 'linux')).toBe('a\\b.ts');
});

test("on Windows alone, a document's path has drives, backslashes and second names", () => {
  expect(['c:\\repo\\a', '..\\x', 'c:x'].map((path) => inOneTree(path, 'win32'))).toEqual([
    '/C:/repo/a',
    '../x',
    'c:x',
  ]);
  expect(inOneTree('c:\\a', 'darwin')).toBe('c:\\a');
  expect(['.env::$DATA', '.env.', 'a\\b', '.env'].map((name) => mayMeanAnother(name, 'win32'))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(mayMeanAnother('.env.', 'linux')).toBe(false);
});

test('names that Windows refuses are told from those that it takes', () => {
  const refused = ['a:b', 'a\\b', 'a\tb', 'a ', 'a.', 'NUL', 'con.tar.gz', 'aux .c', 'com1', 'LPT9.txt', 'conin$'];
  expect(refused.filter((name) => !whyUnportable(name))).toEqual([]);
  expect(['.env', 'console', 'com10', 'a.nul', "it's é 🙂"].filter(whyUnportable)).toEqual([]);
  expect(nameKey('CAFE\u0301')).toBe(nameKey('caf\u00e9'));
});

test("a hook starts in the host's shell of each system", () => {
  const posix = ['sh', '-c'];
  expect(inHookShell('x', { posix }, { platform: 'darwin', env: {} })).toEqual(['sh', '-c', 'x']);
  expect(inHookShell('x', { posix }, windows).join(' ')).toBe('powershell.exe -NoProfile -NonInteractive -Command x');
  expect(inHookShell('x', { posix, windows: 'cmd' }, windows).join(' ')).toBe('cmd.exe /d /s /c x');
});

test('on Windows, a file that is in use is moved out of the way', () => {
  const folder = mkdtempSync(join(tmpdir(), 'ab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, bin] = [join(folder, 'held'), join(folder, 'bin')];
  writeFileSync(file, 'old');
  function replace() {
    if (readdirSync(folder).includes('held')) throw Object.assign(new Error('in use'), { code: 'EPERM' });
    writeFileSync(file, 'new');
  }
  expect(() => clearingWay(file, bin, replace, 'linux')).toThrow('in use');
  clearingWay(file, bin, replace, 'win32');
  expect([readdirSync(folder), readdirSync(bin).length]).toEqual([['bin', 'held'], 1]);
});

test("a scratch home hides the person's own, and keeps only what Windows needs", () => {
  expect(homeVariables('/h', { ...windows, platform: 'linux' })).toEqual({ HOME: '/h' });
  expect(homeVariables('D:\\h', windows)).toEqual({
    SystemRoot: 'C:\\Windows',
    HOME: 'D:\\h',
    USERPROFILE: 'D:\\h',
    HOMEDRIVE: 'D:',
    HOMEPATH: '\\h',
    APPDATA: 'D:\\h\\AppData\\Roaming',
    LOCALAPPDATA: 'D:\\h\\AppData\\Local',
  });
});
