import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { hosts } from '@agent-bundle/hosts';
import { afterAll, expect, onTestFinished, test } from '@rstest/core';
import { createHostHome, createProject } from 'agent-bundle/test';

const projects = [];
afterAll(() => projects.forEach((project) => project.remove()));

function create(files, config) {
  projects.push(createProject(files, config));
  return projects.at(-1);
}

function snapshot(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length), readFileSync(path, 'latin1')]));
}

const nothing = 'export default () => null;';
const withConfig = (config) => `export const config = ${config}; ${nothing}`;
const tool = withConfig(`{ description: 'A tool.' }`);

test('one run reports every mistake, each with its code, file, cause and fix', async () => {
  const mistakes = {
    'src/events/tool/befor.tsx': [nothing, 'AB1003', 'Did you mean "tool/before"?'],
    'src/events/tool/afer/format.tsx': [nothing, 'AB1003', 'Did you mean "tool/after"?'],
    'src/events/stop/other.mjs': [nothing, 'AB1004', 'cannot be a .mjs file'],
    'src/mcp/notes/tool/add.tsx': [tool, 'AB1004', 'Did you mean "tools"?'],
    'src/events/stop/upper.TSX': [nothing, 'AB1004', 'cannot be a .TSX file'],
    'src/events/stop/cased.tsx': [
      `export const Config = { timeout: 5 }; ${nothing}`,
      'AB1006',
      'Did you mean "config"?',
    ],
    'src/events/stop/typo.md': ['---\nconfg: { timeout: 5 }\n---\n', 'AB1070', 'confg'],
    'src/mcp/notes/tools/unchecked.tsx': [
      `import { z } from 'zod'; export const input_schema = z.object({}); ${tool}`,
      'AB1012',
      'Did you mean "inputSchema"?',
    ],
    'src/events/stop/named.tsx': ['export const Stop = () => null;', 'AB1005', 'no default export'],
    'src/events/stop/timeout.tsx': [withConfig(`{ timeout: '5' }`), 'AB1006', 'config.timeout is "5"'],
    'src/events/stop/blocks.tsx': [withConfig(`{ onError: 'block' }`), 'AB1006', 'stop cannot be blocked'],
    'src/events/tool/before/key.tsx': [withConfig(`{ tool: ['shell'] }`), 'AB1006', 'Did you mean "tools"?'],
    'src/events/tool/before/kind.tsx': [withConfig(`{ tools: ['shel'] }`), 'AB1006', 'Did you mean "shell"?'],
    'src/events/tool/before/native.tsx': [
      withConfig(`{ tools: ['Bash', 'Edit', 'Write'] }`),
      'AB1006',
      '"Edit", which names no tool of Codex',
    ],
    'src/events/tool/before/mcp.tsx': [withConfig(`{ tools: ['mcp_git_push'] }`), 'AB1006', 'Select the kind "mcp"'],
    'src/mcp/notes/tools/mute.tsx': [nothing, 'AB1006', 'config.description is missing'],
    'src/providers/gitRoot.ts': [nothing, 'AB1007', 'git-root.ts is also the provider "gitRoot"'],
    'src/mcp/notes/tools/a_b.tsx': [tool, 'AB1007', 'Codex calls both'],
    'src/providers/egg.ts': [`export default ({ provider }) => provider('hen');`, 'AB1008', 'egg -> hen -> egg'],
    'src/events/stop/needs.tsx': [withConfig(`{ providers: ['gitRot'] }`), 'AB1009', 'Did you mean "gitRoot"?'],
    'src/mcp/notes/tools/a b.tsx': [tool, 'AB1010', 'Hosts reject "a b"'],
    'src/events/notification.tsx': [
      `export const config = { targets: ['codex'] };` + nothing,
      'AB1011',
      "targets: ['claude']",
    ],
    'src/mcp/notes/tools/schema.tsx': [
      `import { z } from 'zod'; export const inputSchema = z.string(); ${tool}`,
      'AB1012',
      'not an object',
    ],
    'src/events/stop/syntax.tsx': ['\n\nexport default () => <a></b>;', 'AB1013', 'syntax.tsx:3'],
    'src/events/stop/import.tsx': [`\nimport './missing'; ${nothing}`, 'AB1013', 'import.tsx:2'],
    'src/events/stop/throws.tsx': [`${nothing}\nthrow new Error('at import');`, 'AB1014', 'throws.tsx:2\n  at import'],
    'src/events/stop/exits.tsx': [`${nothing} process.exit(0);`, 'AB1014', 'ended the process'],
  };
  const project = create(
    {
      ...Object.fromEntries(Object.entries(mistakes).map(([file, [source]]) => [file, source])),
      'src/providers/git-root.ts': `// Not a cycle: provider('gitRoot')\n${nothing}`,
      'src/providers/hen.ts': `export default (context) => context.provider("egg");`,
      'src/mcp/notes/tools/a-b.tsx': tool,
      'src/events/tool/before/both.tsx': withConfig(`{ tools: ['Edit', 'apply_patch', 'WebFetch', 'mcp__git__push'] }`),
      'src/events/tool/before/one.tsx': withConfig(`{ tools: ['Edit'], targets: ['claude'] }`),
      'src/events/_draft.tsx': 'not code at all',
      'src/events/stop/named.test.tsx': 'not code at all',
    },
    { plugin: { name: 'My Plugin', description: 'x' }, notice: true },
  );
  const { code, stderr } = await project.cli('validate');
  const reports = stderr.split(/^(?=error AB)/m);
  for (const [file, [, errorCode, words]] of Object.entries(mistakes)) {
    expect(
      reports.find((report) => report.startsWith(`error ${errorCode}  ${file}`)),
      file,
    ).toContain(words);
  }
  expect(stderr).toMatch(/AB1010 {2}agent-bundle.config.ts\n.*"My Plugin".*\n.*"my-plugin"/);
  expect(stderr).toMatch(/AB1002 {2}agent-bundle.config.ts:\d+\n.*"notice".*\n.*"notices"/);
  expect(reports).toHaveLength(Object.keys(mistakes).length + 2);
  expect(code).toBe(1);
});

const shared = 'src/shared.ts';
test.each([
  ['a module that throws', shared, 'export const x = 1;\nmisspelt();', `AB1014  ${shared}:2`],
  [
    'a name declared twice',
    shared,
    'export const x = 1;\ntype T = 1;\nconst y = 1;\nconst y = 2;',
    `AB1013  ${shared}:4`,
  ],
  ['an export of nothing', shared, 'export const x = 1;\nexport { w };', `AB1013  ${shared}:2`],
  ['an exit', shared, 'export const x = 1;\nprocess.exit(1);', `AB1014  ${shared}:2`],
  ['a renamed export', shared, 'export const y = 1;', 'AB1013  src/events/session/end.ts:1'],
  ['broken JSON', 'tsconfig.json', '{\n"a" 1}', 'AB1013  tsconfig.json:2'],
  ['a broken config', 'agent-bundle.config.ts', '\nexport default { a b };', 'AB1001  agent-bundle.config.ts:2'],
])('%s is one diagnostic, with its line', async (_name, file, source, place) => {
  const route = (up) => `import { x } from '${up}/shared.ts';\nx.toFixed();\n${nothing}`;
  const files = { 'src/events/stop.ts': route('..'), 'src/events/session/end.ts': route('../..') };
  const { stderr } = await create({ ...files, [shared]: 'export const x = 1;', [file]: source }).cli('validate');
  expect(stderr.match(/^error .*/gm)).toEqual([`error ${place}`]);
});

test('a route in a folder that the build does not read is an error, unless something imports it', async () => {
  const { code, stderr } = await create({
    'src/hooks/stop.tsx': nothing,
    'src/hooks/shared.tsx': nothing,
    'src/events/stop.tsx': `export { default } from '../hooks/shared.tsx';`,
    'src/hooks/count.ts': nothing,
    'src/skills/count/SKILL.md': '---\nname: count\ndescription: Counts.\n---\nCount.',
    'src/skills/count/scripts/run.ts': `import count from '../../../hooks/count.ts'; count();`,
  }).cli('validate');
  expect([code, stderr.match(/^error .*/gm)]).toEqual([1, ['error AB1004  src/hooks/stop.tsx']]);
  expect(stderr).toContain('Move it under src/events.');
});

test.each([
  [{ 'agent-bundle.config.ts': 'export default {' }, 'AB1001  agent-bundle.config.ts'],
  [
    { 'agent-bundle.config.ts': `export default { plugin: { name: 'a', description: 'b' }, targets: ['cloude'] }` },
    'Did you mean "claude"?',
  ],
  [{ 'package.json': '{' }, 'AB1001  package.json'],
  [{ 'tsconfig.json': '{', 'src/events/stop.ts': nothing }, 'tsconfig.json'],
  [{ 'package.json': '{}' }, '"version" is missing'],
])('a bad project file is named: %j', async (files, words) => {
  expect(await create(files).cli('build')).toMatchObject({ code: 1, stderr: expect.stringContaining(words) });
});

test('the build prints what each host gets, and gives each hook a matcher, a timeout in seconds and a failure policy', async () => {
  const project = create({
    'src/events/tool/before.jsx': withConfig(`{ tools: ['edit'], timeout: 5 }`),
    'src/events/tool/after.js': nothing,
    'src/mcp/notes/tools/add.ts': tool,
  });
  const { stdout } = await project.cli('build');
  expect(stdout).toMatch(/src\/events\/tool\/after.js +PostToolUse +PostToolUse\n +PostToolUseFailure\n/);
  expect(stdout).toMatch(/add.ts +mcp__plugin_scratch_notes__add +mcp__notes__add\n/);
  for (const [host, edit] of [
    ['claude', 'Write'],
    ['codex', 'apply_patch'],
  ]) {
    const { hooks } = JSON.parse(readFileSync(join(project.root, 'artifact', host, 'hooks/hooks.json'), 'utf8'));
    const [
      {
        matcher,
        hooks: [guard],
      },
    ] = hooks.PreToolUse;
    expect([edit, 'Bash'].map((name) => new RegExp(matcher).test(name))).toEqual([true, false]);
    expect(guard).toMatchObject({ timeout: 25, onFailure: 'block' });
    expect(hooks.PostToolUse[0].hooks[0].onFailure).toBeUndefined();
  }
});

test("hosts wait for a tool longer than the tool's own timeout, each in its unit", async () => {
  const files = { 'src/mcp/notes/tools/slow.ts': withConfig(`{ description: 'A tool.', timeout: 900 }`) };
  const project = create(files, { targets: ['codex', 'gemini'] });
  await project.build();
  const entry = (file) => JSON.parse(readFileSync(join(project.root, 'artifact', file), 'utf8')).mcpServers.notes;
  expect(entry('codex/.mcp.json').tool_timeout_sec).toBe(920);
  expect(entry('gemini/gemini-extension.json').timeout).toBe(920_000);
});

test('the same source gives the same bytes in another folder, with a BOM and CRLF too, and names no path', async () => {
  const files = {
    'src/events/stop.tsx': `import { Agent } from '@agent-bundle/runtime';\nexport default () => <Agent.Continue>\n  é {import.meta.url}\n</Agent.Continue>;\n`,
    'tsconfig.json': '{\n// A comment\n}',
    'package.json': '{\n"version": "1.0.0"\n}',
  };
  const saved = Object.entries(files).map(([file, text]) => [file, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
  const twins = [create(files), create(Object.fromEntries(saved))];
  await Promise.all(twins.map((project) => project.build()));
  const [first, second] = twins.map(({ root }) => snapshot(join(root, 'artifact')));
  expect(second).toEqual(first);
  for (const path of [twins[0].root, resolve('..')]) expect(Object.values(first).join().includes(path)).toBe(false);
});

test('a failed build leaves the last artifact whole, and no build touches what it did not make', async () => {
  const project = create({ 'src/events/stop.tsx': nothing, 'src/mcp/notes/tools/add.ts': tool });
  const artifact = join(project.root, 'artifact');
  await project.build();
  project.write({ 'artifact/codex/mine/notes.txt': 'mine', 'artifact/other/notes.txt': 'mine' });
  const good = snapshot(artifact);

  project.write({ 'src/events/stop.tsx': 'export default (' });
  expect((await project.cli('build')).code).toBe(1);
  expect(snapshot(artifact)).toEqual(good);

  const config = `export default { plugin: { name: 'scratch', description: 'x' }, targets: ['claude'] }`;
  project.write({
    'src/events/stop.tsx': nothing,
    'src/mcp/notes/tools/add.ts': null,
    'agent-bundle.config.ts': config,
  });
  await project.build();
  expect(
    Object.keys(snapshot(artifact))
      .filter((path) => !path.startsWith('/claude/'))
      .sort(),
  ).toEqual(['/codex/mine/notes.txt', '/other/notes.txt']);
  expect(existsSync(join(artifact, 'claude/.mcp.json'))).toBe(false);
});

test('a build mends a merge conflict in its list of files', async () => {
  const project = create({ 'src/events/stop.tsx': nothing });
  await project.build();
  const folder = join(project.root, 'artifact/codex');
  const good = snapshot(folder);
  const conflict = '[\n<<<<<<< HEAD\n  "ours.txt",\n=======\n  "theirs.txt",\n>>>>>>> other';
  project.write({
    'artifact/codex/.generated.json': good['/.generated.json'].replace('[', conflict),
    'artifact/codex/theirs.txt': 'generated',
  });
  await project.build();
  expect(snapshot(folder)).toEqual(good);
});

test("a target's folder that the build did not make is refused", async () => {
  const project = create({ 'src/events/stop.tsx': nothing, 'artifact/codex/hooks/hooks.json': 'mine' });
  expect((await project.cli('build')).stderr).toContain('AB1015  artifact/codex');
  expect(snapshot(join(project.root, 'artifact'))).toEqual({ '/codex/hooks/hooks.json': 'mine' });
});

test('generated types give providers and tools their types with no casts', async () => {
  const project = create({
    'tsconfig.json': JSON.stringify({
      extends: resolve('tsconfig.plugin.json'),
      compilerOptions: { typeRoots: [resolve('../../node_modules/@types')] },
    }),
    'src/providers/git-worktree.ts': `export default async () => ({ branch: 'main' });`,
    'src/providers/title.ts': `import type { ProviderContext } from '@agent-bundle/runtime';
      export default async ({ provider }: ProviderContext) => (await provider('gitWorktree')).branch.length;`,
    'src/events/tool/before.tsx': `import { Agent, type EventProps, useAgent } from '@agent-bundle/runtime';
      export const config = { tools: ['shell'], providers: ['title'] } as const;
      export default function Guard({ event }: EventProps<'tool/before', typeof config>) {
        const length: number = useAgent().providers.title;
        // @ts-expect-error A branch is a string.
        const branch: number = useAgent().providers.gitWorktree.branch;
        return <Agent.Deny>{event.tool.command.slice(length, branch)}</Agent.Deny>;
      }`,
  });
  expect((await project.cli('validate')).code).toBe(0);
  expect(existsSync(join(project.root, 'artifact'))).toBe(false);
  const { stdout, status } = spawnSync(resolve('../../node_modules/.bin/tsc'), { cwd: project.root, encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test('a build for Claude Code refuses the plugin names that its own validator calls reserved', async () => {
  const home = await createHostHome({ hosts: ['claude'] });
  onTestFinished(() => home.close());
  mkdirSync(join(home.path, 'plugin/.claude-plugin'), { recursive: true });
  const names = 'claude-x anthropics-x cc-plugin-x anthropic claudecode unofficial-claude x-claude-officially';
  for (const name of `${names} claudex cc-plugin my-claude official-x-claude`.split(' ')) {
    writeFileSync(join(home.path, 'plugin/.claude-plugin/plugin.json'), JSON.stringify({ name }));
    const { stdout, stderr } = await home.run(['claude', 'plugin', 'validate', 'plugin']);
    expect(hosts.claude.plugin.reserved.includes(name), name).toBe((stdout + stderr).includes('is reserved'));
  }

  const plugin = { name: 'claude-notes', description: 'x' };
  const [forClaude, forCodex] = ['claude', 'codex'].map((host) => createProject({}, { plugin, targets: [host] }));
  onTestFinished(() => [forClaude, forCodex].forEach(({ remove }) => remove()));
  expect((await forClaude.cli('validate')).stderr).toMatch(/AB1010.*\n.*Claude Code reserves .*\n.*"notes"/);
  expect((await forCodex.cli('validate')).stderr).not.toContain('AB1010');
});
