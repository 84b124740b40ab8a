// What Claude Code loads builds in a project that was never imported, and nothing is dropped in silence.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject } from 'agent-bundle/test';
import { part, scripts, server, servers, shapes } from './fixtures/shop.ts';

const strays = ['.mcp.json', 'src/.lsp.json', 'src/hooks/hooks.json'];
const project = createProject(
  {
    ...Object.fromEntries(Object.entries(shapes).map(([path, text]) => [`src/${path}`, text])),
    ...Object.fromEntries([...strays, 'bin/tool', 'src/output-styles/terse.md'].map((path) => [path, '{}'])),
    ...scripts,
    'server.js': server,
    'src/skills/PDF/SKILL.md': part('description: Big.\nlicence: MIT', 'See ${CLAUDE_PLUGIN_ROOT}/skills/PDF/a.md.'),
    'src/skills/PDF/a.md': 'More.',
    'src/commands/fix-up.md': Buffer.from(`\uFEFF${part('description: Café.')}`, 'utf16le'),
    'src/agents/empty.md': Buffer.from(part('description: café', ''), 'latin1'),
    'src/commands/sql.md': 'A twin.',
    'src/commands/lost.md': 'Read ${CLAUDE_PLUGIN_ROOT}/gone.txt and ${CLAUDE_PLUGIN_ROOT}/agents/checker.md.',
    'src/agents/other.md': part('description: From Gemini.\ntools: [grep_search, mcp__plugin_shop_rooted__show]'),
  },
  {
    plugin: { name: 'shop', description: 'Sells.' },
    targets: ['claude', 'codex', 'gemini', 'copilot', 'cursor', 'droid', 'opencode', 'pi', 'qwen', 'portable'],
    mcpServers: {
      ...servers,
      keyed: { url: 'https://shop.example/mcp', headers: { 'X-Key': '${SHOP_KEY:-}' } },
      old: { type: 'sse', url: 'https://shop.example/sse' },
    },
  },
);
const built = (path: string) => join(project.root, 'artifact', path);
const text = (path: string) => readFileSync(built(path), 'utf8');
let report;

beforeAll(async () => {
  report = JSON.parse((await project.cli('build', '--json')).stdout);
  expect(report.diagnostics).toEqual([]);
});
afterAll(() => project.remove());

test.each([
  ['agents/checker.md', 'shop:shop-checker', 'shop-checker'],
  ['agents/colon.md', 'shop:colon', 'colon'],
  ['agents/open.md', 'shop:open', 'open'],
  ['agents/reader.md', 'shop:reader', 'reader'],
  ['commands/tidy.md', '/shop:tidy', '/tidy'],
  ['commands/fix_up.md', '/shop:fix_up', '/fix-up-2'],
  ['commands/db/reset.md', '/shop:db:reset', '/db-reset'],
  ['skills/versioned/SKILL.md', 'shop:versioned', 'versioned'],
  ['skills/lister/SKILL.md', 'shop:lister', 'lister'],
  ['skills/sql/SKILL.md', 'shop:sql', 'sql'],
  ['skills/wordy/SKILL.md', 'shop:wordy', 'wordy'],
])('%s is %s with the same body, and %s on Gemini CLI', (path, claude, gemini) => {
  expect(report.parts.find(({ source }) => source === `src/${path}`).as).toMatchObject({ claude, gemini });
  expect(text(`claude/${path}`)).toContain(shapes[path].replace(/^---[^]*?---\n/, ''));
});

test('a stricter host gets an adapted copy', () => {
  expect(text('claude/agents/colon.md')).toContain('Use it like this: ask for a review');
  expect(text('claude/agents/open.md')).not.toContain('tools');
  expect(text('claude/skills/versioned/SKILL.md')).toContain('version: 1.2.0');
  expect(text('portable/skills/sql/SKILL.md')).toContain('name: sql\n');
  expect(/^description: (.*)/m.exec(text('portable/skills/wordy/SKILL.md'))![1]).toHaveLength(1024);
  expect(text('gemini/commands/tidy.toml')).toContain('description = "Tidy up"');
  expect(text('gemini/commands/fix-up.toml')).toContain('Café.');
  expect(text('gemini/agents/empty.md')).toContain('café');
  expect(text('gemini/skills/pdf/SKILL.md')).toContain('${extensionPath}/skills/pdf/a.md');
  expect(text('codex/skills/lost/SKILL.md')).toContain('<this-folder>/../../source/agents/checker.md');
  expect(text('codex/source/agents/checker.md')).toContain('You check.');
});

test('tools are named as each host names them', () => {
  const tools = (path: string) => [...text(path).matchAll(/^ {2}- (.*)/gm)].map(([, name]) => name).join(' ');
  expect(tools('gemini/agents/reader.md')).toBe('read_file read_many_files grep_search glob run_shell_command');
  expect(tools('droid/droids/reader.md')).toBe('Read Grep Glob Execute');
  expect(tools('gemini/agents/other.md')).toBe('grep_search mcp_rooted_show');
  expect(text('claude/agents/other.md')).toContain('tools: Grep, mcp__plugin_shop_rooted__show');
  expect(text('qwen/skills/lister/SKILL.md')).toContain('allowed-tools: read_file run_shell_command(ls *)');
});

test('what the root names is shipped with the files beside it, and each host has its own word for the root', () => {
  if (process.platform !== 'win32') expect(String(execFileSync(built('pi/scripts/report.sh')))).toBe('all is well\n');
  expect(String(execFileSync(process.execPath, [built('claude/scripts/a.js')]))).toBe('a.js\n');
  expect(existsSync(built('codex/server.js'))).toBe(true);
  for (const target of report.targets.slice(1))
    expect(text(`${target}/skills/lister/SKILL.md`)).not.toContain('CLAUDE_PLUGIN_ROOT');
  expect(text('cursor/mcp.json')).toContain('${CURSOR_PLUGIN_ROOT}/server.js');
});

test('a header with a variable is kept for Claude Code, and put as Codex takes it', () => {
  const keyed = (host: string) => JSON.parse(text(`${host}/.mcp.json`)).mcpServers.keyed;
  expect(keyed('claude').headers).toEqual({ 'X-Key': '${SHOP_KEY:-}' });
  expect(keyed('codex').env_http_headers).toEqual({ 'X-Key': 'SHOP_KEY' });
});

test('the report names what a host cannot take, and what looks like a mistake', () => {
  expect(report.leftOut).toEqual(
    expect.arrayContaining([
      { host: 'codex', part: 'mcpServers.old', reason: 'It does not speak the transport "sse".' },
      { host: 'gemini', part: 'src/skills/wordy/SKILL.md', reason: 'Its description is cut to 1,024 characters.' },
      { host: 'droid', part: 'src/commands/tidy.md', reason: 'The model gets ${CLAUDE_PLUGIN_ROOT} as written.' },
    ]),
  );
  const warned = (code: string) => report.warnings.flatMap((each) => (each.code === code ? each.file : [])).sort();
  expect(warned('AB1311')).toEqual([...strays, 'bin', 'src/output-styles', 'src/commands/lost.md'].sort());
  expect(warned('AB1310')).toEqual([
    'src/agents/colon.md',
    'src/agents/empty.md',
    'src/commands/fix_up.md',
    'src/commands/sql.md',
    'src/skills/PDF/SKILL.md',
  ]);
});
