import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { memoryMemos } from '@agent-bundle/runtime/host';
import { afterAll, expect, test } from '@rstest/core';
import { hosts } from '../src/index.ts';

const { codec, capabilities, plugin, installer } = hosts.pi;
const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'ab-')));
afterAll(() => rmSync(cwd, { recursive: true }));

/** The events in `pi/` were captured from the real host. The module adds what Pi keeps on its context. */
function decode(file, more = {}) {
  const event = { ...JSON.parse(readFileSync(join(import.meta.dirname, 'pi', `${file}.json`), 'utf8')), ...more };
  const [name] = Object.entries(capabilities.events).find(([, { native }]) => native.includes(event.type));
  return codec.decode(name, { cwd, session_id: 's', host_pid: 7, ...event }, { memos: memoryMemos(), env: {} });
}

const file = (path, op, edits = []) => ({ path: join(cwd, path), op, edits });

test.each([
  ['session_start', { name: 'session/start', source: 'startup' }],
  ['session_shutdown', { name: 'session/end', reason: 'quit' }],
  ['input', { name: 'prompt/submit', prompt: 'go', synthetic: false }],
  ['agent_settled', { name: 'native/pi/agent_settled', native: { aborted: false } }],
  ['tool_call-bash', { name: 'tool/before', tool: { kind: 'shell', command: 'touch a; echo out-a' } }],
  ['tool_call-bash-in-codemode', { tool: { kind: 'shell', command: 'touch deny; echo x' } }],
  ['tool_call-read', { tool: { kind: 'read', files: [file('README.md', 'read')] } }],
  ['tool_call-write', { tool: { files: [file('new.txt', 'write', [{ kind: 'content', text: 'one\n' }])] } }],
  ['tool_call-edit', { tool: { files: [file('new.txt', 'write', [{ before: 'one', after: 'two' }])] } }],
  ['tool_result-bash', { name: 'tool/after', tool: { output: 'out-a\n', ok: true } }],
  ['tool_result-edit', { tool: { kind: 'edit', ok: true } }],
  ['tool_result-mcp', { tool: { kind: 'mcp', output: 'mcp-text st' } }],
  ['tool_result-read-error', { tool: { output: expect.stringContaining('ENOENT'), ok: false } }],
])('%s is read', (name, event) => {
  expect(decode(name)).toMatchObject({ event: { cwd, ...event }, actor: { value: { id: 'pi:s' } } });
});

test('an event without a session has no actor', () => {
  expect(decode('input', { session_id: undefined }).actor.available).toBe(false);
});

test('a turn that failed is no stop', () => {
  expect(decode('input', { type: 'agent_before_settle', outcome: 'error' })).toHaveProperty('skip');
});

test("a script's command has its whole output", () => {
  const cut = { content: [{ type: 'text', text: 'the end' }] };
  expect(decode('tool_result-bash', cut).event.tool.output).toBe('the end');
  expect(decode('tool_result-bash', { ...cut, parentToolCallId: 'c' }).event.tool.output).toBe('out-a\n');
});

test('an MCP call is joined to the hook of the same process', () => {
  const callerIn = (hostPid) => codec.identifyCaller({ server: 'srv', tool: 'echo-it', hostPid });
  expect(callerIn(7)).toEqual(decode('tool_result-mcp').join);
  expect(callerIn(8)).not.toEqual(callerIn(7));
});

test.each(['read', 'write', 'edit', 'bash', 'grep'])('a call of %s in an unknown shape cannot be read', (name) => {
  expect(() => codec.readTool(name, { file: '.env' }, cwd)).toThrow(/has no text/);
});

const pathsOf = (name, path) => codec.readTool(name, { path }, cwd).files.map((each) => relative(cwd, each.path));

test.each([
  ['a b', 'a\u3000b'],
  ['at 1\u202FPM.png', 'at 1 PM.png'],
  ['e\u0301', '\u00E9'],
  ['it\u2019s', "it's"],
  ['d\u2019e\u0301 x', "d'\u00E9\u00A0x"],
])('%j is what a read of %j opens, once it exists', (real, written) => {
  expect(pathsOf('read', written)[0]).toBe(written);
  writeFileSync(join(cwd, real), '');
  for (const path of [written, `file://${cwd}/${encodeURIComponent(written)}`]) {
    expect(['read', 'edit', 'write'].map((name) => pathsOf(name, path)[0])).toEqual([real, real, written]);
  }
});

test("a command's arguments are counted from 1, and Pi's own placeholders stay text", () => {
  const body = 'Move $0 to $ARGUMENTS[1]: $ARGUMENTS. Run "$@".';
  const { files, leftOut } = plugin.content.command({ name: 'move', fields: { description: 'Moves.' }, body });
  expect(files['prompts/move.md']).toContain('Move ${1:-$0} to ${2:-}: $ARGUMENTS. Run "${0:-$}@".');
  expect(leftOut).toEqual([]);
});

test('the way to switch a plugin off names its copy, wherever Pi has its folder', () => {
  const [, path] = /"pi remove (.*?)"/.exec(codec.disableHint('demo'));
  const expand = (env) => execFileSync('/bin/sh', ['-c', `printf %s ${path}`], { env, encoding: 'utf8' });
  expect(expand({ HOME: '/home/ada' })).toBe('/home/ada/.pi/agent/agent-bundle/demo');
  expect(expand({ HOME: '/home/ada', PI_CODING_AGENT_DIR: '/pi' })).toBe('/pi/agent-bundle/demo');
});

test("a declared server's fixed values are neither expanded nor run", () => {
  const server = { url: 'https://example.invalid', headers: { a: '!id $$!' }, bearerTokenEnv: 'TOKEN' };
  expect(plugin.content.server(server).entry.headers).toEqual({ a: '$!id $$$$!', Authorization: 'Bearer ${TOKEN}' });
});

test.each([
  [undefined, true],
  [[], false],
  [['-extensions/index.js', '+extensions/index.js'], false],
  [['!*.js'], false],
  [['!*.js', '+extensions/index.js'], true],
  [['extensions/*.ts'], false],
  [['extensions/*'], true],
])('with the filter %j, an install is enabled: %s', async (extensions, enabled) => {
  const folder = join(cwd, 'settings');
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'settings.json'),
    JSON.stringify({ packages: [{ source: 'agent-bundle/x', extensions }] }),
  );
  expect(await installer.find({ env: { HOME: cwd, PI_CODING_AGENT_DIR: '~/settings' } }, 'x')).toMatchObject({
    enabled,
  });
});
