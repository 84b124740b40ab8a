// An author's day on Windows. npm has no network there, so Linux installs the Windows builds of the dependencies.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createWindows, folders } from '../windows.ts';

const project = String.raw`C:\work\my plügin`;
const cliFile = 'node_modules/agent-bundle/bin/agent-bundle.js';
const targets = ['claude', 'gemini', 'opencode', 'pi', 'qwen'];
const onLinux = mkdtempSync(join(tmpdir(), 'ab-linux-'));
// Its `rmSync` and `cpSync` fail on a path beyond ASCII, such as the project's.
const olderNode = String.raw`R:\tools\wine\pinned\node_modules\node-24-11-win-x64\bin`;
const path = [olderNode, folders.powerShell, folders.system, 'C:\\bin'];
let windows;

const added = {
  'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
import { z } from 'zod';
export default defineState({
  id: 'count', version: 1, lifetime: 'workspace-durable',
  schema: z.object({ prompts: z.number() }), initial: { prompts: 0 },
  events: { asked: z.object({}) }, reduce: (draft) => void draft.prompts++,
});\n`,
  'src/events/prompt/submit.tsx': `import { agent } from '@agent-bundle/runtime';
export default async () => void (await (await agent()).state.dispatch('asked', {}));\n`,
  'src/events/session/start.md': '<Agent.Context>\n<Parts.Greeting />\n</Agent.Context>\n',
  'src/components/Parts/Greeting.md': 'Grüß\ndich\n',
  'src/skills/count/SKILL.md': '---\nname: count\ndescription: Counts.\n---\nRun scripts/count.ts.\n',
  'src/skills/count/scripts/count.ts': 'console.log(String.raw`one\ntwo`);\n',
  'src/skills/count/données/words.json': '[\n]\n',
  'src/events/compact/before.ts': `import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beside } from 'reader';
import raw from '../../text/raw.txt?raw';
export default async ({ event }) => {
  const own = readFileSync(new URL('../../text/own.txt', import.meta.url), 'utf8');
  const { word } = await import(join(event.cwd, 'rules.mjs'));
  throw new Error([await beside(), raw.length, own, word].join());
};\n`,
  'src/text/raw.txt': 'one\ntwo',
  'src/text/own.txt': 'own',
  'rules.mjs': "export const word = 'rules';",
  'src/node_modules/reader/package.json': '{ "type": "module", "exports": "./lib/index.js" }',
  'src/node_modules/reader/lib/index.js': `export const beside = async () => (await import('node:fs')).readFileSync(import.meta.dirname + '/a.txt');`,
  'src/node_modules/reader/lib/a.txt': 'beside',
  'rstest.config.ts': "export { default } from 'agent-bundle/rstest';\n",
  'tests/routes.test.ts': `import { expect, test } from '@rstest/core';
import { events, loadPlugin } from 'agent-bundle/test';
test('level 1', async () => {
  const plugin = await loadPlugin();
  expect((await plugin.fire(events.toolBefore({ shell: 'git push --force' }))).decision?.kind).toBe('deny');
  expect((await plugin.fire({ name: 'session/start' })).context).toContain('Grüß');
});\n`,
};

function install(cwd, ...flags) {
  execFileSync('npm', ['install', '--ignore-scripts', '--prefer-offline', '--no-audit', ...flags], { cwd });
}

/** Resolves to what the program printed, and fails unless it succeeds. */
async function node(args, cwd = project) {
  const { code, stdout, stderr } = await windows.run([`${olderNode}\\node.exe`, ...args], { cwd, path });
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

const cli = async (...args) => JSON.parse(await node([cliFile, ...args, '--json']));

function hashesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const hashOf = (file) => createHash('sha256').update(readFileSync(file)).digest('hex');
  const files = entries.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(files.map((file) => [relative(folder, file), hashOf(file)]));
}

beforeAll(async () => {
  windows = await createWindows();
  const forWindows = ['--os=win32', '--cpu=x64'];
  // The first project is only there to hold a CLI that Windows can run. It finds no host on an empty PATH.
  execFileSync(process.execPath, [resolve(cliFile), 'init', windows.local('work/first'), '--no-install'], { env: {} });
  install(windows.local('work/first'), ...forWindows);
  windows.write({ 'bin/npm.cmd': '@echo %*>C:\\work\\npm.txt\r\n' });
  expect(await node([`first/${cliFile}`, 'init', 'my plügin'], 'C:\\work')).toContain('cd "my plügin"');
  expect(readFileSync(windows.local('work/npm.txt'), 'utf8')).toContain('install');

  const write = (lineEnd) => {
    for (const [file, text] of Object.entries(added)) {
      windows.write({ [`${project}/${file}`]: text.replaceAll('\n', lineEnd) });
    }
  };
  write('\n');
  cpSync(windows.local(project), onLinux, { recursive: true });
  write('\r\n');
  install(onLinux);
  install(windows.local(project), ...forWindows);
});
afterAll(() => windows.close().finally(() => rmSync(onLinux, { recursive: true })));

test('the build is, byte for byte, that of Linux', async () => {
  expect(await cli('validate')).toMatchObject({ ok: true, targets });
  expect(await node([cliFile, 'build'])).toContain('git add --chmod=+x "artifact/*/skills/count/scripts/count.cjs"');
  execFileSync(process.execPath, [cliFile, 'build'], { cwd: onLinux });
  expect(hashesIn(windows.local(`${project}/artifact`))).toEqual(hashesIn(join(onLinux, 'artifact')));
  expect(await cli('build', '--check')).toMatchObject({ ok: true });
});

test('an imported plugin builds, and its server starts with its variables', async () => {
  const server = { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/server.js', '${SHOP_NAME:-Ada}'] };
  windows.write({
    'work/shöp/.claude-plugin/plugin.json': JSON.stringify({ name: 'shop', skills: './more', mcpServers: { server } }),
    'work/shöp/commands/db/reset.md': '\uFEFFReset it.\r\n',
    'work/shöp/more/sql/SKILL.md': 'Tune it.\r\n',
    'work/shöp/server.js': "console.log(require('node:util').format('for %s', process.argv[2]));",
  });
  const { parts } = await cli('import', String.raw`..\shöp`, String.raw`..\mäde`, '--no-install');
  expect(parts.map(({ as }) => as.claude)).toEqual(expect.arrayContaining(['/shop:db:reset', 'shop:sql']));
  await cli('build', '--root', String.raw`..\mäde`);
  expect(await node([String.raw`..\mäde\artifact\codex\launcher\declared.cjs`, 'server'])).toContain('for Ada');
});

test('invoke, inspect and state', async () => {
  const answers = await cli('invoke', 'tool/before', '--shell', 'git push --force');
  expect(answers.map(({ hook }) => hook.decision.reason)).toEqual(targets.map(() => expect.stringContaining('lease')));
  const results = await cli('invoke', 'my-plugin/count-words', '{"text":"one two"}');
  expect(results.map(({ tool }) => tool.text)).toEqual(targets.map(() => 'Words: 2'));
  expect(await node([cliFile, 'inspect'])).toContain('src/events/tool/before/no-force-push.tsx');

  await cli('invoke', 'prompt/submit', '--prompt', 'Hello', '--host', 'claude', '--live');
  await node([cliFile, 'state', 'export', 'saved.json']);
  await node([cliFile, 'uninstall', '--purge', '--host', 'opencode']);
  await node([cliFile, 'state', 'import', 'saved.json']);
  expect(await node([cliFile, 'inspect', '--state'])).toMatch(/"prompts": 1/);
});

test('a package that ships whole, own files and a path known at run time', async () => {
  const { stdout } = await windows.run(['node', cliFile, 'invoke', 'compact/before', '--host', 'claude'], {
    cwd: project,
  });
  expect(stdout).toContain('beside,7,own,rules');
});

test('test levels 1 and 2', async () => {
  expect(await node(['node_modules/@rstest/core/bin/rstest.js', 'run'])).toMatch(/Tests.* 6 passed/);
});

test('a document reads its own folder by any path, and nothing else', async () => {
  windows.write({ 'work/docs/sub/a.txt': 'inside', 'work/docs/.env': 'hidden', 'work/outside.txt': 'hidden' });
  async function run(text) {
    windows.write({ 'work/docs/doc.md': text });
    const argv = ['node', `${project}/${cliFile}`, 'run', 'doc.md', '--read-only'];
    const { stdout, stderr } = await windows.run(argv, { cwd: 'C:\\work\\docs' });
    return stdout + stderr;
  }
  const read = (file) => `<File path={${JSON.stringify(file)}} />\n`;
  const allowed = ['sub/a.txt', 'sub\\a.txt', 'c:\\work\\docs\\sub\\a.txt'].map(read).join('');
  expect(await run(`${allowed}<Glob include="**/*.txt" as="found" />{found[0]}`)).toMatch(/^(inside\s+){3}sub\/a.txt/);
  expect(await run(read('..\\outside.txt'))).toContain('is outside the root');
  expect(await run(read('sub\\..\\.env'))).toContain('is withheld');
  expect(await run(read('.env.'))).toContain('is not a usable path');
});

test('install, doctor and uninstall', async () => {
  const statuses = async (command) => (await cli(command)).hosts.filter(({ host }) => targets.includes(host));
  // The second install replaces the first.
  for (const _ of [1, 2]) expect(await statuses('install')).toMatchObject(targets.map(() => ({ status: 'installed' })));
  const { findings } = await cli('doctor');
  expect(findings.filter(({ status, check }) => status !== 'ok' || check === 'bash')).toEqual([]);
  expect(findings.map(({ check }) => check)).toEqual(expect.arrayContaining(targets.map((host) => `${host} guards`)));
  expect(await statuses('uninstall')).toMatchObject(targets.map(() => ({ status: 'uninstalled' })));
  expect(existsSync(windows.local('home/.gemini/extensions/my-plugin'))).toBe(false);
});

test("a development install guards a host with the project's latest build, which has lost a deleted skill", async () => {
  await cli('install', '--dev', '--host', 'gemini');
  rmSync(windows.local(`${project}/src/skills`), { recursive: true });
  windows.write({
    [`${project}/src/events/tool/before/later.ts`]: "export default () => { throw new Error('Added later.'); };",
  });
  await cli('build');
  const { steps } = await windows.session('gemini', [{ shell: 'echo x' }], { path });
  rmSync(windows.local(`${project}/src/events/tool/before/later.ts`));
  expect(steps[0].result).toContain('Added later.');
  expect(existsSync(windows.local(`${project}/artifact/gemini/skills`))).toBe(false);
});

test('dev rebuilds on a save, under a running worker and open files, and serves the workbench', async () => {
  const seen = JSON.parse(await node([String.raw`R:\tools\wine\tests\author\session.mjs`]));
  expect(seen.after).toBe(`Saved. ${seen.before}`);
  expect(seen.simulated).toContain(seen.after);
  expect(seen.page).toContain('page.js');
});
