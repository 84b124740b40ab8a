import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { createHostHome, createProject, createSandbox, events, runHost } from 'agent-bundle/test';

const route = (config, element) => `import { Agent } from '@agent-bundle/runtime';
  export const config = ${JSON.stringify(config)};
  export default ({ event }) => ${element};`;

const project = createProject(
  {
    'src/events/tool/before/allow-docs.tsx': route({ paths: ['docs'] }, '<Agent.Allow />'),
    'src/events/tool/before/allow-notes.tsx': route(
      { tools: ['read'] },
      "event.tool.files.some(({ path }) => path.includes('/notes')) ? <Agent.Allow /> : null",
    ),
    'src/events/tool/after.tsx': route(
      { tools: ['edit', 'shell'] },
      "<Agent.Context>{event.tool.kind === 'edit' ? event.tool.files[0].path : event.tool.command.trim()}</Agent.Context>",
    ),
    'src/events/tool/before/ask.tsx': route({ commands: ['echo unsure'] }, '<Agent.Ask>Sure?</Agent.Ask>'),
    'src/events/tool/before/commands.tsx': route(
      { tools: ['shell'] },
      "event.tool.command.startsWith('cat ') ? <Agent.Deny>No cat in {event.cwd}.</Agent.Deny> : null",
    ),
    'src/events/tool/before/paths.tsx': route(
      { paths: ['.env', 'worktrees'] },
      '<Agent.Deny>Not that file.</Agent.Deny>',
    ),
    'src/events/tool/before/rewrite.tsx': route(
      { commands: ['echo ship'], rewrites: true },
      "event.tool.name !== 'Bash' ? <Agent.Rewrite command='sh -c cat x' input={{ dir_path: 'docs' }} /> : <Agent.Rewrite command='echo safe' />",
    ),
    'src/events/native/claude/PreSkillShellCommand.tsx': route(
      {},
      '<Agent.Message>saw {event.native.tool_input.command}</Agent.Message>',
    ),
  },
  { targets: ['claude', 'codex', 'gemini'] },
);
const sandbox = createSandbox();

function write(root, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
}

beforeAll(async () => {
  await project.build();
  write(sandbox.repo, { '.env': 'KEY=hunter2\n', 'docs/a.md': '', 'notes/a.md': '', 'private/b.md': '' });
  symlinkSync('../private/b.md', join(sandbox.repo, 'docs/link.md'));
});
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

const decisionOn = async (host, native, input) =>
  (await sandbox.plugin(host, project.root).fire(events.toolBefore({ native, input }))).decision;

describe('in the real Claude Code', () => {
  const skill = (name, body) => ({ [`.claude/skills/${name}/SKILL.md`]: `---\ndescription: A skill.\n---\n${body}\n` });
  const use = (name, args) => ({ native: 'Skill', input: { skill: name, args } });
  let home, cwd, run;

  beforeAll(async () => {
    home = await createHostHome({ hosts: ['claude'] });
    cwd = join(home.path, 'repo');
    write(cwd, {
      '.env': 'KEY=hunter2\n',
      'work.sh': 'mkdir below && echo work >below/unsaved\n',
      'worktrees/flow.js': "export const meta = { name: 'flow', description: 'A flow.', phases: [] };\n",
      ...skill('show', '!`cat $ARGUMENTS`'),
      ...skill('say', 'Said: !`echo $ARGUMENTS`'),
      ...skill('attach', 'Look at @.env, please.'),
    });
    await home.run(['sh', '-c', 'git init && git commit --allow-empty -m start'], { cwd });
    const steps = [
      use('show', '.env'),
      use('say', 'unsure'),
      use('say', 'ship'),
      use('say', 'hello'),
      use('attach'),
      { native: 'Grep', input: { pattern: 'KEY', output_mode: 'content', path: '.env ' } },
      { native: 'Grep', input: { pattern: 'KEY', output_mode: 'content', glob: '.e*' } },
      { native: 'Workflow', input: { scriptPath: 'worktrees/flow.js' } },
      { native: 'EnterWorktree', input: { name: 'w' } },
      // Through a script, since the route would deny a command that names a file there.
      { shell: 'sh ../../../work.sh && cd below' },
      { native: 'ExitWorktree', input: { action: 'remove', discard_changes: true } },
    ];
    run = await runHost('claude', { home, cwd, steps, plugin: join(project.root, 'artifact/claude') });
  });
  afterAll(() => home.close());

  test("a skill's inline command is judged as any other", () => {
    expect(run.steps[0].received).toContain('No cat');
    expect(run.steps[1].received).toContain('blocked by hook: Sure?');
    expect(run.steps[2].received).toContain('Run this instead: echo safe');
    expect(run.steps[3].received).toContain('Said: hello');
  });

  test("a route on the host's own event still runs", () => {
    expect(run.shown).toContain('saw echo hello');
  });

  test('a secret is reached by no mention, search or script', () => {
    for (const { result } of run.steps.slice(4, 8)) expect(result).toContain('Not that file.');
    expect(run.received).not.toContain('hunter2');
  });

  test('removing a worktree is an edit', () => {
    expect(run.steps[10].result).toContain('Not that file.');
    expect(readFileSync(join(cwd, '.claude/worktrees/w/below/unsaved'), 'utf8')).toBe('work\n');
  });
});

test("in plan mode, the real Gemini CLI's write to its plans folder is among the files", async () => {
  const home = await createHostHome({ hosts: ['gemini'] });
  try {
    const cwd = join(home.path, 'repo');
    const settings = { general: { plan: { directory: 'worktrees' } } };
    write(cwd, { '.gemini/settings.json': JSON.stringify(settings), 'worktrees/old.md': '' });
    await home.install('gemini', join(project.root, 'artifact/gemini'));
    const steps = [{ write: 'plan.md', content: 'x' }];
    const run = await home.run(['gemini', '--approval-mode=plan', '--prompt=Plan.'], { cwd, steps });
    expect(run.steps[0].result).toContain('Not that file.');
    expect(existsSync(join(cwd, 'worktrees/plan.md'))).toBe(false);
  } finally {
    await home.close();
  }
});

test.each([
  ['Artifact', { action: 'upload_asset', file_paths: ['a.png', '.env'] }],
  ['Artifact', { action: 'read_asset', out_dir: 'worktrees' }],
  ['Projects', { method: 'project_write', local_path: '.env' }],
])('%s with %j reaches a guard on paths', async (name, input) => {
  expect(await decisionOn('claude', name, input)).toMatchObject({ kind: 'deny' });
});

test('a guard on paths passes over a tool that touches other files, or none', async () => {
  expect(await decisionOn('claude', 'Artifact', { file_path: 'a.html' })).toBeUndefined();
  expect(await decisionOn('claude', 'ExitWorktree', { action: 'keep' })).toBeUndefined();
});

test('a route on edits gets a removed worktree as an edit of that folder', async () => {
  const event = events.toolAfter({ native: 'ExitWorktree', input: { action: 'remove' } });
  const native = { tool_response: { worktreePath: '/trees/w' } };
  expect((await sandbox.plugin('claude', project.root).fire({ ...event, native })).context).toBe('/trees/w');
});

test('a patch that cannot be read is denied', async () => {
  const { kind, reason } = await decisionOn(
    'codex',
    'apply_patch',
    '*** Begin Patch\n*** Copy File: .env\n*** End Patch',
  );
  expect([kind, reason]).toEqual(['deny', expect.stringContaining('"*** Copy File: .env" is no known header')]);
});

test('after a rewrite, a guard sees the command that Gemini CLI will run, and where', async () => {
  const { reason } = await decisionOn('gemini', 'run_shell_command', { command: 'echo ship' });
  expect(reason).toBe(`No cat in ${join(sandbox.repo, 'docs')}.`);
});

test.each([
  ['allow', 'Read', { file_path: 'docs/a.md' }],
  ['allow', 'Read', { file_path: 'notes/a.md' }],
  ['allow', 'Grep', { path: 'docs', glob: 'a.*' }],
  [undefined, 'Read', { file_path: 'docs/link.md' }],
  [undefined, 'Write', { file_path: 'private/%2e%2e/%64ocs/a.md' }],
  [undefined, 'Read', { file_path: 'private/%2e%2e/%6eotes/a.md' }],
  [undefined, 'Grep', { glob: '*.md' }],
  [undefined, 'Artifact', { file_path: 'docs/a.md' }],
  [undefined, 'Artifact', { file_path: 'notes/a.md' }],
])('an Allow for one folder gives %s to %s with %j', async (kind, name, input) => {
  expect((await decisionOn('claude', name, input))?.kind).toBe(kind);
});

describe.each([
  ['claude', (input) => ({ native: 'Grep', input: { output_mode: 'content', ...input } }), 'glob'],
  ['gemini', (input) => ({ native: 'grep_search', input }), 'include_pattern'],
])('a search in the real %s', (host, search, globKey) => {
  test('is stopped if it would show a guarded file, however deep, and not otherwise', async () => {
    const home = await createHostHome({ hosts: [host] });
    onTestFinished(() => home.close());
    const cwd = join(home.path, 'repo');
    write(cwd, {
      '.gitignore': '/.env\nnode_modules\n',
      '.env': 'IGNORED=hunter2\n',
      'app/.env': 'OPEN=hunter2\n',
      'marked/.env': '\uFEFFMARKED=hunter2\n',
      'back/.gitignore': '.env\n',
      'back/.ignore': '!.env\n',
      'back/.env': 'BACK=hunter2\n',
      'app/main.ts': 'IGNORED, OPEN and PLAIN\n',
      'node_modules/x/.env': 'IGNORED=hunter2\n',
      'big/z/deep/.env': 'DEEP=hunter2\n',
    });
    for (let index = 0; index < 2100; index++) mkdirSync(join(cwd, `big/d${index}`));
    await home.run(['git', 'init'], { cwd });
    const stopped = [
      { pattern: 'OPEN' },
      { pattern: '^MARKED' },
      { pattern: 'BACK' },
      { pattern: 'O\\w+=' },
      { pattern: '[[:upper:]]{4}=' },
      { pattern: 'OPEN', [globKey]: '!*.md' },
      { pattern: 'DEEP', [globKey]: '**/deep/.env' },
    ];
    const passed = [
      { pattern: 'PLAIN' },
      { pattern: '[pP]LA{1,2}IN' },
      ...(host === 'claude' ? [{ pattern: 'OPEN', glob: '!.env' }] : []),
      { pattern: 'IGNORED' },
      { pattern: 'OPEN', [globKey]: '*.ts' },
    ];
    const plugin = join(project.root, 'artifact', host);
    const { steps, received } = await runHost(host, { home, cwd, plugin, steps: [...stopped, ...passed].map(search) });
    expect(steps.map(({ result }) => /Not that file|and PLAIN/.exec(result)?.[0])).toEqual([
      ...stopped.map(() => 'Not that file'),
      ...passed.map(() => 'and PLAIN'),
    ]);
    expect(received).not.toContain('hunter2');
  });
});

test.each(['/proc/self/cwd/docs/a.md', '/proc/thread-self/cwd', '/dev/fd/../cwd/docs', '/dev/fd/3/a.md'])(
  '%s is refused, since it means another file to the host',
  async (file_path) => {
    expect((await decisionOn('claude', 'Read', { file_path })).reason).toContain('Write it plainly');
  },
);

test('Claude Code is not taken for Droid by a variable that it inherited', async () => {
  const env = { DROID_PROJECT_DIR: sandbox.repo };
  const answer = await sandbox.plugin('claude', project.root).fire(events.toolBefore({ shell: 'ls' }), { env });
  expect(answer).toMatchObject({ ran: true, decision: undefined });
});
