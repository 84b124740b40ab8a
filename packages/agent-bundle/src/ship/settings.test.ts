import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { writeFiles } from '../write-files.ts';
import { ignoredAmong, runGit } from './git.ts';
import { sharedUrl } from './origin.ts';
import { changeSettings, hasSettings } from './settings.ts';

function folderWith(file?: string, contents?: string | Buffer) {
  const root = mkdtempSync(join(tmpdir(), 'settings-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  if (file) writeFileSync(join(root, file), contents!);
  return root;
}

const settingsIn = (file: string) => [
  {
    file,
    path: ['markets', 'guard'],
    value: { source: './tools' },
    isNeeded: ({ plugins }) => Boolean(plugins?.['more@guard']),
  },
  { file, path: ['plugins', 'guard@guard'], value: { enabled: true } },
  ...(file.endsWith('.json')
    ? [{ file, path: ['list'], entries: ['./tools'], withoutOptions: (entry) => entry.source }]
    : []),
];

test.each([
  ['a.json', '{\n  "allow": ["ls", "cat"] // why\n}\n'],
  [
    'a.json',
    '\uFEFF// top\r\n{\r\n\t"plugins": {\r\n\t\t"a@b": true, /* , */\r\n\t\t// last\r\n\t},\r\n\t"list": ["x"],\r\n}',
  ],
  ['a.json', '{"model":"é","list":[1,2]}'],
  ['a.json', '{\n    "list": [\n        "x" // one\n    ]\n}\n'],
  ['a.json', '{\n  // nothing yet\n}\n'],
  ['a.json', Buffer.from('\uFEFF{\r\n  "a": 1\r\n}\r\n', 'utf16le')],
  ['a.toml', '# top\nmodel   =   \'x\' # why\n\n[plugins."a@b"]\nenabled = false\n'],
  ['a.toml', '\uFEFF[features]\r\n  hooks = true # why\r\n'],
  ['a.toml', 'big = 9007199254740993\nwhen = 2020-01-01\nratio = 1.0\nplugins = { "a@b" = { enabled = true } }\n'],
])('%s gains the settings once, and loses them to the byte: %j', (file, before) => {
  const [root, settings] = [folderWith(file, before), settingsIn(file)];
  expect(changeSettings(root, settings, [])).toEqual([file]);
  expect(hasSettings(root, settings)).toBe(true);
  if (before.includes('\r\n')) expect(readFileSync(join(root, file), 'utf8')).not.toMatch(/[^\r]\n/);
  expect(changeSettings(root, settings, [])).toEqual([]);
  changeSettings(root, [], settings);
  expect(readFileSync(join(root, file), 'latin1')).toBe(Buffer.from(before).toString('latin1'));
});

test("new lines take the file's indentation, and a comment stays on its line", () => {
  const root = folderWith('a.json', '{\n\t"allow": ["ls"] // why\n}\n');
  changeSettings(root, [{ file: 'a.json', path: ['on', 'guard'], value: true }], []);
  expect(readFileSync(join(root, 'a.json'), 'utf8')).toBe(
    '{\n\t"allow": ["ls"], // why\n\t"on": {\n\t\t"guard": true\n\t}\n}\n',
  );
});

test.each(['.host/deep/a.json', '.host/a.toml'])('a new %s goes again, with its folders', (file) => {
  const root = folderWith();
  changeSettings(root, settingsIn(file), []);
  expect(existsSync(join(root, file))).toBe(true);
  changeSettings(root, [], settingsIn(file));
  expect(readdirSync(root)).toEqual([]);
});

test('a link is followed only within the repository', () => {
  const [root, elsewhere] = [folderWith(), folderWith()];
  symlinkSync(elsewhere, join(root, 'out'), 'junction');
  expect(() => changeSettings(root, settingsIn('out/a.json'), [])).toThrow('leads out of the repository');
  expect(readdirSync(elsewhere)).toEqual([]);

  changeSettings(root, settingsIn('real/a.json'), []);
  symlinkSync(join(root, 'real'), join(root, 'in'), 'junction');
  expect(changeSettings(root, [], settingsIn('in/a.json'))).toEqual(['in/a.json']);
  expect(readdirSync(join(root, 'in'))).toEqual([]);
});

test('what git ignores deep in a build is named', () => {
  const root = folderWith('.gitignore', '.host\ndist\n*.log\n');
  runGit(root, 'init');
  writeFiles(root, { '.host/a.json': '', 'b/dist/1': '', 'b/dist/2': '', 'b/c.log': '', 'b/d': '', 'e.log': '' });
  expect(ignoredAmong(root, ['.host/a.json', './b'])).toEqual(['.host/a.json', 'b/c.log', 'b/dist/']);
});

test("a build's entries replace those of an earlier one, and no others", () => {
  const root = folderWith('a.json', '{ "list": ["ours-1", "theirs", "ours-2"] }');
  const setting = {
    file: 'a.json',
    path: ['list'],
    entries: ['ours-2', 'ours-3'],
    isOurs: (entry) => entry.startsWith('ours'),
  };
  changeSettings(root, [setting], []);
  expect(readFileSync(join(root, 'a.json'), 'utf8')).toBe('{ "list": ["theirs", "ours-2", "ours-3"] }');
});

test("the team's own options outlast an install, and what another plugin needs outlasts an uninstall", () => {
  const others = { markets: { guard: { source: './tools', autoUpdate: true } }, plugins: { 'more@guard': true } };
  const list = [{ source: './tools', skills: [] }];
  const root = folderWith('a.json', JSON.stringify({ ...others, list }));
  const read = () => JSON.parse(readFileSync(join(root, 'a.json'), 'utf8'));
  changeSettings(root, settingsIn('a.json'), []);
  expect(read()).toMatchObject({ ...others, list });
  changeSettings(root, [], settingsIn('a.json'));
  expect(read()).toEqual(others);
});

test.each([
  ['a.json', '{ "token": "s3cret" "b": 1 }'],
  ['a.json', '[]'],
  ['a.json', '{ "plugins": ["a"] }'],
  ['a.json', '{ "list": "a" }'],
  ['a.json', Buffer.from('{ "a": "é" }', 'latin1')],
  ['a.toml', 'token = "s3cret\n'],
])('a malformed %s is an error, and no file changes: %j', (file, before) => {
  const root = folderWith(file, before);
  const change = () => changeSettings(root, [...settingsIn('b.json'), ...settingsIn(file)], []);
  expect(change).toThrow(/^(?!.*s3cret).*a\.(json|toml).*left as it is.*AB3003/s);
  expect(readdirSync(root)).toEqual([file]);
  expect(readFileSync(join(root, file))).toEqual(Buffer.from(before));
});

test.each([
  ['https://me:token@git.example/a/b.git', 'https://git.example/a/b.git'],
  ['https://git.example/a/b.git?private_token=x', 'https://git.example/a/b.git'],
  ['ssh://git:secret@git.example:22/a/b', 'ssh://git@git.example:22/a/b'],
  ['git@git.example:a/b.git', 'git@git.example:a/b.git'],
  ['git@git.example:/srv/b.git', 'git@git.example:/srv/b.git'],
  ...['/srv/b.git', '../b', 'file:///srv/b', 'C:\\b', 'C:/b', 'ext::run it', 'b'].map((url) => [url, undefined]),
])('a committed file names %s as %s', (url, shared) => {
  expect(sharedUrl(url)).toBe(shared);
});
