import { expect, test } from '@rstest/core';
import { machines } from './machines.ts';

const { windows, mac } = machines;
const rows = (text) =>
  text.raw[0]
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ {2,}/));

test.each(rows`
  c:/REPO/.ENV                                 C:\repo\.env
  \repo\.env                                   C:\repo\.env
  C:.env                                       C:\repo\.env
  d:file                                       D:\file
  \\?\c:\repo\.env                             C:\repo\.env
  //./C:/repo/.env                             C:\repo\.env
  \\?\C:                                       C:\.
  \\localhost\c$\repo\.env                     C:\repo\.env
  \\?\UNC\127.0.0.1\C$\repo\.env               C:\repo\.env
  \\?\UNC\server\share\a                       \\server\share\a
  .env::$DATA                                  C:\repo\.env
  secrets::$INDEX_ALLOCATION\key.txt           C:\repo\secrets\key.txt
  secrets:$i30:$index_allocation\key.txt       C:\repo\secrets\key.txt
  env~1                                        C:\repo\.env
  C:\PROGRA~1\New.txt                          C:\Program Files\New.txt
  JUNCTION\KEY.TXT                             C:\repo\Junction\key.txt
  junction\..\docs\New\B.md                    C:\repo\Docs\New\B.md
`)('on Windows, %s is %s', (written, path) => {
  expect(windows.trueSpelling(windows.resolve('c:\\repo', written))).toBe(path.replace(/\\\.$/, '\\'));
});

test.each([
  ['.ENV', '/Users/me/repo/.env'],
  ['ſecrets/KEY.txt', '/Users/me/repo/secrets/key.txt'],
  ['CAF\u00C9/New', '/Users/me/repo/cafe\u0301/New'],
  ['/System/Volumes/Data/Users/me/repo/.env', '/Users/me/repo/.env'],
  ['/System/Volumes/Data/other', '/System/Volumes/Data/other'],
  ['/TMP/X', '/tmp/x'],
])('on macOS, %s is %s', (written, path) => {
  expect(mac.trueSpelling(mac.resolve('/Users/me/repo', written))).toBe(path);
});

test('where case counts, a name in other letters is another file', () => {
  for (const paths of [machines.linux, machines['case-sensitive mac']]) {
    expect(paths.trueSpelling('/Users/me/repo/.ENV')).toBe('/Users/me/repo/.ENV');
    expect(paths.within('/Users/me/repo', '/Users/me/REPO/a')).toBeUndefined();
  }
});

test.each([
  ['mac', 'ſ\u212Aß', 'SKss', true],
  ['mac', '\u00E9', 'E\u0301', true],
  ['mac', '.g\u200Cit', '.git', true],
  ['mac', 'ΟΔΟΣ', 'οδοσ', true],
  ['windows', 'é', 'É', true],
  ['windows', 'ſ', 's', false],
  ['windows', 'ß', 'ss', false],
  ['windows', '\u00E9', 'e\u0301', false],
  ['linux', 'a', 'A', false],
])('whether %s takes %s for %s: %s', (name, one, other, isSame) => {
  expect(machines[name].fold(one) === machines[name].fold(other)).toBe(isSame);
});

test.each([
  ['windows', 'C:\\repo', 'c:/REPO/src/a.ts', 'src/a.ts'],
  ['windows', 'C:\\', 'C:\\repo', 'repo'],
  ['windows', 'C:\\repo', 'C:\\repo\\', ''],
  ['windows', 'C:\\repo', 'C:\\repository', undefined],
  ['windows', 'C:\\repo', 'D:\\repo\\a', undefined],
  ['mac', '/private/tmp', '/tmp/cafe\u0301', 'caf\u00E9'],
  ['mac', '/Users/me/repo', '/users/me/repo/a', 'a'],
  ['linux', '/', '/a\\b', 'a\\b'],
  ['linux', '/a', '/a/../b', undefined],
])('on %s, within %s, %s is %s', (name, folder, path, names) => {
  expect(machines[name].within(folder, path)).toBe(names);
});

test('a junction is followed, also to a file that is yet to be written', () => {
  expect(windows.followLinks('C:\\repo\\junction\\new')).toBe('C:\\repo\\secrets\\new');
});

test("no share is looked at but the project's own", () => {
  const path = '\\\\server\\share\\a';
  windows.asked.length = 0;
  for (const cwd of [undefined, 'C:\\repo', '\\\\server\\other']) {
    expect([windows.followLinks(path, cwd), windows.trueSpelling(path, cwd)]).toEqual([path, path]);
  }
  expect(windows.ignoresCaseAt(path)).toBe(false);
  expect(windows.asked).toEqual([]);
  windows.followLinks(path, '//SERVER/share/repo');
  expect(windows.asked).toContain(path);
});

test.each(Object.keys(machines))('on %s, any text resolves to a path that stays as it is', (name) => {
  const { resolve, trueSpelling, native, within } = machines[name];
  const cwd = name === 'windows' ? 'C:\\repo' : '/Users/me/repo';
  const pieces =
    String.raw`/ \ \ .. . C: d: \\?\ \\localhost\c$ ::$DATA DOCS .ENV ſ é /tmp /System/Volumes/Data /Users`.split(' ');
  let seed = 17;
  const pick = () => pieces[(seed = (seed * 48271) % 2147483647) % pieces.length];
  for (let round = 0; round < 2000; round++) {
    const written = Array.from({ length: 1 + (round % 6) }, pick).join('');
    const path = trueSpelling(resolve(cwd, written));
    expect(native.isAbsolute(path), written).toBe(true);
    expect(trueSpelling(resolve(cwd, path)), written).toBe(path);
    expect(within(cwd, path)?.split('/') ?? [], written).not.toContain('..');
  }
});
