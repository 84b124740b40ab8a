import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { memoryMemos } from '@agent-bundle/runtime/host';
import { afterAll, describe, expect, test } from '@rstest/core';
import { hosts } from '../src/index.ts';

// Real hosts check these readers in agent-bundle's tests/hosts/spellings.test.ts. Here is what they cannot show.

const root = realpathSync(mkdtempSync(join(tmpdir(), 'ab-')));
// The project lies behind a link and has an escape in its name. Neither makes its files odd.
const cwd = join(root, 'link/50%25');
for (const file of ['.env', 'a.c', 'src/b.h', 'src/locked/c.ts', 'nested/.git/HEAD', '../extra/d.txt']) {
  mkdirSync(dirname(join(root, 'real/50%25', file)), { recursive: true });
  writeFileSync(join(root, 'real/50%25', file), '');
}
symlinkSync('real', join(root, 'link'));
symlinkSync('.env', join(cwd, 'alias'));
afterAll(() => rmSync(root, { recursive: true }));

const plain = join(root, 'real');
const describeFiles = (files, from) =>
  files.map(({ path, via }) => [relative(from, path) || '.', via].join(' ').trim());
const filesOf = (host, name, input) => describeFiles(hosts[host].codec.readTool(name, input, cwd).files, cwd);

test.each(['a.c', 'src/new file.ts', 'app/(auth)/[id]/é.ts', 'node_modules/@types/a.ts', '../extra/d.txt', '100%.txt'])(
  'the ordinary path %j is one file',
  (path) => {
    const patch = `*** Begin Patch\n*** Add File: ${path}\n+x\n*** End Patch`;
    const calls = [
      ['claude', 'Write', { file_path: join(plain, path) }],
      ['codex', 'apply_patch', { command: patch }],
      ['gemini', 'write_file', { file_path: path }],
    ];
    for (const [host, name, input] of calls) {
      expect(describeFiles(hosts[host].codec.readTool(name, input, plain).files, plain)).toEqual([path]);
    }
  },
);

test.each([
  ['Read', { file_path: join(cwd, 'a.c') }, ['a.c']],
  ['Read', { file_path: 'alias' }, ['alias', '.env link']],
  ['Grep', {}, ['.']],
  ['Grep', { path: '.env ' }, ['.env', '.env  spelling']],
  ['Grep', { glob: '*.[ch]' }, ['.', 'a.c glob', 'src/b.h glob']],
  ['Grep', { glob: '!*.c' }, ['.']],
  ['Glob', { pattern: '**/*.{ts,c}' }, ['.']],
  ['Glob', { pattern: 'src/**/*.ts' }, ['.', 'src glob']],
  ['Glob', { pattern: '**/locked/*' }, ['.', 'src/locked glob']],
])('%s with %j has the files %j', (name, input, files) => {
  expect(filesOf('claude', name, input)).toEqual(files);
});

test('deleting a link leaves what it leads to', () => {
  const { files } = hosts.codex.codec.readTool('apply_patch', { command: '*** Delete File: alias' }, cwd);
  expect(files.map(({ op, path }) => `${op} ${relative(cwd, path)}`)).toEqual(['delete alias', 'read .env']);
});

test.each([
  [{ path: 'a/'.repeat(3000) }, 'over 4096 characters'],
  [{ path: `%${'25'.repeat(2000)}` }, 'too many ways'],
  [{ glob: '{a,b}'.repeat(20) }, 'too many parts'],
  [{ glob: '{a,b},'.repeat(200_000) }, 'too many parts'],
])('input past a limit is refused (%#)', (input, words) => {
  expect(() => filesOf('claude', 'Grep', input)).toThrow(words);
});

describe('on Gemini CLI', () => {
  const project = join(root, 'project');
  mkdirSync(join(project, 'nested/.git'), { recursive: true });
  const transcript_path = join(root, 'chat.jsonl');

  function toolOf(tool_name, tool_input, { env = {}, records = [] } = {}) {
    writeFileSync(transcript_path, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
    const payload = { cwd: project, transcript_path, tool_name, tool_input };
    return hosts.gemini.codec.decode('tool/before', payload, { memos: memoryMemos(), env }).event.tool;
  }
  const namesOf = (...call) => describeFiles(toolOf(...call).files, project);
  const replace = { file_path: 'd.txt', old_string: 'x' };

  test("beside an editor, a relative path may start from any of the editor's folders and repositories", () => {
    const env = { GEMINI_CLI_IDE_WORKSPACE_PATH: `${project}:${join(root, 'second')}` };
    expect(namesOf('read_file', { file_path: 'a' }, { env })).toEqual([
      'a',
      '../second/a spelling',
      'nested/a spelling',
    ]);
    expect(namesOf('read_file', { file_path: join(project, 'a') }, { env })).toEqual(['a']);
  });

  test('a folder that is added during the session is searched too', () => {
    const records = [{ $set: { directories: [project, join(plain, 'extra')] } }];
    expect(namesOf('replace', replace, { records })).toEqual(['../real/extra/d.txt']);
    expect(namesOf('grep_search', { pattern: 'x' }, { records })).toEqual(['.', '../real/extra']);
  });

  test('a missing file is refused when the folders that would be searched are unknown', () => {
    expect(() => toolOf('replace', replace)).toThrow('Give the whole path');
  });

  test('a pattern that git would take for an option is no mere search', () => {
    expect(() => toolOf('grep_search', { pattern: '-Oecho', include_pattern: 'x' })).toThrow('runs a program');
    expect(namesOf('grep_search', { pattern: '-f.env' })).toEqual(['.', '.env spelling']);
    expect(namesOf('grep_search', { pattern: '--force', include_pattern: 'x' })).toEqual(['.']);
  });

  test.each([
    ['bash -c git reset --hard', 'git reset --hard'],
    ['sh -c rm -rf ~', 'rm -rf ~'],
    ["/bin/zsh -c 'cmd /c cat id_rsa'", 'cat id_rsa'],
    ['pwsh -NoProfile -Command "cat id_rsa"', 'cat id_rsa'],
    ['bash -c "echo \\"$HOME\\""', 'echo "$HOME"'],
    [`${'sh -c '.repeat(6)}ls`, 'sh -c ls'],
    ['bash -lc ls', 'bash -lc ls'],
    ['bash -c "a" && echo "b"', 'bash -c "a" && echo "b"'],
  ])('%j runs %j', (command, runs) => {
    expect(toolOf('run_shell_command', { command })).toMatchObject({ command: runs, input: { command } });
  });

  test.each(['bash -c cat\\ x', 'cmd /c "cat ""x"""', `bash -c "echo '$(cat x)'"`])('%j is refused', (command) => {
    expect(() => toolOf('run_shell_command', { command })).toThrow('Write it without one');
  });
});
