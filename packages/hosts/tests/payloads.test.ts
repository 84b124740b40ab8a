import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoryMemos } from '@agent-bundle/runtime/host';
import { describe, expect, test } from '@rstest/core';
import { hosts } from '../src/index.ts';

// The fixtures were captured from the real hosts. Each is named `<native event>[-<variant>].json`.

const folder = join(import.meta.dirname, 'fixtures');
const read = (file) => JSON.parse(readFileSync(join(folder, `${file}.json`), 'utf8'));

const commonEvents = {
  'session/start': /^SessionStart/,
  'session/end': /^SessionEnd/,
  'prompt/submit': /^(UserPromptSubmit|BeforeAgent)/,
  'tool/before': /^(PreToolUse|BeforeTool)-|^PreSkillShellCommand/,
  'tool/after': /^(PostToolUse|AfterTool-)/,
  'permission/request': /^PermissionRequest/,
  'agent/start': /^SubagentStart/,
  'agent/stop': /^SubagentStop/,
  stop: /^(Stop|AfterAgent)(-|$)/,
  'compact/before': /^PreCompact/,
  'compact/after': /^PostCompact/,
  notification: /^Notification/,
};

const kinds = {
  shell: /^\w+-(Bash|shell)|Failure$|^PermissionRequest$|^PreSkillShellCommand/,
  edit: /-(Edit|Write|apply_patch|write_file|replace)/,
  read: /-Read/,
  mcp: /-mcp/,
  agent: /-(Agent|spawn_agent|invoke_agent)/,
  other: /-(wait_agent|complete_task)/,
};

const passedOver = {
  'claude/SubagentStop-internal': 'an internal agent that never started',
  'claude/FileChanged': "only for files that a hook's matcher names",
  'claude/WorktreeCreate': 'must make the worktree itself',
  'claude/WorktreeRemove': 'a route would leave it behind',
};

const firstMatch = (patterns, name) => Object.keys(patterns).find((key) => patterns[key].test(name));

/** Decodes a payload as the hook that the capability table gives its event would. */
function decode(file) {
  const [{ codec, refusedEvents }, payload] = [hosts[file.split('/')[0]], read(file)];
  const rows = Object.entries(codec.capabilities.events);
  const [event] = rows.find(([, { native }]) => native.includes(payload.hook_event_name)) ?? [];
  if (!event) return { skip: refusedEvents?.[payload.hook_event_name] };
  return codec.decode(event, payload, { memos: memoryMemos(), env: {} });
}

describe.each(readdirSync(folder))('%s', (host) => {
  const names = readdirSync(join(folder, host)).map((file) => file.replace('.json', ''));

  test.each(names.filter((name) => !name.startsWith('mcp-')))(
    '%s is read as its event, or passed over for a reason',
    (name) => {
      const file = `${host}/${name}`;
      if (file in passedOver) return expect(decode(file).skip).toContain(passedOver[file]);
      const [{ event, actor }, payload] = [decode(file), read(file)];
      expect(event.name).toBe(firstMatch(commonEvents, name) ?? `native/${host}/${name.split('-')[0]}`);
      expect(event).toMatchObject({ cwd: payload.cwd, native: payload });
      expect(event.tool?.kind).toBe(/^(tool|permission)\//.test(event.name) ? firstMatch(kinds, name) : undefined);
      expect(actor.value.id).toBe([host, payload.session_id, payload.agent_id].filter(Boolean).join(':'));
    },
  );
});

const content = (text) => [{ kind: 'content', text }];
const newFile = { path: '/repo/new.txt', op: 'write', edits: content('one\n') };
const changed = (path, before, after) => ({ path, op: 'write', edits: [{ kind: 'replace', before, after }] });

test.each([
  ['claude/PreToolUse-Write', { tool: { files: [newFile] } }],
  ['gemini/BeforeTool-write_file', { tool: { files: [newFile] } }],
  [
    'codex/PreToolUse-apply_patch',
    { tool: { files: [newFile, changed('/repo/README.md', 'hello\n', 'hello world\n')] } },
  ],
  ['claude/PreToolUse-Edit', { tool: { files: [changed('/repo/a.txt', 'hello', 'bye')] } }],
  ['gemini/BeforeTool-replace', { tool: { files: [changed('/repo/README.md', 'hello', 'hello world')] } }],
  ['claude/PostToolUse-Read', { tool: { files: [{ path: '/repo/a.txt', op: 'read' }], output: 'hello\n', ok: true } }],
  ['claude/PostToolUseFailure', { tool: { command: 'exit 1', output: 'Exit code 1', ok: false } }],
  ['codex/PostToolUse-shell-nonzero-exit', { tool: { output: 'out\n', ok: undefined } }],
  ['gemini/AfterTool-shell-nonzero-exit', { tool: { command: 'echo out; exit 3', output: 'out', ok: false } }],
  ['gemini/AfterTool-shell', { tool: { output: 'hi', ok: true } }],
  ['codex/PostToolUse-mcp', { tool: { output: 'echo:hi', ok: true } }],
  ['gemini/AfterTool-mcp', { tool: { output: 'echo:hi', ok: true } }],
  ['gemini/AfterTool-mcp-error', { tool: { ok: false } }],
  ['claude/UserPromptSubmit', { prompt: 'go', synthetic: false }],
  ['claude/UserPromptSubmit-task-notification', { synthetic: true }],
  ['codex/UserPromptSubmit-subagent', { synthetic: true }],
  ['gemini/BeforeAgent', { prompt: 'go', synthetic: false }],
  ['gemini/AfterAgent', { lastMessage: 'done' }],
  ['gemini/SessionStart-resume', { source: 'resume' }],
  ['claude/SessionEnd-clear', { reason: 'clear' }],
  ['claude/SubagentStart-worktree', { agentType: 'probe:worker' }],
  ['claude/Notification-permission_prompt', { message: 'Claude needs your permission' }],
  ['gemini/Notification', { message: 'Tool Confirm: ReadFile requires information' }],
])('%s has its fields in common terms', (file, fields) => {
  expect(decode(file).event).toMatchObject(fields);
});

test.each(['claude/Stop', 'codex/Stop', 'gemini/AfterAgent'])(
  '%s says whether a hook has continued the turn',
  (file) => {
    expect([decode(file).continued, decode(`${file}-active`).continued]).toEqual([false, true]);
  },
);

test.each(['', '-subagent'])('an MCP call of Codex%s has the actor of the hook before it', (variant) => {
  const meta = read(`codex/mcp-tools-call${variant}`).params._meta;
  const { identity } = hosts.codex.codec.identifyCaller({ server: 'srv', tool: 'echo', input: {}, meta });
  expect(identity.actor.value.id).toBe(decode(`codex/PreToolUse-mcp${variant}`).actor.value.id);
});
