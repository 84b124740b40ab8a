import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';
import { eventually } from './probe.ts';
import { collect, quoted } from './storage/post-office.ts';

const project = createProject(
  {
    'src/loaded.ts': `export const captured = process.env.TOKEN;
      export const { env } = process;
      export const kept = [];
      if (process.env.DOTENV) process.env.FROM_FILE ??= process.env.DOTENV;`,
    'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
      import { z } from 'zod';
      import { captured } from './loaded.ts';
      export default defineState({
        id: 'tokens', version: 1, lifetime: 'workspace-durable', schema: z.array(z.string()), initial: [], events: { seen: z.null() },
        reduce: (draft) => void draft.push(captured),
      });`,
    'src/run.ts': `import * as child from 'node:child_process';
      import * as fs from 'node:fs';
      import { createRequire } from 'node:module';
      import { agent } from '@agent-bundle/runtime';
      import * as loaded from './loaded.ts';
      const AsyncFunction = new Function('return (async () => {}).constructor')();
      const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      async function until(file) { while (!fs.existsSync(file)) await sleep(20); }
      const load = { require: (file) => createRequire(file)(file), import: (file) => import(/* webpackIgnore: true */ file) };
      export async function run(code) {
        const { defer, state } = await agent();
        const scope = { defer, state, child, fs, loaded, load, sleep, until };
        const value = await new AsyncFunction(...Object.keys(scope), code)(...Object.values(scope));
        return JSON.stringify({ pid: process.pid, value });
      }`,
    'src/events/tool/before.ts': `import { run } from '../../run.ts';
      export const config = { tools: ['shell'] };
      export default ({ event }) => run(event.tool.command);`,
    'src/events/session/start.ts': `import { existsSync } from 'node:fs';
      if (existsSync('broken')) throw new Error('Broken.');
      const greeting = String(process.pid);
      export default () => greeting;`,
    'src/mcp/desk/tools/run.ts': `import { z } from 'zod';
      import { run } from '../../../run.ts';
      export const config = { description: 'Runs code.', timeout: 120 };
      export const inputSchema = z.object({ code: z.string() });
      export default ({ input }) => run(input.code);`,
    'src/events/prompt/submit.ts': `export default () => process.env.FROM_FILE ?? 'unset';`,
  },
  { targets: ['claude'], notices: true },
);
const sandbox = createSandbox();
let claude;
beforeAll(async () => {
  await project.build();
  claude = sandbox.plugin('claude', project.root);
});
afterAll(() => sandbox.close().finally(project.remove));

let places = 0;

/** A directory, and so renderers and a session, that no other test has. */
function newPlace() {
  const session = `place-${++places}`;
  const cwd = join(sandbox.repo, session);
  mkdirSync(cwd);
  const told = [];
  return {
    cwd,
    async run(code, env) {
      const { context, decision } = await claude.fire(events.toolBefore({ shell: code }), { cwd, session, env });
      expect(decision).toBeUndefined();
      told.push(...quoted(context));
      return JSON.parse(context.split('\n')[0]);
    },
    async notices() {
      told.push(...quoted(await collect(claude, { cwd, session })));
      return told.toSorted();
    },
  };
}

const isRunning = (pid) => sandbox.processes().some((found) => found.pid === pid);

describe('what a request changes in its process', () => {
  const look = `return [process.env.X, process.env.GONE, process.umask(), process.cwd(), String(child.execSync('echo $X'))]`;
  const changes = `process.env.X = 'x'; delete process.env.GONE; process.umask(0o777); process.chdir('/')`;

  test.each([
    ['a route', changes],
    ['a route that replaces process.env', `process.env = { X: 'x' }`],
    ['a job', `defer(() => { ${changes}; return 'done'; })`],
  ])('is undone after %s', async (_who, code) => {
    const { run, notices } = newPlace();
    const first = await run(look, { GONE: 'here' });
    await run(code, { GONE: 'here' });
    if (code.startsWith('defer')) await eventually(notices).toEqual(['done']);
    expect((await run(look, { GONE: 'here' })).value).toEqual(first.value);
  });

  test.each([
    `process.env.X = 'x'`,
    `process.umask(0o777)`,
    `process.chdir('/')`,
    `process.exit(1)`,
    `throw new Error('Late.')`,
  ])('a timer that was left running cannot reach the next request with %s', async (code) => {
    const { run } = newPlace();
    const first = await run(look);
    await run(`const timer = setInterval(() => {
      if (!fs.existsSync('next')) return;
      clearInterval(timer); fs.writeFileSync('fired', ''); ${code};
    }, 5)`);
    expect(await run(`fs.writeFileSync('next', ''); await until('fired'); ${look}`)).toMatchObject({
      value: first.value,
    });
  });

  test('a timer that spins costs the next request nothing but a new renderer', async () => {
    const { run, cwd } = newPlace();
    const { pid } = await run(`until('go').then(() => { fs.writeFileSync('spinning', ''); for (;;); })`);
    writeFileSync(join(cwd, 'go'), '');
    await eventually(() => existsSync(join(cwd, 'spinning'))).toBe(true);
    expect((await run('')).pid).not.toBe(pid);
    process.kill(pid, 'SIGKILL');
  });

  test('a variable that a module sets as it loads is there for its routes each time, and for no other', async () => {
    const { run, cwd } = newPlace();
    const env = { DOTENV: 'loaded' };
    const first = await run('return process.env.FROM_FILE', env);
    expect(first.value).toBe('loaded');
    expect((await claude.fire(events.promptSubmit('x'), { cwd, env, session: `place-${places}` })).context).toBe(
      'unset',
    );
    expect(await run('return process.env.FROM_FILE', env)).toMatchObject({ value: 'loaded' });
  });

  test('a module that failed as it loaded is loaded again', async () => {
    const { cwd } = newPlace();
    writeFileSync(join(cwd, 'broken'), '');
    for (let turn = 0; turn < 2; turn++) {
      expect((await claude.fire(events.sessionStart(), { cwd })).message).toContain('Broken.');
    }
    rmSync(join(cwd, 'broken'));
    expect((await claude.fire(events.sessionStart(), { cwd })).context).toMatch(/^\d+$/);
  });

  test('modules stay loaded while nothing changes, and a route is named to what it starts', async () => {
    const { run } = newPlace();
    const code = `return [loaded.kept.push(0), String(child.execSync('printf %s "$AGENT_BUNDLE_CALLERS"'))]`;
    expect((await run(code)).value).toEqual([1, 'scratch:src/events/tool/before.ts']);
    expect((await run(code)).value).toEqual([2, 'scratch:src/events/tool/before.ts']);
  });
});

describe('a variable that differs on every hook', () => {
  test('reaches each route, module, global, reducer and child, in a renderer that is used again', async () => {
    const { run } = newPlace();
    const code = `return [process.env.TOKEN, loaded.captured, (globalThis.token ??= process.env.TOKEN),
      (await state.dispatch('seen', null)).state.at(-1), String(child.execSync('printf %s "$TOKEN"')),
      Object.keys(process.env).filter((name) => name.startsWith('ONLY_')).join(),
      fs.readFileSync('/proc/self/environ', 'utf8').includes('token-')]`;
    const pids = new Set();
    for (let turn = 0; turn < 12; turn++) {
      const token = `token-${turn}`;
      const { pid, value } = await run(code, { TOKEN: token, [`ONLY_${turn}`]: '1' });
      expect(value).toEqual([token, token, token, token, token, `ONLY_${turn}`, false]);
      pids.add(pid);
    }
    expect(pids.size).toBeLessThan(5);
  });

  test('holds for what Node reads at its start', async () => {
    const { run, cwd } = newPlace();
    writeFileSync(join(cwd, 'preload.cjs'), 'globalThis.preloaded = process.env.TOKEN');
    const code = 'return [new Date(0).getHours(), globalThis.preloaded]';
    const NODE_OPTIONS = '--require ./preload.cjs';
    expect((await run(code, { TZ: 'Asia/Tokyo' })).value).toEqual([9, null]);
    expect((await run(code, { TZ: 'UTC', NODE_OPTIONS, TOKEN: 'a' })).value).toEqual([0, 'a']);
    expect((await run(code, { TZ: 'UTC', NODE_OPTIONS, TOKEN: 'b' })).value).toEqual([0, 'b']);
  });

  test.each([
    ['require', 'kept.cjs', 'exports.token = process.env.TOKEN'],
    ['import', 'kept.mjs', 'export const token = process.env.TOKEN'],
  ])('holds for a module that Node keeps after %s', async (how, file, source) => {
    const { run, cwd } = newPlace();
    writeFileSync(join(cwd, file), source);
    const code = `return (await load.${how}('${join(cwd, file)}')).token`;
    for (const TOKEN of ['a', 'b']) expect((await run(code, { TOKEN })).value).toBe(TOKEN);
  });

  test('holds for a value that was put on a built-in', async () => {
    const { run } = newPlace();
    const code = `return Object.defineProperty(Math, 'token', { value: process.env.TOKEN }).token`;
    for (const TOKEN of ['a', 'b']) expect((await run(code, { TOKEN })).value).toBe(TOKEN);
  });

  test.each(['ref', 'unref'])("is not seen by an earlier request's timer after %s()", async (method) => {
    const { run, cwd } = newPlace();
    await run(
      `const timer = setInterval(() => {
      if (!fs.existsSync('next')) return;
      clearInterval(timer); fs.writeFileSync('seen', loaded.env.TOKEN);
    }, 5).${method}()`,
      { TOKEN: 'a' },
    );
    await run(`fs.writeFileSync('next', ''); await until('seen')`, { TOKEN: 'b' });
    await eventually(() => readFileSync(join(cwd, 'seen'), 'utf8')).toBe('a');
  });
});

test.each([
  ['--require /gone.js', null],
  ['--no-such-flag', null],
  ['--inspect-brk=0 --no-deprecation', ' --no-deprecation'],
])('routes run under NODE_OPTIONS=%s', async (NODE_OPTIONS, seen) => {
  await newPlace().run('');
  expect((await newPlace().run('return [process.env.NODE_OPTIONS]', { NODE_OPTIONS })).value).toEqual([seen]);
});

test.each([
  ['the heap', 'loaded.kept.push(new Array(4e6).fill(0))'],
  ['Buffers', 'loaded.kept.push(Buffer.alloc(40e6))'],
  ['descriptors', `for (let i = 0; i < 30; i++) fs.openSync('.')`],
  ['timers', 'for (let i = 0; i < 30; i++) setInterval(() => {}, 1e6).unref()'],
  ['children', `for (let i = 0; i < 8; i++) child.spawn('sleep', ['600'], { stdio: 'ignore' }).unref()`],
])('a renderer that leaks %s is replaced, and no request fails', async (_what, code) => {
  const { run } = newPlace();
  const { pid } = await run(code);
  for (let call = 0; call < 30 && isRunning(pid); call++) await run(code);
  await eventually(() => isRunning(pid)).toBe(false);
  await run('');
});

describe('deferred jobs', () => {
  const failed = (cause) => `The job "bad" that src/events/tool/before.ts deferred failed: ${cause}`;

  test.each([
    ['hangs', '() => new Promise(() => {})', 'It timed out after 0.2 s.'],
    ['spins', '() => { for (;;); }', 'It timed out after 0.2 s.'],
    [
      'leaves the error of an aborted child unheard',
      `({ signal }) => new Promise(() => child.spawn('sleep', ['600'], { signal }))`,
      'It timed out after 0.2 s.',
    ],
    ['throws from a timer', `() => new Promise(() => setImmediate(() => { throw new Error('Boom.'); }))`, 'Boom.'],
    ['exits', '() => process.exit(3)', 'It called process.exit(3).'],
  ])('one that %s is reported, and the job beside it finishes', async (_what, job, cause) => {
    const { run, notices, cwd } = newPlace();
    await run(`defer(${job}, { key: 'bad', timeout: 0.2 }); defer(() => until('go').then(() => 'Finished.'))`);
    await eventually(notices).toEqual([failed(cause)]);
    writeFileSync(join(cwd, 'go'), '');
    await eventually(notices).toEqual(['Finished.', failed(cause)]);
  });

  test('one that blocks its process for good is reported at its timeout', async () => {
    const { run, notices } = newPlace();
    const { pid } = await run(
      `defer(async () => { await sleep(1); child.execSync('sleep 600'); }, { key: 'bad', timeout: 0.1 })`,
    );
    await eventually(notices).toEqual([failed('It timed out after 0.1 s.')]);
    process.kill(-pid, 'SIGKILL');
  });

  test.each(['renderer', 'worker'])('the actor is told when the %s is killed', async (victim) => {
    const { run, notices, cwd } = newPlace();
    const { pid } = await run(
      `defer(() => { fs.writeFileSync('started', ''); return until('never'); }, { key: 'bad' })`,
    );
    await eventually(() => existsSync(join(cwd, 'started'))).toBe(true);
    process.kill(victim === 'renderer' ? pid : sandbox.workers()[0].pid, 'SIGKILL');
    await eventually(() => isRunning(pid)).toBe(false);
    await eventually(notices).toEqual([failed('Its process ended before it finished.')]);
  });

  test('more of them than the pool runs at once hold up no guard, and all report', async () => {
    const { run, notices, cwd } = newPlace();
    const names = Array.from({ length: 80 }, (_, index) => `job-${index}`);
    for (const name of names) {
      await run(`process.env.NAME = '${name}'; defer(async () => {
        fs.writeFileSync('${name}', '');
        while (!fs.existsSync('go')) await sleep(250);
        return process.env.NAME;
      })`);
    }
    await eventually(() => readdirSync(cwd).length).toBe(64);
    expect((await run('return [process.env.NAME]')).value).toEqual([null]);
    writeFileSync(join(cwd, 'go'), '');
    await eventually(notices).toEqual(names.toSorted());
  }, 180_000);
});

test('more MCP calls than the pool has renderers hold up no guard, and all finish', async () => {
  const { run, cwd } = newPlace();
  const code = `fs.writeFileSync(String(process.pid), ''); while (!fs.existsSync('go')) await sleep(250); return 'done'`;
  const calls = Array.from({ length: 130 }, () => claude.call('desk/run', { code }, { cwd }));
  await eventually(() => readdirSync(cwd).length).toBe(32);
  expect(
    (await run(`const running = fs.readdirSync('.').length; fs.writeFileSync('go', ''); return running`)).value,
  ).toBe(32);
  for (const { text } of await Promise.all(calls)) expect(JSON.parse(text).value).toBe('done');
}, 180_000);
