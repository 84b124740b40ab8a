import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject } from 'agent-bundle/test';

const nativeHook = { matcher: 'Bash', hooks: [{ type: 'command', command: 'true' }] };
const project = createProject(
  {
    'src/events/tool/before.ts': 'export default () => null;',
    'files/scripts/a.js': "console.log(require('left'));",
    'files/node_modules/left/index.js': "module.exports = 'vendored';",
    'files/tool': Uint8Array.from([0x7f, 13, 10, 0]),
    'files/runtime/own.txt': 'mine',
    'files/.codex-plugin/plugin.json': '{}',
    'native/claude/.lsp.json': '{"go":{}}',
    'native/claude/.claude-plugin/plugin.json': '\uFEFF{"name":"other","author":{"url":"https://example.com"},"x":1}',
    'native/claude/.mcp.json': '{"b":{"command":"b"}}',
    'native/claude/hooks/hooks.json': JSON.stringify({ hooks: { PreToolUse: [nativeHook] } }),
  },
  { mcpServers: { a: { command: 'a' } } },
);
const built = (path: string) => join(project.root, 'artifact', path);
const json = (path: string) => JSON.parse(readFileSync(built(path), 'utf8'));
let summary: string;

beforeAll(async () => {
  chmodSync(join(project.root, 'files/tool'), 0o755);
  summary = (await project.cli('build')).stdout;
});
afterAll(() => project.remove());

test.each(['claude', 'codex'])('%s gets files/ at its root, where a script can require', (host) => {
  expect(execFileSync(process.execPath, [built(`${host}/scripts/a.js`)], { encoding: 'utf8' })).toBe('vendored\n');
  expect([...readFileSync(built(`${host}/tool`))]).toEqual([0x7f, 13, 10, 0]);
  if (process.platform !== 'win32') expect(statSync(built(`${host}/tool`)).mode & 0o100).toBe(0o100);
  expect(readFileSync(built(`${host}/runtime/own.txt`), 'utf8')).toBe('mine');
});

test("a host's native files are merged with ours, and others are told that they lack them", () => {
  expect(json('claude/.claude-plugin/plugin.json')).toMatchObject({
    name: 'scratch',
    author: { name: 'scratch', url: 'https://example.com' },
    x: 1,
  });
  expect(Object.keys(json('claude/.mcp.json').mcpServers)).toEqual(['a', 'b']);
  expect(json('claude/hooks/hooks.json').hooks.PreToolUse).toEqual([expect.anything(), nativeHook]);
  expect([existsSync(built('claude/.lsp.json')), existsSync(built('codex/.lsp.json'))]).toEqual([true, false]);
  expect(summary).toContain('native/claude/.lsp.json: Only Claude Code gets it, with "go".');
});

test("a shared file gives way to a host's manifest, and may not replace our code", async () => {
  expect(json('codex/.codex-plugin/plugin.json').name).toBe('scratch');
  expect(summary).toContain('files/: .codex-plugin/plugin.json is left out');
  project.write({ 'files/runtime/client.cjs': '' });
  const { diagnostics } = JSON.parse((await project.cli('build', '--json')).stdout);
  expect(diagnostics).toMatchObject([{ code: 'AB1007', fix: 'Rename runtime/client.cjs.' }]);
});
