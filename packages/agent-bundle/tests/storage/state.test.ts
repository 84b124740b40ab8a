import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';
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
  await expect.poll(logged, patiently).toMatch(/could not start/);
  expect(logged()).not.toMatch(/renderer \d+ ended/);
});

const node24 = resolve('../../tools/node-24/node_modules', `node-${process.platform}-${process.arch}`, 'bin');
const isOnNode20 = process.versions.node.startsWith('20.');

test.runIf(isOnNode20 && existsSync(node24))(
  'one read-only artifact built on Node 20 runs on Node 20 and 24, which share one store',
  async () => {
    const { root, plugin } = copyOfPlugin('read-only');
    execFileSync('chmod', ['-R', 'a-w', root]);
    const code = `await state.dispatch('logged', process.version.slice(0, 3))`;
    const paths = [sandbox.env.PATH, `${node24}:${sandbox.env.PATH}`];
    const fire = (PATH) => plugin.fire(prompt(code), { env: { PATH, AGENT_BUNDLE_WORKER: 'off' } });
    const answers = await Promise.all([...paths, ...paths].map(fire));
    execFileSync('chmod', ['-R', 'u+w', root]);
    expect(answers.map(({ message }) => message)).toEqual(Array(4).fill(undefined));
    expect((await entries(plugin)).sort()).toEqual(['v20', 'v20', 'v24', 'v24']);
  },
);

test.runIf(isOnNode20)('a Node that has neither SQLite engine says what to do', async () => {
  const { root, plugin } = copyOfPlugin('foreign');
  writeFileSync(join(root, 'artifact/claude/runtime/better_sqlite3.node'), 'built for another platform');
  const { message } = await plugin.fire(prompt(log('a')));
  expect(message).toMatch(/cannot load the plugin's SQLite binary, and it has no node:sqlite.*Node 24/);
});
