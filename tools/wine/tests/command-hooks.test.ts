// A plugin's own command hooks, in the shells that Claude Code would start them in.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject } from 'agent-bundle/test';
import { createWindows, gitBash } from '../windows.ts';

const group = (matcher, command, fields) => ({ matcher, hooks: [{ type: 'command', command, ...fields }] });
const PreToolUse = [
  group('Write', 'exec node "${CLAUDE_PLUGIN_ROOT}/hooks/refuse.cjs" bash'),
  group('Read', 'node "${CLAUDE_PLUGIN_ROOT}/hooks/refuse.cjs" PowerShell', { shell: 'powershell' }),
  group('Bash', 'node', { args: ['${CLAUDE_PLUGIN_ROOT}/hooks/refuse.cjs', 'no shell'] }),
];
const project = createProject(
  {
    'hooks/hooks.json': JSON.stringify({ hooks: { PreToolUse } }),
    'hooks/refuse.cjs': `const { tool_input: input } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
console.error('Refused in ' + process.argv[2] + ': ' + (input.file_path ?? input.command));
process.exit(2);`,
  },
  { targets: ['pi'] },
);
let windows, steps;

beforeAll(async () => {
  [windows] = await Promise.all([createWindows(), project.build()]);
  const plugin = String.raw`C:\work\it's $x é`;
  windows.copy(join(project.root, 'artifact/pi'), plugin);
  windows.write({ 'work/repo/notes.txt': 'notes\n' });
  const calls = [
    { native: 'write', input: { path: 'new.txt', content: '' } },
    { native: 'read', input: { path: 'notes.txt' } },
    { native: 'powershell', input: { command: 'echo hi' } },
  ];
  const args = ['--extension', plugin, '--tools', 'read,write,powershell'];
  ({ steps } = await windows.session('pi', calls, { args, cwd: 'C:\\work\\repo', env: gitBash }));
});
afterAll(() => windows?.close().finally(project.remove));

test('a hook denies from Git Bash, from PowerShell, and with no shell', () => {
  // Under Wine, bash warns first.
  expect(steps.map(({ result }) => result.split('\n').at(-1))).toEqual([
    String.raw`Refused in bash: C:\work\repo\new.txt`,
    String.raw`Refused in PowerShell: C:\work\repo\notes.txt`,
    'Refused in no shell: echo hi',
  ]);
  expect(existsSync(windows.local('work/repo/new.txt'))).toBe(false);
});
