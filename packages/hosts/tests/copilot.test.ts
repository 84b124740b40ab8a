import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { memoryMemos } from '@agent-bundle/runtime/host';
import { afterAll, expect, test } from '@rstest/core';
import { copilot } from '../src/copilot/index.ts';

const { codec, installer, plugin } = copilot;
const home = mkdtempSync(join(tmpdir(), 'ab-'));
afterAll(() => rmSync(home, { recursive: true }));

const payload = (name) => JSON.parse(readFileSync(join(import.meta.dirname, `copilot/${name}.json`), 'utf8'));
const decode = (event, native, memos = memoryMemos()) => codec.decode(event, native, { memos, env: { HOME: home } });
const touched = ({ files }) => files.map(({ op, path }) => `${op} ${path}`);
const { sessionId: session, agentId: child } = payload('subagentStart');

test.each([
  ['sessionStart', 'session/start', { source: 'startup' }],
  ['sessionEnd', 'session/end', { reason: 'complete' }],
  ['preCompact', 'compact/before', { source: 'manual' }],
  ['notification', 'notification', { message: expect.stringContaining('has completed') }],
  ['subagentStart', 'agent/start', { agentType: 'probe:helper' }],
  ['subagentStop', 'agent/stop', { lastMessage: 'kid done' }],
  ['preToolUse-bash', 'tool/before', { tool: { kind: 'shell', command: 'touch a; echo out-a' } }],
  ['preToolUse-view', 'tool/before', { tool: { kind: 'read', files: [{ path: '/repo/README.md' }] } }],
  ['preToolUse-grep', 'tool/before', { tool: { files: [{ search: { pattern: 'hello', showsLines: true } }] } }],
  ['preToolUse-create', 'tool/before', { tool: { files: [{ edits: [{ kind: 'content', text: 'one\n' }] }] } }],
  ['preToolUse-edit', 'tool/before', { tool: { files: [{ edits: [{ before: 'one', after: 'two' }] }] } }],
  ['preToolUse-apply_patch', 'tool/before', { tool: { kind: 'edit', files: [{ path: '/repo/p.txt' }] } }],
  ['preToolUse-mcp', 'tool/before', { tool: { kind: 'mcp', input: { text: 'st' } } }],
  ['preToolUse-task', 'tool/before', { tool: { kind: 'agent' } }],
  ['permissionRequest-edit', 'permission/request', { tool: { files: [{ op: 'write', path: '/repo/new.txt' }] } }],
  ['postToolUse-bash-nonzero-exit', 'tool/after', { tool: { ok: false, output: 'bad' } }],
  ['postToolUseFailure', 'tool/after', { tool: { ok: false, output: 'Path does not exist' } }],
])('%s is read as %s', (name, event, expected) => {
  expect(decode(event, payload(name))).toMatchObject({ cwd: '/repo', event: { ...expected, native: payload(name) } });
});

test("only the root's agentStop is a stop, and a failed call's output cannot be replaced", () => {
  expect(decode('stop', payload('agentStop')).event.name).toBe('stop');
  expect(decode('stop', payload('agentStop-subagent'))).toHaveProperty('skip');
  expect(decode('tool/after', payload('postToolUseFailure')).support).toMatchObject({ context: true, rewrite: false });
});

test("a subagent's session comes from its start or from its parent's folder, and is never guessed", () => {
  const call = payload('preToolUse-bash-subagent');
  const actor = { id: `copilot:${session}:${child}`, parent: { value: `copilot:${session}` } };
  expect(decode('tool/before', call)).toMatchObject({ session: { available: false }, actor: { available: false } });

  const memos = memoryMemos();
  codec.watch('agent/start', payload('subagentStart'), memos);
  expect(decode('tool/before', call, memos).actor.value).toMatchObject(actor);

  mkdirSync(join(home, '.copilot/session-state', session), { recursive: true });
  expect(decode('tool/before', call).actor.value).toMatchObject(actor);
  expect(decode('tool/before', { ...call, agentId: 'deep', parentAgentId: child }).actor.available).toBe(false);
});

test('an MCP call that no hook has tagged has no caller', () => {
  expect(codec.identifyCaller({ meta: {} })).toMatchObject({ identity: { actor: { available: false } } });
});

test.each([
  ['view', { file_path: '.env' }],
  ['view', '.env'],
  ['edit', { old_str: 'a', new_str: 'b' }],
  ['grep', { pattern: 'a', paths: [{ path: '.env' }] }],
  ['apply_patch', { patch: '*** Delete File: .env' }],
  ['local_shell', { command: ['cat', '.env'] }],
])('%s with %j cannot be read, and so is not let through', (toolName, toolArgs) => {
  expect(() => decode('tool/before', { sessionId: 's', cwd: '/repo', toolName, toolArgs })).toThrow(/text|object/);
});

test.each([
  ['str_replace_editor', { command: 'view', path: 'a' }, 'read', ['read /repo/a']],
  ['str_replace_editor', { command: 'insert', path: 'a' }, 'edit', ['write /repo/a']],
  ['read_file', { filePath: 'a' }, 'read', ['read /repo/a']],
  ['lsp', { operation: 'rename', file: 'a' }, 'other', ['read /repo/a', 'write /repo/a']],
  ['rg', { pattern: 'x', paths: 'a b' }, 'read', ['read /repo/a b', 'read /repo/a', 'read /repo/b']],
  ['glob', { pattern: '*', path: '../a' }, 'read', ['read /a']],
  ['apply_patch', { input: '*** Add File: a\u0085\n+x' }, 'edit', ['write /repo/a\u0085', 'write /repo/a']],
  [
    'apply_patch',
    { input: '*** Update File: a\n *** Move to: b\n@@\n-x' },
    'edit',
    ['write /repo/a', 'delete /repo/a', 'write /repo/b'],
  ],
])('%s with %j has its kind and files', (name, input, kind, files) => {
  const tool = codec.readTool(name, input, '/repo');
  expect([tool.kind, touched(tool)]).toEqual([kind, files]);
});

test('a deny of a call holds after a stray line, and that of a prompt exits with 0', () => {
  const deny = { decision: { kind: 'deny', reason: 'No.' } };
  const answer = codec.encode(deny, { event: 'tool/before' });
  const spoiled = { ...answer, stdout: `hi\n${answer.stdout}` };
  expect(copilot.simulator.readAnswer(spoiled, 'tool/before').decision.kind).toBe('deny');
  expect(codec.encode(deny, { event: 'prompt/submit' })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('"block"'),
  });
});

test("a project's switch is a warning until its folder is trusted", () => {
  const cwd = join(home, 'project');
  mkdirSync(join(cwd, '.github/copilot'), { recursive: true });
  writeFileSync(join(cwd, '.github/copilot/settings.local.json'), '{ "enabledPlugins": { "p@p-local": false } }');
  const find = (env, name = 'p') => installer.findSwitches({ env: { HOME: home, ...env } }, name, cwd);
  expect(find({})).toMatchObject([{ cause: expect.stringContaining('"p@p-local": false'), when: expect.any(String) }]);
  expect(find({ COPILOT_ALLOW_ALL: 'true' }).map(({ when }) => when)).toEqual([undefined]);
  expect(find({}, 'other')).toEqual([]);
});

test("an agent gets this host's names for its tools, and loses those that it lacks", () => {
  const agent = { name: 'a', fields: { description: 'd' }, body: '', tools: ['Bash', 'mcp__a__b-c', 'desk/*', 'view'] };
  const { files, leftOut } = plugin.content.agent(agent, 'p');
  expect(files['agents/a.agent.md']).toContain('tools:\n  - bash\n  - powershell\n  - desk/*\n  - view\n');
  expect(leftOut).toEqual([expect.stringContaining('mcp__a__b-c')]);
});
