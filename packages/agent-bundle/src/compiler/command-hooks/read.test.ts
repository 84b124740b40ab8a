import { expect, onTestFinished, test } from '@rstest/core';
import { createScratch } from '../../scratch.ts';
import { writeFiles } from '../../write-files.ts';
import { collectDiagnostics } from '../diagnostics.ts';
import { hooksFile, readHooksFile } from './read.ts';
import { mayContinue, mayGiveContext } from './scripts.ts';

function read(contents) {
  const { path, remove } = createScratch();
  onTestFinished(remove);
  writeFiles(path, { [hooksFile]: contents });
  const { diagnostics, report } = collectDiagnostics();
  return { events: readHooksFile(path, report)?.events, diagnostics };
}

const fileOf = (event, handler) => JSON.stringify({ hooks: { [event]: [{ hooks: [handler] }] } }, null, 2);
const sound = fileOf('Stop', { type: 'command', command: 'echo é', newKey: 1 });

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${sound.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${sound}`, 'utf16le')],
])('a file with %s reads like a clean one', (_, contents) => {
  expect(read(contents)).toMatchObject({ diagnostics: [], events: [{ handlers: [{ command: 'echo é' }] }] });
});

test.each([
  ['{\n  "hooks": {},\n}', 3, 'It is not JSON'],
  ['{\n  "Stop": []\n}', 2, 'not in an object "hooks"'],
  [fileOf('PreToolUse', { type: 'command', command: 'a', timeout: '5' }), 9, 'hooks.PreToolUse[0].hooks[0].timeout'],
  [fileOf('PreToolUse', { type: 'command' }), 6, 'hooks.PreToolUse[0].hooks[0].command'],
  [fileOf('PermissionRequest', { type: 'script' }), 7, 'hooks.PermissionRequest[0].hooks[0].type'],
])('what Claude Code would not load is an error at its place: %#', (contents, line, cause) => {
  expect(read(contents).diagnostics).toMatchObject([
    { code: 'AB1320', file: hooksFile, line, cause: expect.stringContaining(cause) },
  ]);
});

test('a malformed entry that is no guard is only passed over', () => {
  expect(read(fileOf('Stop', { command: 'a' }))).toMatchObject({
    diagnostics: [],
    events: [{ handlers: [], ignored: [expect.stringContaining('hooks.Stop[0].hooks[0].type')] }],
  });
});

test.each([
  ['sh "$CLAUDE_PLUGIN_ROOT/hooks/plain.sh"', false],
  ['python3 hooks/imports.py', true],
  ['sh hooks/fetches.sh', true],
  ['some-program', true],
])('whether %s may give context', (command, expected) => {
  const files = {
    'hooks/plain.sh': 'exit 2',
    'hooks/imports.py': 'from words import answer',
    'hooks/words/__init__.py': 'answer = {"additionalContext": "a"}',
    'hooks/fetches.sh': 'npx some-guard',
  };
  expect(mayGiveContext({ command }, files)).toBe(expected);
});

test.each([
  ['notify-send Done 2>/dev/null || echo Done >&2', false],
  ['npm test || exit 2', true],
  ['sys.exit(2)', true],
  ['process.exitCode = 2', true],
  ['echo \'{"decision": "block"}\'', true],
  ['npx some-checker', true],
])('whether a stop hook with %s may send the agent back', (script, expected) => {
  const files = { 'hooks/done.sh': script };
  expect(mayContinue({ command: 'sh hooks/done.sh' }, files)).toBe(expected);
  expect(mayContinue({ command: 'sh hooks/done.sh', async: true }, files)).toBe(false);
});
