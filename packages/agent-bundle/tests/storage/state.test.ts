import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { nativeTarget } from '@agent-bundle/runtime/platform';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';
import { pinnedNode } from '../../../../tools/nodes.js';
import { collect, postOffice, quoted, run } from './post-office.ts';

const project = createProject(postOffice, { notices: true });
beforeAll(() => project.build());
afterAll(() => project.remove());

let sandbox, claude, codex;
beforeEach(() => {
  sandbox = createSandbox();
  [claude, codex] = ['claude', 'codex'].map((host) => sandbox.plugin(host, project.root));
});
afterEach(() => sandbox.close());

const patiently = { timeout: 30_000 };
const log = (text) => `await state.dispatch('logged', '${text}');`;
const prompt = (code) => events.promptSubmit(`run ${code}`);
const shell = (code) => events.toolBefore({ shell: code });
async function entries(plugin, caller) {
  const { context, message } = await plugin.fire(prompt('return (await state.read()).state'), caller);
  return context ? JSON.parse(context) : message;
}

function copyOfPlugin(name) {
  const root = join(sandbox.path, name);
  cpSync(join(project.root, 'artifact/claude'), join(root, 'artifact/claude'), { recursive: true });
  return { root, plugin: sandbox.plugin('claude', root) };
}

test("hooks and tools of every host and worktree share a repository's state, and no other directory does", async () => {
  const [worktree, plain, other] = ['worktree', 'plain', 'other'].map((name) => join(sandbox.path, name));
  sandbox.git(['worktree', 'add', worktree]);
  for (const folder of [plain, other]) mkdirSync(folder);
  await claude.fire(prompt(log('hook')));
  await run(codex, log('tool'), { cwd: worktree });
  await claude.fire(prompt(log('outside git')), { cwd: plain });

  expect(await entries(codex)).toEqual(['hook', 'tool']);
  expect(await entries(claude, { cwd: plain })).toEqual(['outside git']);
  expect(await entries(claude, { cwd: other })).toEqual([]);
  expect(existsSync(join(sandbox.repo, '.git/agent-bundle/scratch/store/store.sqlite'))).toBe(true);
  expect(sandbox.git(['status', '--porcelain'])).toBe('');
});

test('one call id twice at once has one effect, whatever its payloads', async () => {
  const code = `await state.dispatch('logged', 'a' + Math.random()); ${log('b')}
    await notices.publish({ recipient: { actorId: 'claude:other' }, content: 'n' + Math.random() });
    return (await state.dispatch('logged', 'c')).revision then ${log('d')}`;
  const answers = await Promise.all([0, 1].map(() => claude.fire(shell(code), { callId: 'call-1' })));
  expect(answers.map(({ context }) => context)).toEqual(['3', '3']);
  expect((await entries(claude)).map(([letter]) => letter)).toEqual(['a', 'b', 'c', 'd']);
  expect(quoted(await collect(claude, { session: 'other' }))).toHaveLength(1);
});

test('two identical prompts, and one call id from two actors, have two effects', async () => {
  for (const _ of [0, 1]) await claude.fire(prompt(log('prompt')));
  for (const agent of ['a', 'b']) await claude.fire(shell(log('call')), { callId: 'call-1', agent });
  expect(await entries(claude)).toEqual(['prompt', 'prompt', 'call', 'call']);
});

test.each(['claude', 'codex'])('on %s, a model that gives two calls one id has two effects', async (host) => {
  const plugin = { claude, codex }[host];
  const tell = `await notices.publish({ recipient: { actorId: 'claude:other' }, content: 'Hello.' });`;
  for (const text of ['a', 'b', 'b']) await plugin.fire(shell(log(text) + tell), { callId: 'call_0' });
  expect(await entries(plugin)).toEqual(['a', 'b']);
  expect(quoted(await collect(claude, { session: 'other' }))).toHaveLength(2);
});

test("a route's commit is not taken for a repeat after an earlier route killed the renderer", async () => {
  await claude.fire(shell(`${log('first')} process.exit() then ${log('second')}`));
  expect(await entries(claude)).toEqual(['first', 'second']);
});

const deferred = `defer(async ({ state }) => { ${log('job')} })`;
test.each([
  ['for a job of a later route', shell(`/*counted*/ then ${deferred}`)],
  ['for a job of an event with no call id', prompt(`/*counted*/ ${deferred}`)],
  ['in a new renderer', shell(`/*counted*/ process.exit() then ${log('job')}`)],
])('a provider commits once, though it runs again %s', async (_when, event) => {
  await claude.fire(event);
  await expect.poll(() => entries(claude), patiently).toContain('job');
  expect(await entries(claude)).toEqual(['provider', 'job']);
});

test('a job that outlives its repository does not bring it back', async () => {
  const [started, deleted, ended] = ['started', 'deleted', 'ended'].map((name) => join(sandbox.path, name));
  const job = `async ({ state, workspace }) => { fs.writeFileSync('${started}', ''); await until('${deleted}');
    await state.dispatch('logged', 'late').catch(({ message }) => fs.writeFileSync('${ended}', message)); }`;
  await claude.fire(prompt(`${log('early')} defer(${job})`));
  await expect.poll(() => existsSync(started), patiently).toBe(true);
  rmSync(sandbox.repo, { recursive: true });
  writeFileSync(deleted, '');
  await expect.poll(() => readFileSync(ended, 'utf8'), patiently).toContain('.git no longer exists');
  expect(existsSync(sandbox.repo)).toBe(false);
});

test('state survives an update that replaces the plugin folder', async () => {
  const old = copyOfPlugin('1.0.0');
  await old.plugin.fire(prompt(log('before')));
  rmSync(old.root, { recursive: true });
  const { plugin } = copyOfPlugin('1.0.1');
  await plugin.fire(prompt(log('after')));
  expect(await entries(plugin)).toEqual(['before', 'after']);
});

test('a damaged store is named to the person, blocks nothing of its own accord and is left alone', async () => {
  const file = join(sandbox.repo, '.git/agent-bundle/scratch/store/store.sqlite');
  mkdirSync(join(file, '..'), { recursive: true });
  writeFileSync(file, 'damaged');
  const { decision, message } = await claude.fire(events.promptSubmit('Hello.'));
  expect(decision).toBeUndefined();
  expect(message).toContain(`${file}). Restore the store from a backup`);
  expect(readFileSync(file, 'utf8')).toBe('damaged');
});

test('a store that fails delivery, a departure or a job costs no renderer', async () => {
  mkdirSync(join(sandbox.repo, '.git/agent-bundle/scratch/store/store.sqlite'), { recursive: true });
  const { message } = await claude.fire(prompt(`defer(() => 'Late.', { key: 'check' })`));
  expect(message).toContain('could not deliver notices');
  await claude.fire(events.agentStop(), { agent: 'a' });
  const logged = () => readFileSync(join(sandbox.home, '.agent-bundle/scratch/log'), 'utf8');
  await expect.poll(logged, patiently).toMatch(/could not report/);
  expect(logged()).not.toMatch(/renderer \d+ ended/);
});

function folder(...names) {
  mkdirSync(join(sandbox.path, ...names), { recursive: true });
  return join(sandbox.path, ...names);
}

const cli = (...args) =>
  execFileSync(process.execPath, [resolve('bin/agent-bundle.js'), ...args], {
    cwd: project.root,
    env: sandbox.env,
    encoding: 'utf8',
  });

test.each([
  ['a warm worker', ''],
  ['a renderer that was killed', "process.kill(process.pid, 'SIGKILL')"],
])('after stop, the store of %s is one whole file', async (_name, ending) => {
  await claude.fire(prompt(log('kept') + ending));
  cli('stop');
  const store = '.git/agent-bundle/scratch/store';
  expect(readdirSync(join(sandbox.repo, store))).toEqual(['store.sqlite']);
  const restored = folder('restored');
  sandbox.git(['init'], restored);
  cpSync(join(sandbox.repo, store, 'store.sqlite'), join(restored, store, 'store.sqlite'));
  expect(JSON.parse(cli('inspect', '--state', '--json', '--cwd', restored)).state.value).toEqual(['kept']);
});

test('a worker that leaves by itself leaves one file too', async () => {
  await claude.fire(prompt(log('kept')), { env: { AGENT_BUNDLE_WORKER: 'off' } });
  await expect
    .poll(() => readdirSync(join(sandbox.repo, '.git/agent-bundle/scratch/store')), patiently)
    .toEqual(['store.sqlite']);
});

test.each([
  ['the folder', 'app', 'app'],
  ['its parent', '', 'app'],
  ['the folder, for an agent further down', 'app', 'app/src'],
])('state and notices follow git init in %s', async (_name, initialised, later) => {
  const cwd = folder('work/app');
  await run(
    claude,
    `${log('before')} await notices.publish({ recipient: { actorId: 'claude:other' }, content: 'Hello.' })`,
    { cwd },
  );
  sandbox.git(['init'], folder('work', initialised));
  const caller = { cwd: folder('work', later) };
  expect(JSON.parse(cli('inspect', '--state', '--json', '--cwd', caller.cwd)).state.value).toEqual(['before']);

  const answers = await Promise.all([claude, codex].map((plugin) => plugin.fire(prompt(log('after')), caller)));
  expect(answers.map(({ message }) => message)).toEqual([undefined, undefined]);
  expect(await entries(claude, { cwd: folder('work', initialised) })).toEqual(['before', 'after', 'after']);
  const other = { ...caller, session: 'other' };
  expect([quoted(await collect(claude, other)), quoted(await collect(claude, other))]).toEqual([['Hello.'], []]);
  expect(await run(claude, 'return notices.inbox()', other)).toMatchObject([{ text: 'Hello.' }]);
});

test('a route that began before git init commits to the repository after it', async () => {
  const cwd = folder('app');
  const [started, moved] = ['started', 'moved'].map((name) => join(sandbox.path, name));
  const slow = run(claude, `${log('a')} fs.writeFileSync('${started}', ''); await until('${moved}'); ${log('c')}`, {
    cwd,
  });
  await expect.poll(() => existsSync(started), patiently).toBe(true);
  sandbox.git(['init'], cwd);
  await codex.fire(prompt(log('b')), { cwd });
  writeFileSync(moved, '');
  await slow;
  expect(await entries(claude, { cwd })).toEqual(['a', 'b', 'c']);
});

test('where the repository has state too, the person is told of the old one, and the way to it works', async () => {
  const [root, cwd] = [folder('work'), folder('work/app')];
  await claude.fire(prompt(log('old')), { cwd });
  sandbox.git(['init'], root);
  await claude.fire(prompt(log('new')), { cwd: root });
  const { context, message } = await claude.fire(prompt('return (await state.read()).state'), { cwd });
  expect(context).toContain('"new"');
  expect(message).toContain(`before this folder was in git, in ${sandbox.home}`);
  rmSync(/move (.*) away/.exec(message)[1], { recursive: true });
  expect(await entries(claude, { cwd })).toEqual(['old']);
});

test("with no usable home, a repository's store works, and a directory's is refused", async () => {
  const HOME = join(sandbox.path, 'a file');
  writeFileSync(HOME, '');
  const counted = events.promptSubmit('/*counted*/');
  const env = { HOME, TMPDIR: folder('tmp'), AGENT_BUNDLE_WORKER: 'off' };
  expect((await claude.fire(counted, { env })).message).toBeUndefined();
  expect((await claude.fire(counted, { env, cwd: folder('app') })).message).toContain(`(store: ${HOME}/`);
  expect(await entries(claude)).toEqual(['provider']);
});

test('on a shared mount, a commit fails with the cause, and a route that needs no store runs', async ({ skip }) => {
  const cwd = folder('view');
  await claude.fire(prompt(log('kept')));
  if (spawnSync('bindfs', ['--no-allow-other', sandbox.repo, cwd]).status !== 0) skip();
  try {
    expect((await claude.fire(prompt(log('lost')), { cwd })).message).toMatch(/shared or network mount \(fuse.*ln -s/);
    expect(await claude.fire(shell('return 1'), { cwd })).toMatchObject({ decision: undefined, context: '1' });
  } finally {
    execFileSync('fusermount', ['-uz', cwd]);
  }
  expect(await entries(claude)).toEqual(['kept']);
});

const [node22, node24] = ['node-22', 'node-24'].map(pinnedNode);
const isOnNode20 = process.versions.node.startsWith('20.');

test.runIf(isOnNode20 && node22 && node24)(
  'one read-only artifact built on Node 20 runs on Node 20, 22.13 and 24, which share one store',
  async () => {
    const { root, plugin } = copyOfPlugin('read-only');
    execFileSync('chmod', ['-R', 'a-w', root]);
    const code = `await state.dispatch('logged', process.version.slice(0, 3))`;
    const paths = ['', `${dirname(node22)}:`, `${dirname(node24)}:`].map((first) => first + sandbox.env.PATH);
    const fire = (PATH) => plugin.fire(prompt(code), { env: { PATH, AGENT_BUNDLE_WORKER: 'off' } });
    const answers = await Promise.all([...paths, ...paths].map(fire));
    execFileSync('chmod', ['-R', 'u+w', root]);
    expect(answers.map(({ message }) => message)).toEqual(Array(6).fill(undefined));
    expect((await entries(plugin)).sort()).toEqual(['v20', 'v20', 'v22', 'v22', 'v24', 'v24']);
  },
);

test.runIf(isOnNode20)('a Node 20 that cannot load its binary says what to do', async () => {
  const { root, plugin } = copyOfPlugin('foreign');
  writeFileSync(join(root, `artifact/claude/runtime/better-sqlite3/${nativeTarget(process)}.node`), 'damaged');
  const { message } = await plugin.fire(prompt(log('a')));
  expect(message).toMatch(/no better-sqlite3 that it can load: .*\.node.*Node 22/);
});
