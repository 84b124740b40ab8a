import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { memoryMemos } from '@agent-bundle/runtime/host';
import { afterAll, describe, expect, test } from '@rstest/core';
import { droid } from './index.ts';

const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'ab-droid-')));
afterAll(() => rmSync(cwd, { recursive: true }));

function write(path, text) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), text);
}

// The payloads and transcripts have the fields that Droid 0.225.2 writes.
const said = (role, text) => ({ type: 'message', message: { role, content: [{ type: 'text', text }] } });
function session(id, folder, callingSessionId, ...entries) {
  const path = `sessions/${folder}/${id}.jsonl`;
  const lines = [{ type: 'session_start', id, title: 'Go.', callingSessionId, version: 2 }, ...entries];
  write(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  return { session_id: id, transcript_path: join(cwd, path), cwd, permission_mode: 'auto-high' };
}
const root = session(
  'root',
  '-repo',
  undefined,
  said('assistant', 'x'.repeat(2 ** 21)),
  said('assistant', 'Done.'),
  said('user', 'Later.'),
);
const child = session('child', '-repo', 'root', said('assistant', 'Child is done.'));
const grandchild = session('grandchild', '-elsewhere', 'child');

const decode = (event, payload) => droid.codec.decode(event, payload, { memos: memoryMemos(), env: {} });
const shell = { tool_name: 'Execute', tool_input: { command: 'true', summary: 'Run it', riskLevel: 'low' } };

describe('identity', () => {
  test.each([
    [root, 'droid:root', null],
    [child, 'droid:root:child', 'droid:root'],
    [grandchild, 'droid:root:grandchild', 'droid:root:child'],
  ])('comes from the transcripts (%#)', (caller, id, parent) => {
    const { session, actor } = decode('tool/before', { ...caller, ...shell });
    expect([session.value.id, actor.value.id, actor.value.parent.value]).toEqual(['root', id, parent]);
  });

  test.each([
    ['is missing', { ...root, transcript_path: '' }],
    ['names a parent that has none', session('orphan', '-repo', 'gone')],
    ['names itself', session('loop', '-repo', 'loop')],
  ])('is unknown if the transcript %s', (_fault, caller) => {
    const { session, actor, event } = decode('tool/before', { ...caller, ...shell });
    expect([session.available, actor.available, event.tool.command]).toEqual([false, false, 'true']);
  });

  test.each([
    ['session/start', root, child],
    ['session/end', root, child],
    ['stop', root, child],
    ['agent/start', child, root],
    ['agent/stop', child, root],
  ])('tells whose event %s is', (event, own, other) => {
    expect([decode(event, own).event.name, decode(event, other).skip]).toEqual([event, expect.any(String)]);
  });
});

test('the last message is read from the transcript', () => {
  expect(decode('stop', root).event.lastMessage).toBe('Done.');
  expect(decode('agent/stop', child).event.lastMessage).toBe('Child is done.');
});

test.each([
  ['child\n\n\n[Process exited with code 0]', 'child\n'],
  ['Command completed successfully\n\n[Process exited with code 0]', ''],
])("a command's output is its own (%#)", (tool_response, output) => {
  expect(decode('tool/after', { ...root, ...shell, tool_response }).event.tool).toMatchObject({ ok: true, output });
});

test('a rewrite that takes a field out denies the call', () => {
  const encode = (input) =>
    droid.codec.encode({ input }, { event: 'tool/before', nativeEvent: 'PreToolUse', native: shell });
  expect(encode({ ...shell.tool_input, command: 'false' })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('false'),
  });
  expect(encode({ ...shell.tool_input, summary: undefined })).toMatchObject({ code: 2, stdout: '' });
});

describe('files', () => {
  write('.env', '');
  write('two words', '');
  const filesOf = (name, input) =>
    droid.codec.readTool(name, input, cwd).files.map(({ op, path }) => `${op} ${path.slice(cwd.length + 1)}`);

  test.each([
    ['Read', { file_path: `${cwd}/9 PM.png` }, ['read 9 PM.png', 'read 9\u202FPM.png']],
    [
      'Task',
      { prompt: "See @.env, @'two words' and @none.", image_paths: ['a.png'] },
      ['read .env', 'read two words', 'read a.png'],
    ],
    ['Task', { description: 'Open @"', prompt: 'Mail me@.env or see "@.env)"' }, ['read .env']],
    ['Task', { prompt: 'Mail me@.env' }, []],
    ['Loop', { action: 'create', prompt: '@.env' }, ['read .env']],
    ['slack_post_file', { filePath: '.env' }, ['read .env']],
    ['GenerateDroid', { description: 'Reviews.' }, ['write .factory/droids']],
    ['ApplyPatch', { input: '*** Add File: a\r+x\r*** Delete File: b' }, ['write a', 'delete b']],
    [
      'ApplyPatch',
      { input: '*** Update File: a\n*** End Patch\n*** Move to: b\n@@\n-x\n+y\n' },
      ['delete a', 'write b'],
    ],
  ])('%s has those that it opens (%#)', (name, input, files) => expect(filesOf(name, input)).toEqual(files));

  test.each([
    ['Grep', { pattern: 'x', glob_pattern: ['.env'] }],
    ['Glob', { patterns: '*', folder: ['locked'] }],
    ['Create', { path: '.env' }],
    ['ApplyPatch', { input: '*** Add File: a\u0085\n+x' }],
  ])('%s of an unknown shape cannot be read', (name, input) =>
    expect(() => filesOf(name, input)).toThrow(/no text in|cannot be read/),
  );

  test('an edit has its texts', () => {
    const { files } = droid.codec.readTool(
      'Edit',
      { file_path: 'a', old_str: 'x', new_str: 'y', change_all: true },
      cwd,
    );
    expect(files[0].edits).toEqual([{ kind: 'replace', before: 'x', after: 'y', all: true }]);
  });
});
