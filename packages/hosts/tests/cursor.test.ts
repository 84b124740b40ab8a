import { memoryMemos } from '@agent-bundle/runtime/host';
import { describe, expect, test } from '@rstest/core';
import { hosts } from '../src/index.ts';

// Cursor was never run. These payloads are written from its documentation, and from what its users have published.

const { codec, capabilities, plugin } = hosts.cursor;
const eventOf = (native) => Object.entries(capabilities.events).find(([, row]) => row.native.includes(native))[0];

/** One plugin's view of Cursor. `raise` runs the hook that watches, if there is one, and then the one that decodes. */
function watchCursor(env = {}) {
  const memos = memoryMemos();
  function raise(hook_event_name, fields = {}) {
    const common = { conversation_id: 'c1', generation_id: 'g1', cursor_version: '3.15.6', workspace_roots: ['/repo'] };
    const [event, payload] = [eventOf(hook_event_name), { hook_event_name, ...common, ...fields }];
    if (capabilities.watches.some((each) => each.event === event)) codec.watch(event, payload, memos);
    return codec.decode(event, payload, { memos, env });
  }
  return { raise, answer: (call, outcome) => codec.answered(call, outcome, memos) };
}

const raise = (...event) => watchCursor().raise(...event);
const before = (tool_name, tool_input, more) => raise('preToolUse', { tool_name, tool_input, cwd: '', ...more });
const shell = { tool_name: 'Shell', tool_input: { command: 'ls' } };

describe('a tool call', () => {
  test.each([
    ['Read', { file_path: 'a.txt' }, 'read', [{ path: '/repo/a.txt', op: 'read' }]],
    ['Read', '{"file_path":"/x/a"}', 'read', [{ path: '/x/a' }]],
    ['Read', { file_path: '.env ' }, 'read', [{ path: '/repo/.env ' }, { path: '/repo/.env', via: 'spelling' }]],
    ['Write', { file_path: 'a', content: 'new' }, 'edit', [{ op: 'write', edits: [{ kind: 'content', text: 'new' }] }]],
    ['Delete', { file_path: 'a' }, 'edit', [{ path: '/repo/a', op: 'delete' }]],
    ['Delete', { target_files: ['a', 'b'] }, 'edit', [{ path: '/repo/a' }, { path: '/repo/b' }]],
    ['Grep', { pattern: 'x' }, 'read', [{ path: '/repo', search: { pattern: 'x' } }]],
    ['Grep', { pattern: 'x', path: 'src', glob: '*.ts' }, 'read', [{ path: '/repo/src', search: { globs: ['*.ts'] } }]],
    ['Task', { prompt: 'go' }, 'agent', []],
    ['MCP:search', '{"query":"x"}', 'mcp', []],
    ['WebFetch', { url: 'x' }, 'other', []],
  ])('of %s with %j has its kind and files', (name, input, kind, files) => {
    expect(before(name, input).event.tool).toMatchObject({ kind, files });
  });

  test.each([
    ['Shell', { cmd: 'ls' }, '"command"'],
    ['Read', { name: '.env' }, 'names no file'],
    ['Delete', {}, 'names no file'],
    ['Write', { file_path: 'a', text: 'new' }, '"content"'],
    ['Grep', '{"path":"cut off', '"tool_input"'],
  ])('of %s with %j cannot be judged', (name, input, cause) => {
    expect(() => before(name, input)).toThrow(cause);
  });

  test.each([
    [{}, {}, '/repo', '/repo'],
    [{ cwd: '/etc' }, {}, '/etc', '/repo'],
    [{ working_directory: 'sub' }, {}, '/repo/sub', '/repo'],
    [{}, { cwd: '/etc' }, '/etc', '/repo'],
    [{}, { cwd: '/repo-2/a', workspace_roots: ['/repo', '/repo-2'] }, '/repo-2/a', '/repo-2'],
  ])('with %j and %j runs in %s, and its routes in %s', (input, fields, command, routes) => {
    const { event, cwd } = before('Shell', { command: 'ls', ...input }, fields);
    expect([event.cwd, cwd]).toEqual([command, routes]);
  });

  test('without a workspace runs in the project that the environment names', () => {
    const cursor = watchCursor({ CURSOR_PROJECT_DIR: '/project' });
    expect(cursor.raise('preToolUse', { ...shell, workspace_roots: [] }).cwd).toBe('/project');
  });

  test('has its result, and a denied one has none', () => {
    const after = (tool_output) => raise('postToolUse', { ...shell, tool_output }).event.tool;
    expect(after('{"output":"a\\n","exitCode":0}')).toMatchObject({ output: 'a\n', ok: true });
    expect(after('{"output":"","exitCode":1}')).toMatchObject({ output: '', ok: false });
    expect(after('plain')).toMatchObject({ output: 'plain', ok: undefined });
    const failure = (failure_type) => raise('postToolUseFailure', { ...shell, error_message: 'No.', failure_type });
    expect(failure('timeout')).toMatchObject({
      event: { tool: { output: 'No.', ok: false } },
      support: { context: false },
    });
    expect(failure('permission_denied').skip).toBeDefined();
  });
});

describe('a read', () => {
  const [first, second] = [
    ['preToolUse', { tool_name: 'Read', tool_input: { file_path: '.env' } }],
    ['beforeReadFile', { file_path: '/repo/.env', content: 'TOKEN=1', attachments: [] }],
  ];

  test('that raises only beforeReadFile is a call of Read', () => {
    const { tool } = raise(...second).event;
    expect(tool).toMatchObject({ kind: 'read', name: 'Read', files: [{ path: '/repo/.env' }] });
    expect(tool.input).toEqual({ file_path: '/repo/.env' });
  });

  test('that routes let pass is not judged twice, and vouches for no other', () => {
    const cursor = watchCursor();
    cursor.answer(cursor.raise(...first), {});
    for (const other of [{ file_path: '/repo/b' }, { conversation_id: 'c2' }, { generation_id: 'g2' }]) {
      expect(cursor.raise(second[0], { ...second[1], ...other }).skip).toBeUndefined();
    }
    expect(cursor.raise(...second).skip).toBeDefined();
    expect(cursor.raise(...second).skip).toBeUndefined();
  });

  test('that was denied is judged again, even after one that passed', () => {
    const cursor = watchCursor();
    cursor.answer(cursor.raise(...first), {});
    cursor.answer(cursor.raise(...first), { decision: { kind: 'deny', reason: 'No.' } });
    expect(cursor.raise(...second).skip).toBeUndefined();
  });
});

describe('identity', () => {
  const idsOf = ({ session, actor }) => [session.value?.id, actor.value?.id];
  const start = { subagent_id: 's1', subagent_type: 'explore', parent_conversation_id: 'c1' };

  test("no call is taken for a root's while a subagent could have made it", () => {
    const cursor = watchCursor();
    const callOf = (conversation_id) => idsOf(cursor.raise('preToolUse', { ...shell, conversation_id }));
    cursor.raise('beforeSubmitPrompt', { prompt: 'go', conversation_id: 'neighbour' });
    expect(callOf('c1')).toEqual(['c1', 'cursor:c1']);

    const { event, actor } = cursor.raise('subagentStart', start);
    expect(event.agentType).toBe('explore');
    expect(actor.value).toMatchObject({ id: 'cursor:c1:s1', parent: { value: 'cursor:c1' } });
    expect(cursor.raise('subagentStart', { ...start, subagent_id: 's2' }).actor.value.parent.available).toBe(false);
    cursor.raise('beforeSubmitPrompt', { prompt: 'while it runs in the background' });
    expect(callOf('c1')).toEqual(['c1', undefined]);
    expect(callOf('s1')).toEqual(['c1', undefined]);
    expect(callOf('unheard of')).toEqual([undefined, undefined]);
    expect(callOf('neighbour')).toEqual(['neighbour', 'cursor:neighbour']);

    expect(idsOf(cursor.raise('subagentStop', { status: 'completed' }))).toEqual(['c1', undefined]);
    expect(callOf('c1')).toEqual(['c1', undefined]);
    expect(idsOf(cursor.raise('subagentStop', { status: 'completed' }))).toEqual(['c1', undefined]);
    expect(callOf('c1')).toEqual(['c1', 'cursor:c1']);
  });

  test("a subagent's stop makes no session of its own conversation", () => {
    const cursor = watchCursor();
    cursor.raise('subagentStart', start);
    expect(idsOf(cursor.raise('subagentStop', { conversation_id: 's1' }))).toEqual(['c1', undefined]);
  });

  test('a payload without a conversation is anonymous', () => {
    expect(idsOf(raise('stop', { conversation_id: undefined }))).toEqual([undefined, undefined]);
  });
});

test('a stop is continued only if the turn completed, and its reason comes back as a synthetic prompt', () => {
  const cursor = watchCursor();
  expect(cursor.raise('stop', { status: 'aborted' }).skip).toBeDefined();
  expect(cursor.raise('subagentStop', { status: 'aborted' }).support.decisions).toEqual([]);
  const stop = cursor.raise('stop', { status: 'completed', loop_count: 1 });
  expect(stop.continued).toBe(true);
  cursor.answer(stop, { decision: { kind: 'continue', reason: 'Run the tests.' } });
  expect(cursor.raise('beforeSubmitPrompt', { prompt: 'Run the tests.' }).event.synthetic).toBe(true);
  expect(cursor.raise('beforeSubmitPrompt', { prompt: 'Run the tests.' }).event.synthetic).toBe(false);
});

const deny = { decision: { kind: 'deny', reason: 'No.' } };

test.each([
  ['preToolUse', {}, { permission: 'ask' }],
  ['preToolUse', deny, { permission: 'deny', agent_message: 'No.', user_message: 'No.' }],
  ['preToolUse', { ...deny, message: 'Psst.' }, { permission: 'deny', agent_message: 'No.', user_message: 'Psst.' }],
  ['beforeReadFile', {}, { permission: 'allow' }],
  ['beforeReadFile', deny, { permission: 'deny', user_message: 'No.' }],
  ['beforeSubmitPrompt', {}, { continue: true }],
  ['beforeSubmitPrompt', deny, { continue: false, user_message: 'No.' }],
  ['beforeShellExecution', {}, {}],
  ['postToolUse', { context: 'Note.' }, { additional_context: 'Note.' }],
  ['stop', { decision: { kind: 'continue', reason: 'More.' } }, { followup_message: 'More.' }],
])('on %s, %j is answered as %j', (nativeEvent, outcome, expected) => {
  const { code, stdout } = codec.encode(outcome, { event: eventOf(nativeEvent), nativeEvent });
  expect([code, JSON.parse(stdout)]).toEqual([0, expected]);
});

test('an agent whose tools are limited is left out', () => {
  const agent = { name: 'reviewer', fields: { description: 'Reviews.' }, body: 'Review.' };
  expect(Object.keys(plugin.content.agent(agent, 'p').files)).toEqual(['agents/reviewer.md']);
  expect(plugin.content.agent({ ...agent, tools: ['read'] }, 'p').files).toBeUndefined();
});
