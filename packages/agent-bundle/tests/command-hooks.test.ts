import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const command = (line, fields) => ({ type: 'command', command: line, ...fields });
const judge = command('bash', { args: ['${CLAUDE_PLUGIN_ROOT}/hooks/judge.sh', '${user_config.owner}'] });
const answer = (fields, hookEventName = 'PreToolUse') =>
  `echo '${JSON.stringify({ hookSpecificOutput: { hookEventName, ...fields } })}'`;

const hooks = {
  SessionStart: [
    { hooks: [judge] },
    { matcher: 'compact', hooks: [command('echo A=1 >> "$CLAUDE_ENV_FILE"')] },
    { matcher: 'clear|compact', hooks: [command('jq .transcript_path')] },
  ],
  PreToolUse: [
    { hooks: [judge] },
    {
      matcher: 'Bash',
      hooks: [
        command('exit 1', { if: 'Bash(strict *)', onFailure: 'block' }),
        command(`sleep 0.1; ${answer({ additionalContext: 'Late news.' })}`, { if: 'Bash(later)', async: true }),
        // Each waits for the other.
        command('touch ping; until [ -e pong ]; do sleep 0.01; done', { if: 'Bash(both)', timeout: 20 }),
        command('touch pong; until [ -e ping ]; do sleep 0.01; done', { if: 'Bash(both)', timeout: 20 }),
        command(`bash -c ${JSON.stringify(answer({ permissionDecision: 'deny' }))}`, { if: 'Bash(inline)' }),
        command('echo', { args: ['${user_config.token}'], if: 'Bash(never)' }),
        command(answer({ permissionDecision: 'allow', updatedInput: {} }), { if: 'Bash(never)' }),
        { type: 'prompt', prompt: 'Is this safe?', if: 'Bash(never)' },
      ],
    },
  ],
  PostToolUse: [{ hooks: [judge] }],
  PostToolUseFailure: [{ hooks: [judge] }],
  Stop: [{ hooks: [judge] }],
  UserPromptExpansion: [{ hooks: [command('true', { statusMessage: 'Expanding' })] }],
};

const others = ['codex', 'gemini', 'copilot', 'cursor', 'droid', 'opencode', 'pi', 'qwen'];
const project = createProject(
  {
    'hooks/hooks.json': `\uFEFF${JSON.stringify({ description: 'Mine.', hooks })}`,
    'native/claude/.claude-plugin/plugin.json': JSON.stringify({
      userConfig: { level: { type: 'number', default: 3 } },
    }),
    // It notes each payload, and then does what the test has written into the repository.
    'hooks/judge.sh': 'read -r input\nprintf "%s\\n" "$input" >> seen\n. ./reply\n',
    'src/events/tool/before/tidy.tsx': `import { Agent } from '@agent-bundle/runtime';
      export const config = { commands: ['draft'], rewrites: true };
      export default () => <Agent.Rewrite command="final" />;`,
    'src/events/tool/before/wall.tsx': `import { Agent } from '@agent-bundle/runtime';
      export const config = { commands: ['walled'] };
      export default () => <Agent.Deny>A route says no.</Agent.Deny>;`,
  },
  {
    targets: ['claude', ...others],
    settings: { owner: { type: 'string', description: 'Whom to ask.', default: 'Ada' } },
  },
);
const sandbox = createSandbox();
const at = (path) => join(sandbox.repo, path);
const reply = (script) => writeFileSync(at('reply'), script);
const seen = () =>
  existsSync(at('seen'))
    ? readFileSync(at('seen'), 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];
const calls = () => seen().map(({ tool_name, tool_input }) => [tool_name, tool_input]);
const fire = (host, event) => sandbox.plugin(host, project.root).fire(event);
const before = (host, tool) => fire(host, events.toolBefore(tool));
const patchOf = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
const patch = (...lines) => ({ native: 'apply_patch', input: { command: patchOf(...lines) } });
let report;

beforeAll(async () => {
  const { stdout, stderr } = await project.cli('build');
  report = stdout + stderr;
  writeFileSync(at('old.txt'), 'one\ntwo\n');
  writeFileSync(at('locked'), '');
  symlinkSync('locked', at('alias'));
});
beforeEach(() => {
  rmSync(at('seen'), { force: true });
  reply('');
});
afterAll(() => sandbox.close().finally(project.remove));

describe.each(['claude', ...others])('on %s', (host) => {
  test("a script gets Claude Code's names and shapes", async () => {
    await before(host, { shell: 'ls' });
    await before(host, { write: 'new.txt', content: 'text\n' });
    await fire(host, events.toolAfter({ shell: 'ls' }, { output: 'a.txt' }));
    expect(seen()).toMatchObject([
      {
        hook_event_name: 'PreToolUse',
        tool_name: 'Bash',
        tool_input: { command: 'ls' },
        cwd: sandbox.repo,
        session_id: 'session-1',
      },
      { tool_name: 'Write', tool_input: { file_path: at('new.txt'), content: 'text\n' } },
      { hook_event_name: 'PostToolUse', tool_response: { stdout: expect.stringContaining('a.txt') } },
    ]);
  });

  test('it gets its folders and settings, and exit code 2 denies', async () => {
    reply(
      '[ -d "$CLAUDE_PLUGIN_DATA" ] && echo "$1 $CLAUDE_PLUGIN_OPTION_OWNER $CLAUDE_PLUGIN_ROOT $CLAUDE_PROJECT_DIR" >&2; exit 2',
    );
    const { decision } = await before(host, { shell: 'ls' });
    const reason = expect.stringContaining(`Ada Ada ${join(project.root, 'artifact', host)} ${sandbox.repo}`);
    expect(decision).toEqual({ kind: 'deny', reason });
  });

  test('a route still guards beside it', async () => {
    reply(answer({ permissionDecision: 'allow' }));
    expect((await before(host, { shell: 'walled' })).decision).toMatchObject({ kind: 'deny' });
  });
});

describe('a patch', () => {
  const lines = ['*** Add File: a.txt', '+new', '*** Update File: b.txt', '@@', '-x', '+y', '@@', '-p', '+q'];
  const moving = ['*** Delete File: c.txt', '*** Update File: old.txt', '*** Move to: moved.txt', '@@', '-two', '+2'];
  const whole = patchOf(...lines, ...moving);

  test.each([
    ['codex', 'apply_patch', { command: whole }],
    ['copilot', 'apply_patch', whole],
    ['droid', 'ApplyPatch', { input: whole }],
    ['opencode', 'patch', { patchText: whole }],
  ])('of %s is judged file by file', async (host, native, input) => {
    await before(host, { native, input });
    expect(calls()).toEqual([
      ['Write', { file_path: at('a.txt'), content: 'new\n' }],
      ['Edit', { file_path: at('b.txt'), old_string: 'x\n', new_string: 'y\n', replace_all: false }],
      ['Edit', { file_path: at('b.txt'), old_string: 'p\n', new_string: 'q\n', replace_all: false }],
      ['Write', { file_path: at('c.txt'), content: '' }],
      ['Write', { file_path: at('old.txt'), content: '' }],
      ['Write', { file_path: at('moved.txt'), content: 'one\n2\n' }],
    ]);
  });

  test('shows only the files that exist, afterwards', async () => {
    await fire('codex', events.toolAfter(patch('*** Add File: a.txt', '+new', '*** Delete File: c.txt')));
    expect(calls()).toEqual([['Write', { file_path: at('a.txt'), content: 'new\n' }]]);
  });

  test('has an id for each file, which is the same afterwards', async () => {
    const tool = patch('*** Delete File: c.txt', '*** Add File: a.txt', '+a', '*** Add File: b.txt', '+b');
    for (const event of [events.toolBefore(tool), events.toolAfter(tool)])
      await sandbox.plugin('codex', project.root).fire(event, { callId: 'call-1' });
    const ids = seen().map(({ tool_use_id }) => tool_use_id);
    expect([new Set(ids).size, ids.slice(3)]).toEqual([3, ids.slice(1, 3)]);
  });

  test('is allowed only if each of its files is', async () => {
    const tool = { native: 'apply_patch', input: patchOf(...lines) };
    reply(`[[ $input == *b.txt* ]] || ${answer({ permissionDecision: 'allow' })}`);
    expect((await before('copilot', tool)).decision).toBeUndefined();
    reply(answer({ permissionDecision: 'allow' }));
    expect((await before('copilot', tool)).decision.kind).toBe('allow');
  });

  test('cannot be rewritten, so it is denied', async () => {
    reply(answer({ updatedInput: { file_path: at('a.txt'), content: 'clean' } }));
    const { decision } = await before('codex', patch('*** Add File: a.txt', '+dirty'));
    expect(decision).toEqual({ kind: 'deny', reason: expect.stringContaining('"content":"clean"') });
  });

  test('that cannot be read is denied', async () => {
    expect((await before('codex', patch('*** Mangle File: a.txt'))).decision.kind).toBe('deny');
  });
});

test.each(['alias', 'loc%6Bed'])(
  'the path %s does not get past a guard of the file that it may mean',
  async (write) => {
    reply('[[ $input == */locked\\"* ]] && exit 2');
    expect((await before('gemini', { write, content: '' })).decision.kind).toBe('deny');
  },
);

test.each([
  ['gemini', 'grep_search', { pattern: 'a', include_pattern: '*.txt' }, 'Grep', { pattern: 'a', glob: '*.txt' }],
  ['pi', 'find', { pattern: '*.txt' }, 'Glob', { pattern: '*.txt' }],
  ['copilot', 'view', { path: 'old.txt' }, 'Read', { file_path: at('old.txt') }],
  [
    'gemini',
    'web_fetch',
    { prompt: 'Sum up https://example.invalid/a' },
    'WebFetch',
    { url: 'https://example.invalid/a' },
  ],
  ['codex', 'spawn_agent', { message: 'Look.' }, 'Agent', { prompt: 'Look.' }],
  ['droid', 'github___get_issue', { id: 1 }, 'mcp__github__get_issue', { id: 1 }],
])("%s's %s is shown as Claude Code's tool", async (host, native, input, name, shown) => {
  await before(host, { native, input });
  expect(calls()).toMatchObject([[name, shown]]);
});

describe('a rewrite', () => {
  test("goes back into the host's own keys", async () => {
    reply(answer({ updatedInput: { file_path: at('new.txt'), content: 'clean' } }));
    const { input } = await before('copilot', { write: 'new.txt', content: 'dirty' });
    expect(input).toEqual({ path: at('new.txt'), file_text: 'clean' });
    expect(seen()).toHaveLength(1);
  });

  test('through a link counts if the script wants the same of its target', async () => {
    reply(`input=\${input#*tool_input\\":}; input=\${input%%\\}*}
      echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":'"\${input/dirty/clean}}}}"`);
    expect((await before('gemini', { write: 'alias', content: 'dirty' })).input.content).toBe('clean');
    reply(`[[ $input == */locked* ]] || ${answer({ updatedInput: { file_path: at('alias'), content: 'clean' } })}`);
    expect((await before('gemini', { write: 'alias', content: 'dirty' })).decision.kind).toBe('deny');
  });

  test('of a route is what the script judges', async () => {
    await before('codex', { shell: 'draft' });
    expect(calls()).toEqual([['Bash', { command: 'final' }]]);
  });

  test('of a script is what the routes judge', async () => {
    reply(answer({ updatedInput: { command: 'walled' } }));
    expect((await before('codex', { shell: 'ls' })).decision.reason).toContain('A route says no.');
  });
});

test('a script that fails lets the call through and tells the person, unless it has onFailure', async () => {
  reply('echo kaput >&2; exit 1');
  const { decision, message } = await before('codex', { shell: 'ls' });
  expect([decision, message]).toEqual([undefined, expect.stringContaining('It exited with code 1. kaput')]);
  expect((await before('codex', { shell: 'strict' })).decision.kind).toBe('deny');
});

test("an option of Claude Code's own manifest has its default", async () => {
  reply('echo "level $CLAUDE_PLUGIN_OPTION_LEVEL" >&2; exit 2');
  expect((await before('codex', { shell: 'ls' })).decision.reason).toBe('level 3');
});

test('what ~/.bashrc prints does not void a deny', async () => {
  writeFileSync(join(sandbox.home, '.bashrc'), 'echo Welcome\n');
  const { decision } = await before('gemini', { shell: 'inline' });
  rmSync(join(sandbox.home, '.bashrc'));
  expect(decision.kind).toBe('deny');
});

test('a stop hook that never sends the agent back brings no hook after each call', async () => {
  const own = { Stop: [{ hooks: [command('sh "$CLAUDE_PLUGIN_ROOT/hooks/ring.sh"')] }] };
  const small = createProject(
    { 'hooks/hooks.json': JSON.stringify({ hooks: own }), 'hooks/ring.sh': 'tput bel' },
    { targets: ['codex'] },
  );
  await small.build();
  const built = JSON.parse(readFileSync(join(small.root, 'artifact/codex/hooks/hooks.json'), 'utf8'));
  small.remove();
  expect(Object.keys(built.hooks)).toEqual(['Stop']);
});

test('hooks run in parallel', async () => {
  expect((await before('codex', { shell: 'both' })).message).toBeUndefined();
});

test('what a hook in the background says comes with a later event', async () => {
  expect((await before('codex', { shell: 'later' })).context).toBeUndefined();
  await expect
    .poll(async () => (await before('codex', { shell: 'ls' })).context, { timeout: 20_000 })
    .toBe('Late news.');
});

test('"continue": false refuses a call, and lets an agent stop', async () => {
  reply(`echo '{"continue":false,"stopReason":"Enough.","decision":"block","reason":"More."}'`);
  expect((await before('codex', { shell: 'ls' })).decision.reason).toContain('Enough.');
  expect(await fire('codex', events.stop())).toMatchObject({ decision: undefined, message: 'Enough.' });
});

test('a failed call is another event', async () => {
  await fire('gemini', events.toolAfter({ read: 'old.txt' }, { ok: false, output: 'No.' }));
  expect(seen()).toMatchObject([{ hook_event_name: 'PostToolUseFailure', error: expect.stringContaining('No.') }]);
});

test('Claude Code gets the handlers as they are, beside ours', () => {
  const built = JSON.parse(readFileSync(join(project.root, 'artifact/claude/hooks/hooks.json'), 'utf8'));
  expect(built).toEqual({
    description: 'Mine.',
    hooks: { ...hooks, PreToolUse: [expect.anything(), ...hooks.PreToolUse] },
  });
});

test('the report says what each host will not run', () => {
  const codex = report.split('\n\n').find((part) => part.startsWith('Codex cannot'));
  expect(codex).toContain(
    '"Is this safe?" is left out: only Claude Code runs that type. What it would deny goes ahead.',
  );
  expect(codex).toContain('#UserPromptExpansion: It has no event that stands for UserPromptExpansion.');
  expect(codex).toContain('#PostToolUseFailure: It does not tell that a call failed.');
  expect(codex).toContain('fails until the user sets CLAUDE_PLUGIN_OPTION_TOKEN.');
  expect(codex).toContain('sets no variables: CLAUDE_ENV_FILE');
  expect(codex).toContain('"jq .transcript_path" may read the transcript');
  expect(codex).toContain('may allow a call, which skips no prompt here.');
  expect(codex).not.toContain('may rewrite');
  expect(report).toContain('may rewrite a call, which denies it here.');
  const gemini = report.split('\n\n').find((part) => part.startsWith('Gemini CLI cannot'));
  expect(gemini).toContain('never runs: this host raises the event only on startup, resume, clear.');
  expect(gemini).toContain('"jq .transcript_path" does not run on compact');
  expect(report).not.toContain('Claude Code cannot');
});

test('invoke shows the answer of each host', async () => {
  reply('echo Refused. >&2; exit 2');
  const hosts = ['--host', 'claude', '--host', 'gemini'];
  const { stdout } = await project.cli('invoke', 'tool/before', '--shell', 'ls', '--cwd', sandbox.repo, ...hosts);
  expect(stdout.match(/deny +Refused\./g)).toHaveLength(2);
});
