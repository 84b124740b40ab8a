import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { locate } from '../dist/import/locate.js';
import { importedProject } from '../dist/import/project.js';
import { writeFiles } from '../dist/write-files.js';
import { part, scripts, server, servers, shapes } from './fixtures/shop.ts';
import { importedPluginSuite } from './hosts/suites/imported-plugin.ts';
import { homeWith } from './hosts/suites/subject.ts';

const scratch = mkdtempSync(join(tmpdir(), 'ab-import-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function write(folder: string, files: Record<string, unknown>): string {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, folder, path)), { recursive: true });
    writeFileSync(join(scratch, folder, path), typeof contents === 'string' ? contents : JSON.stringify(contents));
  }
  return join(scratch, folder);
}

const cli = (...args: string[]) =>
  spawnSync(process.execPath, [resolve('bin/agent-bundle.js'), ...args], { cwd: scratch, encoding: 'utf8' });
const manifest = '.claude-plugin/plugin.json';
const committer = '-c user.name=T -c user.email=t@example.invalid';
const hook = (command: string, more = {}) => [{ hooks: [{ type: 'command', command, ...more }] }];

function plan(source: string, name?: string) {
  const { about, files, notes } = importedProject(locate(source, name, scratch, scratch), ['claude']);
  const json = (path: string) => JSON.parse(Buffer.from(files[path]).toString());
  return { about, files, notes, json, parts: Object.keys(files).filter((path) => path.startsWith('src/')) };
}

describe('an untidy plugin', () => {
  const kept = {
    ...shapes,
    ...scripts,
    'commands/_draft.md': part('description: Starts with a dash.'),
    'agents/team/lead.md': `\uFEFF${part('description: Leads.').replaceAll('\n', '\r\n')}`,
    'agents/broken.md': part('description: Use this: when\n<example>\nuser: "hi" x\n</example>\ntools: Read'),
    'skills/Odd_Name/SKILL.md': 'No frontmatter. Run `bun ${CLAUDE_SKILL_DIR}/scripts/go.ts`.',
    'skills/Odd_Name/scripts/go.ts': "import 'not-installed';\r\n",
    'skills/Odd_Name/node_modules/left/index.js': '',
    'skills/_shared/notes.md': 'No skill.',
    'output-styles/terse.md': part('description: Terse.'),
    'bin/shop': '#!/bin/sh\n',
    'runtime/helper.py': '',
    'server.js': server,
    'package.json': '{ "name": "its-own" }',
    '.env.example': 'KEY=',
    'defaults.env': 'COLOUR=red\n',
  };
  const original = join(scratch, 'shop');
  const artifact = join(scratch, 'made/artifact/claude');
  let report;

  beforeAll(() => {
    write('shop', {
      ...kept,
      [manifest]: { name: 'shop', license: 'MIT', keywords: ['a'], displayName: 'Shop' },
      '.mcp.json': { ...servers, rooted: { ...servers.rooted, timeout: 9000 } },
      '.env': 'TOKEN=abc\n',
      'skills/Odd_Name/.gitattributes': '* eol=crlf\n',
    });
    const before = readdirSync(original, { recursive: true });
    report = JSON.parse(cli('import', 'shop', 'made', '--no-install', '--json').stdout);
    expect(readdirSync(original, { recursive: true })).toEqual(before);
    expect(cli('build', '--root', 'made').stderr).toBe('');
  });

  test('Claude Code gets every file where it was, byte for byte', () => {
    for (const [path, text] of Object.entries(kept)) expect(readFileSync(join(artifact, path), 'utf8')).toBe(text);
    const json = (path: string) => JSON.parse(readFileSync(join(artifact, path), 'utf8'));
    expect(json(manifest)).toMatchObject({ version: '0.1.0', license: 'MIT', keywords: ['a'], displayName: 'Shop' });
    expect(json('.mcp.json').mcpServers).toEqual({ ...servers, rooted: { ...servers.rooted, timeout: 9000 } });
  });

  test('a clone that converts line ends builds the same artifact', () => {
    const git = (line: string) =>
      execFileSync('git', `${committer} ${line}`.split(' '), { cwd: scratch, stdio: 'pipe' });
    for (const line of ['init', 'add --all -- . :!vendor', 'commit -m one']) git(`-C made ${line}`);
    git('clone -c core.autocrlf=true made cloned');
    expect(cli('build', '--check', '--root', 'cloned').stderr).toBe('');
  });

  test('the report names what stays behind, and what other hosts lack', () => {
    expect(report.targets).toEqual(['claude', 'codex', 'gemini']);
    expect(report.notes.map(({ part }) => part)).toEqual(['.env', 'skills/Odd_Name/.gitattributes', 'version']);
    expect(report.leftOut).toEqual(
      expect.arrayContaining([
        { host: 'codex', part: 'native/claude/output-styles/', reason: 'Only Claude Code gets it.' },
        { host: 'gemini', part: 'files/', reason: 'It does not put bin/ on the PATH of its shell.' },
      ]),
    );
  });

  test.skipIf(process.platform === 'win32')('the real Claude Code offers its model the same as before', async () => {
    const home = await homeWith('claude');
    async function offered(folder: string) {
      const argv = ['claude', '--plugin-dir', folder, '--output-format=stream-json', '--verbose', '-p', '/shop:tidy'];
      const { stdout, opening } = await home.run(argv, { env: { SHOP_NAME: 'Ada' } });
      const { slash_commands, agents, mcp_servers } = JSON.parse(stdout.match(/^.*"subtype":"init".*/m)![0]);
      const lines = opening.replaceAll(folder, '<root>').match(/^- shop:.*|^Run `.*/gm)!;
      return [...slash_commands, ...agents, ...mcp_servers.map(({ name }) => name), ...lines].sort();
    }
    const [before, after] = await Promise.all([offered(original), offered(artifact)]).finally(home.close);
    expect(before).toEqual(expect.arrayContaining(['shop:db:reset', 'Run `<root>/scripts/report.sh` now.']));
    expect(after).toEqual(before);
  });
});

test("a manifest's paths add to the skills, and replace the commands and agents", () => {
  const { parts, notes } = plan(
    write('listed', {
      [manifest]: {
        name: 'claude-shop',
        version: '2.0.0',
        skills: ['./more/one', './skills/group'],
        agents: ['./more/a.md'],
        commands: { about: { content: 'Hello.', description: 'Greets.' } },
      },
      'skills/usual/SKILL.md': '',
      'skills/group/inner/SKILL.md': '',
      'more/one/SKILL.md': part('name: first'),
      'more/a.md': '',
      'agents/unlisted.md': '',
    }),
  );
  const skills = ['usual', 'first', 'inner'].map((name) => `src/skills/${name}/SKILL.md`);
  expect(parts).toEqual([...skills, 'src/commands/about.md', 'src/agents/a.md']);
  expect(notes.map(({ part }) => part)).toContain('agents/unlisted.md');
  expect(notes.find(({ part }) => part === 'name')!.reason).toContain('"claude-shop" is now "shop"');
});

test('a folder with nothing but a SKILL.md is a plugin', () => {
  const { parts, about } = plan(write('Lone Skill', { 'SKILL.md': part('name: solo'), 'more.md': '' }));
  expect(parts).toEqual(['src/skills/solo/SKILL.md', 'src/skills/solo/more.md']);
  expect(about).toMatchObject({ name: 'lone-skill', version: '0.1.0' });
});

test('hooks from every place become one file, with all their events and keys', () => {
  const [first, second, third] = [hook('echo 1 | cat', { shell: 'bash' }), hook('b', { async: true }), hook('c')];
  const { json, files } = plan(
    write('hooked', {
      [manifest]: { name: 'hooked', hooks: ['./hooks/hooks.json', './more.json', { UserPromptExpansion: third }] },
      'hooks/hooks.json': { hooks: { Stop: first } },
      'hooks/beside.py': '',
      'more.json': { hooks: { Stop: second } },
    }),
  );
  expect(json('hooks/hooks.json')).toEqual({ hooks: { Stop: [...first, ...second], UserPromptExpansion: third } });
  expect(Object.keys(files)).toContain('hooks/beside.py');
});

test("a renamed plugin's guards and texts follow its tools", () => {
  const guard = (plugin: string) => ({
    hooks: { PreToolUse: [{ matcher: `mcp__plugin_${plugin}_db__.*`, hooks: [] }] },
  });
  const { json, files, notes } = plan(
    write('claude-db', {
      'hooks/hooks.json': guard('claude-db'),
      'hooks/judge.py': 'mcp__plugin_claude-db_db__drop',
      'commands/go.md': 'Café: /claude-db:go, by claude-db:latest.',
    }),
  );
  expect(json('hooks/hooks.json')).toEqual(guard('db'));
  expect(String(files['src/commands/go.md'])).toBe('Café: /db:go, by claude-db:latest.');
  expect(notes.find(({ part }) => part === 'hooks/judge.py')!.reason).toContain('Change that to "db"');
});

describe('a marketplace', () => {
  const listing = (...plugins: object[]) => ({ '.claude-plugin/marketplace.json': { name: 'market', plugins } });

  test('defines a plugin that has no manifest, and its links stay within it', () => {
    const entry = {
      name: 'docs',
      source: './',
      strict: false,
      skills: ['./skills/pdf'],
      homepage: 'https://a.example',
    };
    const market = write('market', {
      ...listing(entry, { name: 'linked', source: './plugins/linked' }),
      'skills/pdf/SKILL.md': '',
      'skills/other/SKILL.md': '',
      'plugins/linked/commands/a.md': '',
    });
    symlinkSync(join(market, 'skills'), join(market, 'plugins/linked/skills'), 'junction');
    symlinkSync(write('private', { diary: '' }), join(market, 'plugins/linked/out'), 'junction');
    expect(plan(market, 'docs').parts).toEqual(['src/skills/pdf/SKILL.md']);
    expect(plan(market, 'docs').about.homepage).toBe('https://a.example');
    expect(plan('linked@market').parts).toHaveLength(3);
    expect(plan('linked@market').notes[0]).toMatchObject({ part: 'out', reason: expect.stringContaining('link out') });
    expect(() => plan(market)).toThrow('marketplace of 2 plugins');
    expect(() => plan(market, 'doc')).toThrow('lists no "doc"');
  });

  test('may name a folder of a git repository, at a tag', () => {
    const cwd = write('repository', { 'inner/commands/old.md': '' });
    const git = (line: string) => execFileSync('git', `${committer} ${line}`.split(' '), { cwd });
    for (const line of ['init -q', 'add .', 'commit -qm one', 'tag v1', 'mv inner later', 'commit -qm two']) git(line);
    const source = { source: 'git-subdir', url: pathToFileURL(cwd).href, path: 'inner', ref: 'v1' };
    expect(plan(write('remote', listing({ name: 'far', source }))).parts).toEqual(['src/commands/old.md']);
  });
});

test('a failed import leaves nothing, and never writes into the plugin', () => {
  write('clash', { 'commands/a.md': '', 'runtime/manifest.json': '{}' });
  expect(cli('import', 'clash', 'new/deep', '--no-install').stderr).toContain('Rename runtime/manifest.json');
  expect(cli('import', 'clash', 'clash/inside', '--no-install').stderr).toContain('inside the plugin');
  expect(['new', 'clash/inside'].filter((path) => existsSync(join(scratch, path)))).toEqual([]);
});

test.each([
  ['hooks/hooks.json', { Stop: hook('true') }],
  ['hooks/hooks.json', '{ "hooks": { , } }'],
  ['hooks/hooks.json', []],
  ['named.json', { Stop: hook('true') }],
])('%s, of which Claude Code runs no hook, is left out with a note: %j', (path, contents) => {
  const { files, notes } = plan(
    write(`unread-${path[0]}`, { [manifest]: { name: 'unread', hooks: `./${path}` }, [path]: contents }),
  );
  expect(Object.keys(files)).not.toContain('hooks/hooks.json');
  expect(notes[0]).toEqual({ part: path, reason: expect.stringContaining('Claude Code runs none of') });
});

test("a working folder's secrets stay behind, and no .gitignore hides what ships", () => {
  const { files, notes, about } = plan(
    write('working', {
      [manifest]: { name: 'working', version: '1.0.0', repository: { url: 'git+https://me:token@git.example/a' } },
      '.mcp.json': {
        open: { command: 'a', env: { API_KEY: 'abc123' } },
        closed: { type: 'http', url: 'https://a.example?token=${TOKEN}', headers: { token: '${TOKEN}' } },
      },
      '.claude/settings.local.json': {},
      '.gitignore': '*.local.json\r\n',
      'my.local.json': { password: 'abc123' },
      'server/.gitignore': 'dist/',
      'server/dist/a.js': '',
      'server/dist/b.js': '',
      'template/.gitignore': 'dist/',
    }),
  );
  const shipped = ['server/dist/a.js', 'server/dist/b.js', 'template/.gitignore'].map((path) => `files/${path}`);
  expect(Object.keys(files).filter((path) => path.startsWith('files/'))).toEqual(shipped);
  expect(about.repository).toEqual({ url: 'git+https://git.example/a' });
  expect(notes.map(({ part }) => part)).toEqual([
    '.claude/settings.local.json',
    'my.local.json',
    '.gitignore',
    'server/.gitignore',
    'server/dist',
    'mcpServers.open',
  ]);
});

test.skipIf(process.platform === 'win32').each([
  ['commonjs', 'if (require.main === module) console.log(require("./word.js"), process.argv[2])', 'module.exports ='],
  ['module', 'import word from "./word.js"; console.log(word, process.argv[2])', 'export default'],
])('a link to a Node program still finds its imports: %s', (type, program, exporting) => {
  const plugin = write(`linked-${type}`, {
    [manifest]: { name: 'linked' },
    'package.json': { type },
    'lib/main.js': `#!/usr/bin/env node\n${program}`,
    'lib/word.js': `${exporting} "found"`,
    'lib/other.py': '',
    'bin/README': '',
  });
  symlinkSync('../lib/main.js', join(plugin, 'bin/main'));
  symlinkSync('../lib/other.py', join(plugin, 'bin/other'));
  const { files, notes } = plan(plugin);
  writeFiles(`${plugin}-made`, files);
  expect(execFileSync(`${plugin}-made/files/bin/main`, ['it'], { encoding: 'utf8' })).toBe('found it\n');
  expect(notes[0]).toEqual({ part: 'bin/other', reason: expect.stringContaining('beside lib/other.py') });
});

test("a marketplace's name for a plugin leads nowhere but into the project", () => {
  const plugins = [{ name: '../../../out', source: './', commands: './' }];
  const { parts } = plan(write('upward', { '.claude-plugin/marketplace.json': { plugins }, 'SKILL.md': '' }));
  expect(parts).toEqual(['src/skills/---------out/SKILL.md']);
});

importedPluginSuite(['claude', 'codex', 'gemini']);
