import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { memoryMemos } from '@agent-bundle/runtime/host';
import { afterAll, expect, test } from '@rstest/core';
import { codec } from './runtime.ts';
import { geminiCodec } from './codec.ts';

const cwd = mkdtempSync(join(tmpdir(), 'ab-'));
for (const file of ['@types/a.ts', 'src/deep/only.ts', 'node_modules/x/only.ts']) {
  mkdirSync(dirname(join(cwd, file)), { recursive: true });
  writeFileSync(join(cwd, file), '');
}
afterAll(() => rmSync(cwd, { recursive: true }));

test.each([
  ['read_file', { file_path: '%2Eenv' }, '.env'],
  ['read_file', { file_path: '100%.txt' }, '100%.txt'],
  ['read_file', { file_path: '@src/a\0.ts' }, 'src/a.ts'],
  ['read_file', { file_path: '@/src/a.ts' }, 'src/a.ts'],
  ['write_file', { file_path: '@types/new.ts' }, '@types/new.ts'],
  ['replace', { file_path: 'only.ts', old_string: 'x' }, 'src/deep/only.ts'],
  ['replace', { file_path: 'only.ts', old_string: '' }, 'only.ts'],
  ['grep_search', { pattern: 'x' }, ''],
])('%s with %j is about the file that Gemini CLI opens, first', (name, input, path) => {
  const [first, ...others] = geminiCodec.readTool(name, input, cwd).files;
  expect([relative(cwd, first.path), first.via]).toEqual([path, undefined]);
  expect(others.filter(({ via }) => !via)).toEqual([]);
});

test("a command's event has the directory in which it runs", () => {
  const payload = { cwd, tool_name: 'run_shell_command', tool_input: { command: 'ls', dir_path: 'src' } };
  expect(geminiCodec.decode('tool/before', payload, { memos: memoryMemos(), env: {} }).event.cwd).toBe(
    join(cwd, 'src'),
  );
});

test.each([
  ['Output: (empty)\nProcess Group PGID: 7', { output: '', ok: true }],
  [
    'Output: a\nError: its own last line\nExit Code: 1\nProcess Group PGID: 7',
    { output: 'a\nError: its own last line', ok: false },
  ],
  ['Output: Exit Code: 1\nb\nProcess Group PGID: 7', { output: 'Exit Code: 1\nb', ok: true }],
  ['Output: a\nSignal: 9\nProcess Group PGID: 7', { output: 'a', ok: false }],
  ['Command moved to background', { output: 'Command moved to background', ok: undefined }],
])('the report %j is read as the command gave it', (report, result) => {
  const tool_response = { llmContent: `<untrusted_context>\n${report}\n</untrusted_context>` };
  const payload = { cwd, tool_name: 'run_shell_command', tool_input: { command: 'x' }, tool_response };
  expect(geminiCodec.decode('tool/after', payload, { memos: memoryMemos(), env: {} }).event.tool).toMatchObject(result);
});

test('a search for plain text is not read as a regular expression', () => {
  const { files } = codec.readTool('grep_search', { pattern: 'a+b (c)', fixed_strings: true }, import.meta.dirname);
  expect(new RegExp(files[0].search.pattern).test('key = a+b (c)')).toBe(true);
  expect(files[0].search).toMatchObject({ showsLines: true, ignoresCase: true });
});
