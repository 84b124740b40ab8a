import { expect, test } from '@rstest/core';
import { matchesCommand } from '../../src/pipeline/command-patterns.ts';
import { fileMatcher } from '../../src/pipeline/path-patterns.ts';
import { machines } from '../platform/machines.ts';

const pattern = (...expressions) => [{ text: '', expressions }];
const pushes = (machine, command, name = 'Bash') =>
  matchesCommand(pattern('^git$', '^push$'), { name, command }, machines[machine]);

test.each([
  'git.exe push',
  'Git PUSH',
  'git.cmd push',
  'git.exe. push',
  String.raw`& "C:\Program Files\Git\cmd\git.exe" push`,
  String.raw`C:\tools\new\git push`,
  String.raw`.\git.exe push`,
  '/c/Program\\ Files/Git/cmd/git.exe push',
  'g`it pu`sh',
  'git `\r\n  push',
  'iex "ls`ngit push"',
  'cmd /c g^it pu^\r\nsh',
  'cmd /c @git push',
  'cmd /c"git push"',
  'cmd/d/Kgit push',
  'Start-Process -FilePath:git -ArgumentList:"push"',
  'git\u0085push',
  '& “git” ‘push’',
  '&{git push}',
  "Start-Process git -ArgumentList 'push','origin'",
  String.raw`bash -c 'g\it push'`,
])('on Windows, `git push` is in %s', (command) => {
  expect(pushes('windows', command)).toBe(true);
});

test.each([
  ['windows', 'legit.exe push', false],
  ['windows', 'git.txt push', false],
  ['mac', 'GIT push', true],
  ['mac', 'git puſh', true],
  ['linux', '/mnt/c/Git/cmd/Git.EXE push', true],
  ['linux', 'cmd.exe /c g^it push', true],
  ['linux', 'pwsh -c "g`it push"', true],
  ['linux', 'Git push', false],
  ['linux', 'echo {git,push}', false],
])('on %s, whether `git push` is in %s: %s', (machine, command, found) => {
  expect(pushes(machine, command)).toBe(found);
});

test('a PowerShell tool is read as one on any system', () => {
  expect(pushes('linux', 'g`it push', 'PowerShell')).toBe(true);
});

const repo = '/Users/me/repo';

test.each([
  ['windows', '/secrets/', 'C:\\repo\\secrets\\key.txt', 'allows'],
  ['windows', '/secrets/', 'C:\\repo\\Junction\\key.txt', 'allows'],
  ['windows', '/docs/', 'C:\\repo\\Docs\\new.md', 'allows'],
  ['windows', '^~/\\.aws/', 'C:\\Users\\me\\.aws\\config', 'allows'],
  ['windows', '^/repo/', 'C:\\repo\\.env', 'runs'],
  ['windows', '/docs/', '\\\\server\\share\\DOCS\\a', 'runs'],
  ['windows', '/secrets/', 'C:\\repo\\ſecrets\\a', 'skips'],
  ['mac', '/docs/', `${repo}/Docs/a.md`, 'allows'],
  ['mac', '/caf\u00E9/', `${repo}/cafe\u0301/menu`, 'allows'],
  ['mac', '/cafe\u0301/', `${repo}/caf\u00E9/menu`, 'allows'],
  ['mac', '^/tmp/', '/private/tmp/x', 'allows'],
  ['mac', '\\.key$', `${repo}/new.\u212Aey`, 'allows'],
  ['mac', '/\\.ssh/', `${repo}/.ſſh/new`, 'runs'],
  ['mac', '/straße$', `${repo}/STRASSE`, 'runs'],
  ['mac', '/[µ-ÿ]$', `${repo}/a`, 'skips'],
  ['mac', '/(?!secret)[^/]*$', `${repo}/SECRET`, 'runs'],
  ['case-sensitive mac', '/docs/', `${repo}/Docs/a.md`, 'runs'],
  ['case-sensitive mac', '/Docs/', `${repo}/DOCS/new/a.md`, 'runs'],
  ['linux', '/docs/', `${repo}/Docs/a.md`, 'skips'],
  ['linux', '/secrets/', `${repo}/secrets\\key.txt`, 'skips'],
  ['linux on NTFS', '/\\.env$', `${repo}/.ENV`, 'allows'],
])('on %s, a route for %s given %s %s', (machine, expression, path, expected) => {
  const { mayMatch, surelyMatches } = fileMatcher(pattern(expression), machines[machine]);
  expect([mayMatch({ path }), surelyMatches({ path })]).toEqual([expected !== 'skips', expected === 'allows']);
});
