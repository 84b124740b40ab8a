import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, events, runHost } from 'agent-bundle/test';
import guardConfig from '../../../../examples/guard/agent-bundle.config.ts';
import { cliFile } from '../cli/person.ts';
import { runDev } from '../workbench/dev.ts';

// Cursor cannot run here. These tests play it as its documentation describes it.

const example = resolve('../../examples/guard');
const project = createProject(
  {
    'src/events/prompt/submit.tsx': `export default () => 'A note on the prompt.';`,
    'src/events/stop.tsx': `import { Agent } from '@agent-bundle/runtime';
      export default () => <Agent.Continue max={7}>More.</Agent.Continue>;`,
    'src/events/tool/before/count.ts': `import { appendFileSync } from 'node:fs';
      export const config = { tools: ['read'] };
      export default () => { appendFileSync('reads', 'x'); return null; };`,
  },
  {
    plugin: { name: 'guard', description: 'Guards.' },
    targets: ['claude', 'cursor'],
    settings: guardConfig.settings,
    mcpServers: { docs: { url: 'https://docs.example.invalid/mcp', bearerTokenEnv: 'DOCS_TOKEN' } },
  },
);
fs.rmSync(join(project.root, 'node_modules'));
fs.symlinkSync(join(example, 'node_modules'), join(project.root, 'node_modules'));
fs.cpSync(join(example, 'src'), join(project.root, 'src'), {
  recursive: true,
  filter: (path) => !path.endsWith('.test.ts'),
});

const sandbox = createSandbox({ name: `it's $(a) "box"` });
const bin = join(sandbox.path, 'bin');
const hooksFile = join(sandbox.home, '.cursor/hooks.json');
const installed = join(sandbox.home, '.cursor/plugins/local/guard');
const readJson = (...path) => JSON.parse(fs.readFileSync(join(...path), 'utf8'));
const reset = events.toolBefore({ shell: 'git reset --hard' });
const harmless = events.toolBefore({ shell: 'ls' });
let plugin, summary;

/** Its PATH has no agent but a stand-in for the editor's command. */
function cli(...args) {
  const options = { cwd: project.root, env: { HOME: sandbox.home, PATH: bin }, encoding: 'utf8' };
  return spawnSync(process.execPath, [cliFile, ...args], options);
}

/** Runs what the person's own hooks file has for an event, as Cursor would, and gives each answer. */
function runUserHooks(event) {
  const { payload } = plugin.prepare(event);
  const options = { cwd: dirname(hooksFile), env: sandbox.env, input: payload, encoding: 'utf8' };
  return readJson(hooksFile).hooks[JSON.parse(payload).hook_event_name].map(({ command }) => {
    const { status, stdout } = spawnSync('/bin/sh', ['-c', command], options);
    return status === 0 ? JSON.parse(stdout) : status;
  });
}

beforeAll(() => {
  fs.mkdirSync(bin);
  fs.writeFileSync(join(bin, 'cursor'), '#!/bin/sh\necho 3.15.6\n', { mode: 0o755 });
  fs.symlinkSync(process.execPath, join(bin, 'node'));
  for (const name of ['bash', 'git']) {
    fs.symlinkSync(spawnSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).stdout.trim(), join(bin, name));
  }
  const { stdout, stderr, status } = cli('build');
  expect(status, stderr).toBe(0);
  summary = stdout;
  plugin = sandbox.plugin('cursor', project.root);
  fs.writeFileSync(join(sandbox.repo, 'draft.txt'), 'Not committed.\n');
  sandbox.git(['add', 'draft.txt']);
  fs.writeFileSync(join(sandbox.repo, 'id_rsa'), 'TOKEN=made-up\n');
  fs.symlinkSync('id_rsa', join(sandbox.repo, 'notes.txt'));
  fs.mkdirSync(join(sandbox.home, 'Documents'));
});
afterAll(() => sandbox.close().finally(project.remove));

test('the summary, invoke and runHost say that Cursor was never run', async () => {
  expect(summary).toContain('Cursor was never run');
  const { stdout } = cli('invoke', 'tool/before', '--shell', 'ls');
  expect(stdout.match(/.*was never run/g)).toEqual([expect.stringContaining('Cursor was never run')]);
  expect(stdout).toContain('No decision');
  await expect(async () => runHost('cursor', { steps: [] })).rejects.toThrow('Cursor was never run');
});

test('the workbench says so too', async () => {
  const dev = await runDev({}, createProject({}, { targets: ['claude', 'cursor'] }));
  try {
    const { origin, hash } = new URL(dev.url);
    const headers = { authorization: `Bearer ${hash.slice('#token='.length)}` };
    const body = JSON.stringify({ event: reset, caller: { session: '', agent: '', cwd: '' } });
    const { answers } = await (await fetch(`${origin}/api/simulate`, { method: 'POST', headers, body })).json();
    expect(answers.map(({ neverRun }) => neverRun)).toEqual([
      undefined,
      expect.stringContaining('Cursor was never run'),
    ]);
  } finally {
    await dev.close();
  }
});

test("the plugin's files fail closed, and name only the events that it needs", () => {
  const { version, hooks } = readJson(plugin.root, 'hooks/hooks.json');
  expect(version).toBe(1);
  expect(Object.keys(hooks).sort().join(' ')).toBe(
    'beforeReadFile beforeSubmitPrompt postToolUse preToolUse sessionStart stop subagentStart subagentStop',
  );
  expect(hooks.preToolUse[0]).toMatchObject({ matcher: 'Read|Grep|Write|Delete|Shell', failClosed: true });
  expect(hooks.beforeReadFile[0].failClosed).toBe(true);
  expect(readJson(plugin.root, '.cursor-plugin/plugin.json').variables.properties).toMatchObject({
    DOCS_TOKEN: { type: 'string' },
  });
  expect(readJson(project.root, '.cursor-plugin/marketplace.json').plugins).toMatchObject([
    { source: './artifact/cursor' },
  ]);
});

describe('examples/guard', () => {
  test.each([
    [{ shell: `true && bash -c 'git reset "--hard"'` }, 'discards uncommitted work'],
    [{ shell: 'rm -r ../home/Documents' }, 'outside the project'],
    [{ native: 'Shell', input: { command: 'rm -r Documents', cwd: '../home' } }, 'outside the project'],
    [{ shell: 'cat list.txt | xargs rm -r' }, 'Spell out the path'],
    [{ shell: 'git push --force origin main' }, 'Use --force-with-lease'],
    [{ shell: 'cat id_*' }, 'looks like a file of secrets'],
    [{ read: 'id_rsa' }, 'looks like a file of secrets'],
    [{ read: 'notes.txt' }, 'looks like a file of secrets'],
    [{ native: 'Read', input: '{"file_path":"id_rsa"}' }, 'looks like a file of secrets'],
    [{ native: 'Grep', input: { pattern: 'TOKEN', output_mode: 'content' } }, 'looks like a file of secrets'],
    [{ native: 'Read', input: { name: 'id_rsa' } }, 'could not be checked'],
  ])('denies %j', async (use, reason) => {
    const { decision } = await plugin.fire(events.toolBefore(use));
    expect(decision).toEqual({ kind: 'deny', reason: expect.stringContaining(reason) });
  });

  test.each(['rm -r node_modules', 'git push --force-with-lease'])(
    'lets %s pass, and grants nothing',
    async (shell) => {
      expect((await plugin.fire(events.toolBefore({ shell }))).stdout).toBe('{"permission":"ask"}');
    },
  );

  test("explains a verdict from the agent's directory", async () => {
    expect((await plugin.call('guard/explain', { command: 'rm -rf ../repo' })).text).toContain('the whole project');
  });

  test('reads a payload after a byte order mark', async () => {
    const { decision } = await plugin.send(reset, `\uFEFF${plugin.prepare(reset).payload}`);
    expect(decision.reason).toContain('discards uncommitted work');
  });

  test('guards a read that raises only beforeReadFile, and judges one that raises both once', async () => {
    const [{ command }] = readJson(plugin.root, 'hooks/hooks.json').hooks.beforeReadFile;
    function readFile(file) {
      const own = { hook_event_name: 'beforeReadFile', file_path: join(sandbox.repo, file), content: '' };
      const input = JSON.stringify({ conversation_id: 'session-1', workspace_roots: [sandbox.repo], ...own });
      const env = { ...sandbox.env, CURSOR_PLUGIN_ROOT: plugin.root };
      return JSON.parse(spawnSync('/bin/sh', ['-c', command], { cwd: plugin.root, env, input }).stdout).permission;
    }
    expect(readFile('id_rsa')).toBe('deny');
    fs.rmSync(join(sandbox.repo, 'reads'));
    await plugin.fire(events.toolBefore({ read: 'a.txt' }));
    expect(readFile('a.txt')).toBe('allow');
    expect(fs.readFileSync(join(sandbox.repo, 'reads'), 'utf8')).toBe('x');
  });
});

test('a hook finds its folder if Cursor only pastes it, and denies if Cursor does not tell it', () => {
  const { launches, payload } = plugin.prepare(harmless);
  const run = (command) => spawnSync('/bin/sh', ['-c', command], { env: sandbox.env, input: payload });
  const command = launches[0].argv[2];
  expect(run(command.replaceAll('${CURSOR_PLUGIN_ROOT}', plugin.root)).status).toBe(0);
  expect(run(command).status).toBe(2);
});

for (const shell of ['dash', 'bash', 'zsh']) {
  test.skipIf(spawnSync(shell, ['-c', ':']).error)(
    `a hook answers in ${shell}, also when it has nothing to say`,
    () => {
      const answersTo = (event) => {
        const { launches, payload } = plugin.prepare(event);
        const run = ({ argv, cwd, env }) => spawnSync(shell, ['-c', argv[2]], { cwd, env, input: payload }).stdout;
        return launches.map((launch) => JSON.parse(run(launch)).permission);
      };
      expect(answersTo(reset)).toEqual(['deny']);
      expect(answersTo(events.toolBefore({ mcp: 'guard/explain' }))).toEqual(['ask']);
    },
  );
}

test('a guard whose Node crashes denies, and a prompt still passes', async () => {
  const folder = join(sandbox.path, 'crashing');
  fs.mkdirSync(folder);
  fs.writeFileSync(join(folder, 'node'), '#!/bin/sh\n[ "$1" = -v ] && echo v24.0.0', { mode: 0o755 });
  const env = { PATH: `${folder}:${sandbox.env.PATH}`, AGENT_BUNDLE_WORKER: 'off' };
  expect((await plugin.fire(harmless, { env })).decision.reason).toContain('could not be checked');
  expect(JSON.parse((await plugin.fire(events.promptSubmit('go'), { env })).stdout).continue).toBe(true);
});

test('context on a prompt arrives after the next call, and Continue keeps its own limit', async () => {
  const caller = { session: 'notes' };
  await plugin.fire(events.promptSubmit('go'), caller);
  expect((await plugin.fire({ name: 'tool/after', tool: { shell: 'ls' } }, caller)).context).toBe(
    'A note on the prompt.',
  );
  const kinds = [];
  for (let loop_count = 0; loop_count < 8; loop_count++) {
    kinds.push((await plugin.fire({ name: 'stop', native: { loop_count } }, caller)).decision?.kind);
  }
  expect(kinds).toEqual([...Array(7).fill('continue'), undefined]);
  expect(readJson(plugin.root, 'hooks/hooks.json').hooks.stop[0].loop_limit).toBeGreaterThan(7);
});

describe('an install', () => {
  const own = `{ "version": 1, "hooks": { "stop": [], "preToolUse": [{ "command": "echo {}" }] }, "note": "mine" }`;
  const install = (...more) => cli('install', '--host', 'cursor', ...more);
  const uninstall = () => cli('uninstall', '--host', 'cursor');
  const findings = () => JSON.parse(cli('doctor', '--host', 'cursor', '--json').stdout).findings;
  const finding = (check) => findings().find((each) => each.check === `cursor ${check}`);
  const denied = { permission: 'deny', agent_message: expect.stringContaining('discards uncommitted work') };

  function inClaudeBuild() {
    return sandbox.plugin('claude', project.root).send(reset, plugin.prepare(reset).payload);
  }

  test("guards through the person's hooks file, once, and leaves it as it was", async () => {
    const dotfile = join(sandbox.home, 'dotfile.json');
    fs.mkdirSync(dirname(hooksFile));
    fs.writeFileSync(dotfile, own);
    fs.symlinkSync(dotfile, hooksFile);
    expect((await inClaudeBuild()).decision.reason).toContain('agent-bundle install --host cursor');

    install();
    expect(install().stdout).toMatch(/cursor +installed[^]*Cursor was never run/);
    expect(runUserHooks(reset)).toMatchObject([{}, denied, { permission: 'ask' }]);
    expect(fs.existsSync(join(installed, 'hooks/hooks.json'))).toBe(false);
    expect(fs.existsSync(join(installed, 'mcp.json'))).toBe(true);
    expect(await inClaudeBuild()).toMatchObject({ code: 0, stdout: '{"permission":"ask"}' });
    expect(findings().filter(({ check }) => check.startsWith('cursor'))).toMatchObject([
      { status: 'ok', detail: '3.15.6' },
      { check: 'cursor install', status: 'ok' },
      { check: 'cursor hooks', status: 'ok' },
      { check: 'cursor guards', status: 'ok' },
      { status: 'warning', detail: expect.stringContaining('Cursor was never run') },
    ]);

    expect(uninstall().stdout).toMatch(/cursor +uninstalled/);
    expect([fs.readlinkSync(hooksFile), fs.readFileSync(dotfile, 'utf8')]).toEqual([dotfile, own]);
    expect(fs.existsSync(installed)).toBe(false);
    expect(uninstall().stdout).toContain('not installed');
    fs.rmSync(hooksFile);
  });

  test('has its damage found by doctor, and keeps what the person adds later', () => {
    install();
    const file = readJson(hooksFile);
    const later = { preTooluse: [{ command: './mine.sh' }] };
    fs.writeFileSync(hooksFile, JSON.stringify({ ...file, hooks: { ...file.hooks, ...later } }));
    expect(finding('hooks')).toMatchObject({ status: 'warning', detail: expect.stringContaining('"preTooluse"') });
    fs.writeFileSync(hooksFile, JSON.stringify({ ...file, hooks: { ...file.hooks, ...later, preToolUse: undefined } }));
    expect([finding('hooks').status, finding('guards').status]).toEqual(['problem', 'problem']);

    install();
    fs.rmSync(installed, { recursive: true });
    expect(runUserHooks(harmless)[0]).toBe(2);
    expect(uninstall().stdout).toMatch(/cursor +uninstalled/);
    expect(readJson(hooksFile)).toEqual({ version: 1, hooks: later });
    fs.rmSync(hooksFile);
  });

  test("replaces neither a file that it cannot read nor somebody else's plugin", () => {
    fs.writeFileSync(hooksFile, '{ // mine');
    expect(install()).toMatchObject({ status: 1, stdout: expect.stringContaining('not plain JSON') });
    expect([fs.readFileSync(hooksFile, 'utf8'), fs.existsSync(installed)]).toEqual(['{ // mine', false]);
    fs.rmSync(hooksFile);
    fs.mkdirSync(installed);
    expect(install()).toMatchObject({ status: 1, stdout: expect.stringContaining('Move it away') });
    expect(uninstall().stdout).toContain('not installed');
    fs.rmdirSync(installed);
  });

  test('for development follows the artifact, and answers in JSON where that has no hook', () => {
    install('--dev');
    expect(runUserHooks(reset)[0]).toMatchObject(denied);
    expect(runUserHooks({ name: 'compact/before' })).toEqual([{}]);
    expect([finding('install').status, finding('guards').status]).toEqual(['ok', 'ok']);
    fs.renameSync(plugin.root, `${plugin.root}-away`);
    const [{ command }] = readJson(hooksFile).hooks.preToolUse;
    const unbuilt = spawnSync('/bin/sh', ['-c', command], { env: sandbox.env, input: '{}', encoding: 'utf8' });
    fs.renameSync(`${plugin.root}-away`, plugin.root);
    expect(unbuilt).toMatchObject({ status: 0, stdout: '{"permission":"ask"}' });
    uninstall();
    expect(fs.existsSync(hooksFile)).toBe(false);
  });
});
