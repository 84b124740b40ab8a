import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const project = createProject(
  {
    'src/events/tool/before.ts': `import * as child from 'node:child_process';
      import * as fs from 'node:fs';
      const loaded = { cwd: process.cwd(), name: process.cwd().split('/').at(-1), token: process.env.TOKEN, calls: 0 };
      export default ({ event }) => {
        const value = new Function('child', 'fs', 'loaded', event.tool.command)(child, fs, loaded);
        return JSON.stringify({ pid: process.pid, value });
      };`,
  },
  { targets: ['claude'] },
);
let sandbox;
beforeAll(project.build);
beforeEach(() => void (sandbox = createSandbox()));
afterEach(() => sandbox.close());
afterAll(project.remove);

function newPlace(name, env = {}) {
  const cwd = join(sandbox.repo, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'name'), name);
  const claude = sandbox.plugin('claude', project.root);
  async function run(code) {
    const { context } = await claude.fire(events.toolBefore({ shell: code }), { cwd, env: { TOKEN: name, ...env } });
    await sandbox.settle();
    return JSON.parse(context);
  }
  return { name, cwd, run };
}

test('directories share a renderer, and each keeps its own modules, globals, variables and files', async () => {
  const places = ['ada', 'bob', 'cy'].map((name) => newPlace(name));
  const code = `loaded.calls++;
    return [loaded, globalThis.first ??= loaded.name, process.cwd(), process.env.PWD, process.env.TOKEN,
      fs.readFileSync('name', 'utf8'), String(child.execSync('cat name'))]`;
  const pids = new Set();
  for (const calls of [1, 2, 3]) {
    for (const { name, cwd, run } of places) {
      const { pid, value } = await run(code);
      expect(value).toEqual([{ cwd, name, token: name, calls }, name, cwd, cwd, name, name, name]);
      pids.add(pid);
    }
  }
  expect(pids.size).toBe(1);
});

test('a directory that was removed and made again does not get the modules of the old one', async () => {
  const [old, other] = [newPlace('ada'), newPlace('bob')];
  await old.run('loaded.calls++');
  await other.run('');
  rmSync(old.cwd, { recursive: true });
  expect((await newPlace('ada').run('return loaded.calls')).value).toBe(0);
});

test('modules that changed the process are not kept for their return', async () => {
  const [ada, bob] = [newPlace('ada'), newPlace('bob')];
  await ada.run(`loaded.calls++; process.env.MORE = 'yes'`);
  expect((await bob.run('return process.env.MORE ?? null')).value).toBe(null);
  expect((await ada.run('return loaded.calls')).value).toBe(0);
});

test.each([
  ['a timer', 'setInterval(() => {}, 1e6).unref()'],
  ['a watcher', `fs.watch('name', { persistent: false }, () => {})`],
  ['a polled file', `fs.watchFile('name', { persistent: false }, () => {})`],
  ['a member of a built-in', 'Math.cwd = process.cwd()'],
])('a renderer stays in the directory where a route left %s', async (_what, code) => {
  const [ada, bob] = [newPlace('ada'), newPlace('bob')];
  await bob.run('');
  const { pid } = await ada.run(code);
  expect((await bob.run('')).pid).not.toBe(pid);
});

test('a relative file that Node reads at its start is that of each directory', async () => {
  const env = { NODE_OPTIONS: '--require ./preload.cjs', TOKEN: 'same' };
  for (const { name, cwd, run } of [newPlace('ada', env), newPlace('bob', env)]) {
    writeFileSync(join(cwd, 'preload.cjs'), `globalThis.preloaded = '${name}'`);
    expect((await run('return globalThis.preloaded')).value).toBe(name);
  }
});
