import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { memoryMemos } from '@agent-bundle/runtime/host';
import { afterAll, expect, test } from '@rstest/core';
import { qwen } from '../src/qwen/index.ts';
import { foldersAmong } from '../src/qwen/workspace.ts';

const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'qwen-')));
afterAll(() => rmSync(cwd, { recursive: true }));

function write(path, text = '') {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), text);
}

const captured = (name) => JSON.parse(readFileSync(`tests/fixtures/qwen/${name}.json`, 'utf8'));
const decode = (name, native, memos = memoryMemos()) => qwen.codec.decode(name, native, { env: { HOME: cwd }, memos });
const pathsOf = (name, input) => qwen.codec.readTool(name, input, cwd).files.map(({ path }) => path);

test.each([
  ['PostToolUse-shell', { kind: 'shell', ok: true, output: 'a' }],
  ['PostToolUseFailure-shell', { kind: 'shell', ok: false, output: 'b' }],
  ['PostToolUse-mcp', { kind: 'mcp', ok: true, output: 'hi' }],
])('%s has the output alone', (name, tool) => {
  expect(decode('tool/after', captured(name)).event.tool).toMatchObject(tool);
});

test("a failed call's output cannot be replaced", () => {
  expect(decode('tool/after', captured('PostToolUseFailure-shell')).support.rewrite).toBe(false);
});

test('a subagent without a record has no parent', () => {
  const native = captured('PreToolUse-shell-subagent');
  expect(decode('tool/before', native).actor.value).toMatchObject({
    id: `qwen:${native.session_id}:${native.agent_id}`,
    parent: { available: false },
  });
});

test("a prompt that is not marked as submitted is still the person's", () => {
  const { submitted_prompt: _mark, ...native } = captured('UserPromptSubmit');
  expect(decode('prompt/submit', native).event.synthetic).toBe(false);
  expect(decode('prompt/submit', { ...native, prompt: '' })).toHaveProperty('skip');
});

test('a path is also read without its escapes', () => {
  expect(pathsOf('read_file', { file_path: String.raw`/x/a\\ \(1\)` })).toContain('/x/a (1)');
});

test.each(['read_file', 'edit', 'write_file', 'notebook_edit', 'list_directory', 'glob', 'grep_search', 'monitor'])(
  '%s in an unknown shape cannot be read',
  (name) => expect(() => pathsOf(name, { target: '.env' })).toThrow('no text'),
);

test('a scheduled prompt reads the files that it mentions', () => {
  write('two words.txt');
  const prompt = String.raw`Mail ada@example.com (@two\ words.txt).`;
  expect(pathsOf('cron_create', { prompt })).toEqual([join(cwd, 'two words.txt')]);
});

test("the workspace's other folders are read from the command line", () => {
  const words = ['qwen', 'no', '--include-directories', 'a, b', 'c', '-p', 'no', '--add-dir=d'];
  expect(foldersAmong(words, () => false)).toEqual(['a', 'b', 'c', 'd']);
});

test('a folder whose name macOS has split at its spaces is put together again', () => {
  const folders = ['/My Docs', '/OneDrive - Acme'];
  const words = `qwen --add-dir=${folders.join(',')} -p no`.split(' ');
  expect(foldersAmong(words, (name) => folders.includes(name))).toEqual(expect.arrayContaining(folders));
});

test('a subagent is judged in the worktree that it was given, or in each that may be its own', () => {
  const memos = memoryMemos();
  const base = { session_id: 's', cwd };
  const agent = (id) => ({ ...base, agent_type: 'helper', agent_id: `helper-${id}` });
  write('.qwen/worktrees/agent-old/file');
  write('given/file');
  const calls = { a: { isolation: 'worktree' }, b: { working_dir: 'given' }, c: {} };
  for (const [id, input] of Object.entries(calls)) {
    qwen.codec.watch('tool/before', { ...base, tool_call_id: id, tool_input: input }, memos);
  }
  for (const name of ['one', 'two']) write(`.qwen/worktrees/agent-${name}/file`);
  const searched = Object.keys(calls).map((id) => {
    qwen.codec.watch('agent/start', agent(id), memos);
    const { event } = decode('tool/before', { ...agent(id), tool_name: 'glob', tool_input: { pattern: '*' } }, memos);
    return event.tool.files.map(({ path }) => path.slice(cwd.length));
  });
  expect(searched).toEqual([['/.qwen/worktrees/agent-one', '/.qwen/worktrees/agent-two'], ['/given'], ['']]);
});

test('a setting or a variable that switches hooks off is found', () => {
  write('off/.qwen/settings.json', '// Quiet.\n{ "disableAllHooks": true }');
  const find = (env, folder) => qwen.installer.findSwitches({ env: { HOME: cwd, ...env } }, 'x', join(cwd, folder));
  expect(find({}, '.')).toEqual([]);
  expect(find({ QWEN_CODE_SAFE_MODE: '1' }, 'off').map(({ cause }) => cause)).toEqual([
    expect.stringContaining('disableAllHooks'),
    expect.stringContaining('QWEN_CODE_SAFE_MODE'),
  ]);
});
