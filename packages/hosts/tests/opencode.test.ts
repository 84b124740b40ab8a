import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { memoryMemos } from '@agent-bundle/runtime/host';
import { afterAll, describe, expect, test } from '@rstest/core';
import { hosts } from '../src/index.ts';
import adapt from '../src/opencode/module.ts';

const { codec, capabilities, installer, tools } = hosts.opencode;
const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'ab-')));
afterAll(() => rmSync(cwd, { recursive: true }));
mkdirSync(join(cwd, 'sub'));
for (const name of ['.env', 'sub/a.txt', 'it’s.txt']) writeFileSync(join(cwd, name), '');

function decode(payload) {
  const [name] = Object.entries(capabilities.events).find(([, { native }]) => native[0] === payload.hook_event_name);
  return codec.decode(name, payload, { memos: memoryMemos(), env: {} });
}

describe('the module in version 1', () => {
  /** The arguments in `opencode/` were captured from the real host. */
  const captured = (file) => JSON.parse(readFileSync(join(import.meta.dirname, 'opencode', `${file}.json`), 'utf8'));

  /** Gives the hooks, and the calls that the codec makes of what they raise. */
  async function load({ get = async () => ({ data: {} }), outcome = {} } = {}) {
    const calls = [];
    const raise = async (_event, payload) => calls.push(decode(payload)) && outcome;
    const plugin = { name: 'p', root: '/gone', data: { mcpName: tools.mcpName }, connect() {}, raise };
    const client = { session: { get, messages: async () => ({ data: [] }) } };
    const hears = (event) => event !== 'session.start';
    return {
      calls,
      hooks: await adapt({ ...plugin, hears }).server({ client, directory: '/repo', worktree: '/repo' }),
    };
  }

  async function fire(file, options) {
    const [{ hooks, calls }, { input, output }] = [await load(options), captured(file)];
    await hooks[file.split('-')[0]](input, output);
    return { ...calls[0], output };
  }

  const file = (path, op, edits = []) => ({ path: `/repo/${path}`, op, edits });

  test.each([
    ['chat.message', { name: 'prompt/submit', prompt: 'go', synthetic: false }],
    ['tool.execute.before-bash', { cwd: '/repo', tool: { kind: 'shell', command: 'touch a; echo out-a' } }],
    ['tool.execute.before-read', { tool: { kind: 'read', files: [file('README.md', 'read')] } }],
    ['tool.execute.before-write', { tool: { files: [file('new.txt', 'write', [{ text: 'one\n' }])] } }],
    ['tool.execute.before-edit', { tool: { files: [file('new.txt', 'write', [{ before: 'one', after: 'two' }])] } }],
    ['tool.execute.before-apply_patch', { tool: { kind: 'edit', files: [file('p.txt', 'write', [{ text: 'x\n' }])] } }],
    ['tool.execute.before-task', { tool: { kind: 'agent', files: [] } }],
    ['tool.execute.after-bash-nonzero-exit', { cwd: '/repo/.git', tool: { output: 'yes\n', ok: false } }],
    ['tool.execute.after-mcp', { tool: { kind: 'mcp', output: 'mcp-text st', ok: true } }],
    ['tool.execute.after-task', { tool: { output: expect.stringContaining('kid done') } }],
  ])('reads %s', async (name, event) => {
    expect((await fire(name)).event).toMatchObject(event);
  });

  test('a failure is raised only for a call that was let through, and carries nothing', async () => {
    const [{ hooks, calls }, event] = [await load(), captured('event-tool-error')];
    const { sessionID, callID, tool, state } = event.properties.part;
    await hooks.event({ event });
    expect(calls).toEqual([]);
    await hooks['tool.execute.before']({ sessionID, callID, tool }, { args: state.input });
    await hooks.event({ event });
    expect(calls[1]).toMatchObject({ event: { tool: { ok: false, output: state.error } } });
    expect(calls[1].support).toMatchObject({ context: false, rewrite: false });
  });

  test('a replaced MCP result keeps none of the old one', async () => {
    const { output } = await fire('tool.execute.after-mcp', { outcome: { output: 'new' } });
    expect(output).toEqual({ content: [{ type: 'text', text: 'new' }] });
  });

  test("a subagent's subagent has the root's session, and its own parent", async () => {
    const { sessionID } = captured('tool.execute.before-bash').input;
    const get = async ({ path }) => ({ data: { parentID: { [sessionID]: 'middle', middle: 'root' }[path.id] } });
    const { session, actor } = await fire('tool.execute.before-bash', { get });
    expect(session.value.id).toBe('root');
    expect(actor.value).toMatchObject({ id: `opencode:root:${sessionID}`, parent: { value: 'opencode:root:middle' } });
  });

  test.each([async () => ({ error: 'Not found' }), () => Promise.reject(new Error('Gone'))])(
    'a call is judged, and is anonymous, if OpenCode does not tell its parent',
    async (get) => {
      const { event, session, actor } = await fire('tool.execute.before-bash', { get });
      expect([event.name, session.available, actor.available]).toEqual(['tool/before', false, false]);
    },
  );
});

describe('tools', () => {
  const before = (version, tool_name, tool_input) =>
    decode({ hook_event_name: 'tool.execute.before', cwd, worktree: cwd, version, tool_name, tool_input });
  const filesOf = (...call) => before(...call).event.tool.files.map(({ path, op }) => `${op} ${relative(cwd, path)}`);
  const patch = (...lines) => ({ patchText: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') });

  test.each([
    [2, 'read', { filePath: 'decoy', path: '.env' }, ['read .env', 'read decoy']],
    [2, 'read', { path: "it's.txt" }, ["read it's.txt", 'read it’s.txt']],
    [1, 'grep', { pattern: 'x', path: 'sub/a.txt' }, ['read sub/a.txt', 'read sub']],
    [2, 'grep', { pattern: 'x', path: 'sub/a.txt' }, ['read sub/a.txt']],
    [2, 'glob', { pattern: '*', path: 'undefined' }, ['read undefined', 'read ']],
    [1, 'task', { prompt: 'See @sub/a.txt, me@.env, @none and @.env..x' }, ['read sub/a.txt', 'read .env']],
    [2, 'patch', patch('*** Add File: a\u0085', '+x'), ['write a\u0085', 'write a']],
    [1, 'lsp', { filePath: '.env' }, ['read .env']],
    [2, 'browser_files_upload', { paths: ['.env', 'sub/a.txt'] }, ['read .env', 'read sub/a.txt']],
    [2, 'opencode_worktree_remove', { directory: 'sub' }, ['delete sub']],
    [
      2,
      'experimental_image_generate',
      { images: ['.env'], path: 'a.png' },
      ['read .env', 'write a.png', 'write a.jpg', 'write a.webp', 'write a.gif'],
    ],
    [1, 'apply_patch', patch('*** Update File: a', '@@', ' *** Add File: quoted', '+x'), ['write a']],
  ])('version %s: the files of %s %j', (version, tool, input, files) => {
    expect(filesOf(version, tool, input)).toEqual(files);
  });

  test.each([
    [1, 'read', {}, /filePath/],
    [2, 'write', { path: ['.env'] }, /path/],
    [2, 'grep', { pattern: 'x', path: 7 }, /path/],
    [1, 'apply_patch', patch('*** Add File:.env', '+x'), /no known header/],
    [1, 'apply_patch', patch('*** Add File: a', '\t*** Delete File: b', '+hidden'), /indented/],
    [2, 'opencode_schedule_create', { if: '{"run":"x"}' }, /run/],
  ])('version %s: %s %j cannot be read', (version, tool, input, cause) => {
    expect(() => before(version, tool, input)).toThrow(cause);
  });

  test('a schedule is a command only if it runs one, and cannot be rewritten', () => {
    const { event, support } = before(2, 'opencode_schedule_create', { if: { run: 'a' }, until: { run: 'b' } });
    expect([event.tool.kind, event.tool.command, support.rewrite]).toEqual(['shell', 'a\nb', false]);
    expect(before(2, 'opencode_schedule_create', { if: { code: 'true' } }).event.tool.kind).toBe('other');
  });

  test("its own names with an underscore are no MCP tool's", () => {
    const kindOf = (name) => codec.readTool(name, {}, cwd).kind;
    expect(['desk_where', 'browser_click', 'opencode_session_move', 'read_mcp_resource'].map(kindOf)).toEqual([
      'mcp',
      'mcp',
      'other',
      'other',
    ]);
  });
});

test("the last entry of version 2's configs that names the plugin decides whether it is off", async () => {
  const opencode = { env: { HOME: cwd }, run: async () => 'opencode v2.2.5' };
  const [own, project] = [join(cwd, '.config/opencode'), join(cwd, 'sub')];
  mkdirSync(own, { recursive: true });
  writeFileSync(join(own, 'opencode.jsonc'), '{ "plugins": ["-*", /* all */], }');
  expect(await installer.findSwitches(opencode, 'p', project)).toMatchObject([{ fix: expect.stringContaining(own) }]);
  writeFileSync(join(project, 'opencode.json'), '{ "plugins": ["agent-bundle.p"] }');
  expect(await installer.findSwitches(opencode, 'p', project)).toEqual([]);
});
