import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hosts } from '@agent-bundle/hosts';
import { afterAll, beforeAll, expect, onTestFinished, test } from '@rstest/core';
import { startDev, validate } from 'agent-bundle';
import { createHostHome, createSandbox, events, runHost } from 'agent-bundle/test';
import { startCommand } from '../../src/command.ts';
import { toJavaScript } from '../../src/compiler/source.ts';
import { runDev } from '../workbench/dev.ts';
import { createToyProject, guard, loadToy, toyFiles } from './toy.ts';

const project = createToyProject({
  'src/events/native/toy/Idle.tsx': `export default () => 'Still there?';`,
  'src/events/tool/after.tsx': `export const config = { targets: ['toy'], tools: ['sh'] };
    export default () => 'Only on Toy.';`,
});
const sandbox = createSandbox();
const toy = await loadToy(project);
const dangerous = events.toolBefore({ shell: 'rm -rf /' });
beforeAll(project.build);
afterAll(() => sandbox.close().finally(project.remove));

function scratchToy(files) {
  const scratch = createToyProject(files);
  onTestFinished(scratch.remove);
  return scratch;
}

const configWith = (targets, more = '') => ({
  'agent-bundle.config.ts': `import { toy } from './toy/index.ts'; ${more}
    export default { plugin: { name: 'guard', description: 'Guards.' }, targets: [${targets}] };`,
});

const runtimeOf = ({ root }, target) => {
  const folder = join(root, 'artifact', target, 'runtime');
  return Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
};

test('its built hook denies from a copy of the artifact, with no project around it', () => {
  const copy = join(sandbox.path, 'installed');
  cpSync(join(project.root, 'artifact/toy'), copy, { recursive: true });
  const { run } = JSON.parse(readFileSync(join(copy, 'toy.json'), 'utf8')).hooks.find(({ on }) => on === 'will-call');
  const input = JSON.stringify({ chat: '1', dir: sandbox.repo, call: { tool: 'sh', args: { command: 'rm -rf /' } } });
  const env = { ...sandbox.env, TOY_PLUGIN: copy, AGENT_BUNDLE_WORKER: 'off' };
  expect(execFileSync('sh', ['-c', run], { input, env, encoding: 'utf8' })).toBe('{"veto":"Not that."}');
});

test('a worker that a built-in host started serves it too, with its own events and routes', async () => {
  const [claude, plugin] = [sandbox.plugin('claude', project.root), sandbox.plugin(toy, project.root)];
  expect((await claude.fire(dangerous)).decision?.reason).toBe('Not that.');
  expect((await plugin.fire(dangerous)).decision?.reason).toBe('Not that.');
  expect(sandbox.workers()).toHaveLength(1);
  expect((await plugin.fire(events.native('toy/Idle'))).context).toBe('Still there?');
  expect((await plugin.fire(events.toolAfter({ shell: 'ls' }))).context).toBe('Only on Toy.');
  expect((await claude.fire(events.toolAfter({ shell: 'ls' }))).ran).toBe(false);
});

test('the artifact holds its codec and none of its build code, and is the same wherever it is built', async () => {
  const { 'codec-toy.cjs': codecs } = runtimeOf(project, 'toy');
  expect(codecs).toContain('will-call');
  expect(codecs).not.toMatch(/TOY_PLUGIN|CLAUDE|ab-project/);
  const [first, second] = [scratchToy(), scratchToy()];
  await Promise.all([first.build(), second.build()]);
  expect(runtimeOf(first, 'toy')).toEqual(runtimeOf(second, 'toy'));
});

test('taking it out of the targets removes its folder and its codec, but not a copy that somebody keeps', async () => {
  const scratch = scratchToy();
  await scratch.build();
  cpSync(join(scratch.root, 'artifact/toy'), join(scratch.root, 'artifact/kept'), { recursive: true });
  scratch.write(configWith("'claude'"));
  await scratch.build();
  expect(readdirSync(join(scratch.root, 'artifact'))).toEqual(['claude', 'kept']);
  expect(runtimeOf(scratch, 'claude')).not.toHaveProperty(['codec-toy.cjs']);
});

test('invoke and inspect show it', async () => {
  const { stdout } = await project.cli('invoke', 'tool/before', '--shell', 'rm -rf /', '--host', 'toy');
  expect(stdout).toMatch(/^Toy\n +deny +Not that\./);
  expect((await project.cli('inspect')).stdout).toMatch(/\nToy .*\n +hook +will-call/);
});

test('dev rebuilds when its codec is saved', async () => {
  const scratch = scratchToy();
  const dev = await startDev(scratch.root);
  onTestFinished(dev.close);
  scratch.write({ 'toy/runtime.ts': toyFiles['toy/runtime.ts'].replace('toy remove', 'toy unplug') });
  await expect.poll(() => runtimeOf(scratch, 'toy')['codec-toy.cjs'], { timeout: 30_000 }).toContain('toy unplug');
});

const withEvents = (events) =>
  `{ ...toy, capabilities: { ...toy.capabilities, events: { ...toy.capabilities.events, ${events} } } }`;

test.each([
  ['7', 'config.targets.0 is 7.'],
  ['{ ...toy, simulator: undefined }', 'config.targets.0.simulator is missing.'],
  ['{ ...toy, codec: { ...toy.codec, encode: 1 } }', 'config.targets.0.codec.encode is 1.'],
  ['{ ...toy, instaler: {} }', 'config.targets.0 has no option "instaler".'],
  ["{ ...toy, name: '../up' }", 'config.targets.0.name is "../up".'],
  ["{ ...toy, name: 'codex', capabilities: { ...toy.capabilities, events: {} } }", 'config.targets.0.name is "codex".'],
  ['toy, { ...toy }', 'config.targets.1.name is "toy".'],
  [withEvents("'stopp': { native: ['end'], context: false, decisions: [] }"), 'capabilities.events has "stopp".'],
  [withEvents("stop: { native: ['a b'], context: false, decisions: [] }"), 'events.stop.native.0 is "a b".'],
  [withEvents("stop: { native: ['idle'], context: false, decisions: [] }"), 'events.stop.native has "idle" again.'],
  [withEvents("'prompt/submit': { native: ['said'], context: true, decisions: [] }"), 'decisions lacks "deny"'],
  ['{ ...toy, plugin: { ...toy.plugin, files: () => null.name } }', '"toy" could not write its files'],
  ['{ ...toy, plugin: { ...toy.plugin, files: () => ({ a: {} }) } }', 'a is neither text nor bytes'],
  ["{ ...toy, runtime: './gone.ts' }", /"runtime" of a host .*gone\.ts/],
  ["{ ...toy, runtime: './toy/index.ts' }", /"runtime" of a host .*'(codec|capabilities)'/],
])('the targets [%s] are a mistake of the config', async (targets, cause) => {
  const { diagnostics } = await validate(scratchToy(configWith(targets)).root);
  expect(diagnostics[0]).toMatchObject({ code: 'AB1002', file: 'agent-bundle.config.ts' });
  expect(diagnostics[0].cause).toMatch(cause);
});

test('install, doctor and uninstall go through its installer', async () => {
  const installer = `import { cpSync, existsSync, rmSync } from 'node:fs';
    const folderOf = ({ env }, plugin) => env.HOME + '/.toy/' + plugin;
    const installer = {
      program: 'toy', testedVersion: '1.0.0', upgrade: 'Get Toy.', reload: 'Restart Toy.',
      find: async (toy, plugin) => existsSync(folderOf(toy, plugin)) ? { folder: folderOf(toy, plugin), enabled: true } : undefined,
      findSwitches: () => [],
      sources: async () => [],
      install: async (toy, plugin, folder) => cpSync(folder, folderOf(toy, plugin), { recursive: true }),
      uninstall: async (toy, plugin) => (rmSync(folderOf(toy, plugin), { recursive: true }), true),
    };`;
  const { root } = scratchToy(configWith('{ ...toy, installer }', installer));
  const home = await createHostHome({ hosts: [] });
  onTestFinished(home.close);
  writeFileSync(join(home.bin, 'toy'), '#!/bin/sh\necho 1.0.0\n', { mode: 0o755 });
  const cli = join(import.meta.dirname, '../../bin/agent-bundle.js');
  const run = async (command) => (await home.run(['node', cli, command], { cwd: root })).stdout;

  expect(await run('install')).toMatch(/toy +installed\n +Restart Toy\./);
  expect(await run('doctor')).toMatch(/ok +toy guards +1 route loaded, and a deny came back/);
  expect(await run('uninstall')).toMatch(/toy +uninstalled/);
  expect(existsSync(join(home.path, '.toy/guard'))).toBe(false);
});

test('loadPlugin runs its codec in process', async () => {
  const { root } = scratchToy({
    ...configWith('toy'),
    'rstest.config.ts': `export { default } from 'agent-bundle/rstest';`,
    'tests/toy.test.ts': `import { expect, test } from '@rstest/core';
      import { events, loadPlugin } from 'agent-bundle/test';
      test('denies', async () => {
        const { decision } = await (await loadPlugin()).fire(events.toolBefore({ shell: 'rm -rf /' }));
        expect(decision).toEqual({ kind: 'deny', reason: 'Not that.' });
      });`,
  });
  // This package is not among its own dependencies.
  rmSync(join(root, 'node_modules'));
  symlinkSync(join(import.meta.dirname, '../../../../tools/doc-samples/node_modules'), join(root, 'node_modules'));
  const rstest = join(import.meta.dirname, '../../../../node_modules/.bin/rstest');
  const { code, stdout, stderr } = await startCommand([rstest, 'run'], {
    cwd: root,
    env: sandbox.env,
    input: '',
    timeout: 100_000,
  }).done;
  expect(code, stdout + stderr).toBe(0);
});

test('runHost runs a host through its own driver and installer', async () => {
  // Codex under another name, so that there is a real host to run.
  const definition = `{ ...hosts.codex, name: 'fork', capabilities: { ...hosts.codex.capabilities, events: claudeLikeEvents } }`;
  const scratch = scratchToy(configWith(definition, `import { claudeLikeEvents, hosts } from '@agent-bundle/hosts';`));
  scratch.write({ 'src/events/tool/before.tsx': guard.replace('rm -rf /', 'touch made') });
  await scratch.build();
  const plugin = join(scratch.root, 'artifact/fork');
  const run = await runHost(
    { ...hosts.codex, name: 'fork' },
    { plugin, cwd: sandbox.repo, steps: [{ shell: 'touch made' }] },
  );
  expect(run.steps[0].result).toContain('Not that');
  expect(existsSync(join(sandbox.repo, 'made'))).toBe(false);
});

test('a host from a package builds with the Node client, and answers a <Prompt> through its own command', async () => {
  const { root, write, build } = scratchToy({
    'agent-bundle.config.ts': `import { toy } from 'toy-host';
      export default { plugin: { name: 'guard', description: 'Guards.' }, targets: [toy], client: 'node' };`,
    'src/mcp/app/tools/ask.md':
      '---\nconfig: { description: Asks. }\nallow: [prompt]\n---\n<Prompt host="toy">Hi</Prompt>',
  });
  rmSync(join(root, 'node_modules'));
  const javaScript = (code) => toJavaScript(code, 'file.ts', 'es6').replace('./runtime.ts', './runtime.js');
  write({
    'node_modules/toy-host/package.json': JSON.stringify({
      type: 'module',
      exports: { '.': './index.js', './runtime': './runtime.js' },
    }),
    'node_modules/toy-host/index.js': javaScript(
      toyFiles['toy/index.ts']
        .replace('{ capabilities,', '{ ask, capabilities,')
        .replace("runtime: './toy/runtime.ts'", "ask, runtime: 'toy-host/runtime'"),
    ),
    'node_modules/toy-host/runtime.js': javaScript(
      `${toyFiles['toy/runtime.ts']} export const ask = (question, { run }) => run([question]);`,
    ),
  });
  await build();
  const home = await createHostHome({ hosts: [] });
  writeFileSync(join(home.bin, 'toy'), '#!/bin/sh\necho "Toy heard $1"\n', { mode: 0o755 });
  const own = createSandbox({ env: { PATH: home.bin } });
  onTestFinished(() => own.close().finally(home.close));
  const plugin = own.plugin(toy, root);
  expect((await plugin.fire(dangerous)).decision?.reason).toBe('Not that.');
  expect((await plugin.call('app/ask')).text).toBe('Toy heard Hi');
});

test('the workbench simulates it', async () => {
  const dev = await runDev({}, scratchToy(configWith('toy')));
  onTestFinished(dev.close);
  const { origin, hash } = new URL(dev.url);
  const response = await fetch(`${origin}/api/simulate`, {
    method: 'POST',
    headers: { authorization: `Bearer ${hash.replace('#token=', '')}` },
    body: JSON.stringify({ event: dangerous, caller: { cwd: '' } }),
  });
  expect((await response.json()).answers).toMatchObject([
    { host: 'toy', result: { decision: { reason: 'Not that.' } } },
  ]);
});

test("its own waker is bundled, and the plugin's waiter calls it", async () => {
  const runtime = toyFiles['toy/runtime.ts']
    .replace(
      'events: {',
      "features: { wake: true },\n events: { stop: { native: ['rests'], context: false, decisions: [] },",
    )
    .replace("name === 'native/toy/Idle'", "name === 'stop'");
  const scratch = scratchToy({
    'toy/runtime.ts': runtime,
    'src/events/stop.ts': `import { agent } from '@agent-bundle/runtime';
      export default async () => (await agent()).defer(() => 'Late.', { wake: true });`,
    ...configWith('toy'),
  });
  expect((await scratch.cli('build')).stderr).toContain('declares features.wake');
  scratch.write({
    'toy/runtime.ts': `${runtime}\nexport const wake = async (prompt, { native }) => {
      console.log(native.chat, prompt);
      process.exit();
    };`,
    'toy/index.ts': toyFiles['toy/index.ts']
      .replace('codec, tools }', 'codec, tools, wake }')
      .replace('  codec,', '  codec, wake,'),
  });
  await scratch.build();
  const host = await loadToy(scratch);
  const plugin = sandbox.plugin(host, scratch.root);
  await plugin.fire(events.stop(), { session: 'resting' });
  const { argv, env } = host.simulator.hooks(plugin.root, 'rests').at(-1);
  const { payload: input } = plugin.prepare(events.stop(), { session: 'resting' });
  const waiter = startCommand(argv, { cwd: sandbox.repo, env: { ...sandbox.env, ...env }, input, timeout: 60_000 });
  expect((await waiter.done).stdout).toMatch(/^resting \[Notices are waiting/);
}, 120_000);
