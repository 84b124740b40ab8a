import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, test } from '@rstest/core';
import { createSandbox } from 'agent-bundle/test';
import { forwarderFiles } from '../../src/dev/shim.ts';
import { writeFiles } from '../../src/write-files.ts';
import { createToyProject, toyFiles } from './toy.ts';

// The client that lives in a host's process, inside the manual's toy host.

const guard = (word) => `import { writeFileSync } from 'node:fs';
  import { setTimeout as sleep } from 'node:timers/promises';
  import { Agent, agent } from '@agent-bundle/runtime';
  export const config = { tools: ['shell'], timeout: 2 };
  export default async function Guard({ event }) {
    const [verb, object] = event.tool.command.split(' ');
    const { notices, actor } = await agent();
    if (verb === 'tell') await notices.publish({ recipient: { actorId: actor.value.id }, content: 'The tide is turning.' });
    if (verb === 'sleep') await sleep(Number(object));
    if (verb === 'hang') writeFileSync(object, ''), await sleep(60_000);
    if (verb === 'where') return <Agent.Deny>{process.cwd()} {process.env.OWN ?? 'unset'}</Agent.Deny>;
    return verb === 'true' ? null : <Agent.Deny>${word} {event.tool.command}</Agent.Deny>;
  }`;

function createProject(fields) {
  const config = toyFiles['agent-bundle.config.ts']
    .replace('./toy/', './toy-module/')
    .replace("targets: ['claude', toy],", `targets: [toy], notices: true, ${fields}`);
  return createToyProject({ 'agent-bundle.config.ts': config, 'src/events/tool/before.tsx': guard('No') });
}

/** It runs each line of its input as code, and counts the processes and connections that it starts. */
const hostScript = `import { createHook } from 'node:async_hooks';
  import { createInterface } from 'node:readline';
  const started = { PROCESSWRAP: 0, TCPCONNECTWRAP: 0 };
  createHook({ init: (_id, type) => void (type in started && started[type]++) }).enable();
  const { default: raise } = await import(process.argv[1]);
  const event = (command, more) => ({ chat: '1', dir: process.cwd(), call: { tool: 'sh', args: { command } }, ...more });
  const before = (command, more, signal) => raise('will-call', event(command, more), signal);
  const after = (signal) => raise('did-call', event('true'), signal);
  createInterface(process.stdin).on('line', async (line) => console.log(JSON.stringify(await eval(JSON.parse(line)) ?? null)));`;

const [project, onNode] = [createProject(''), createProject("client: 'node'")];
const artifact = join(project.root, 'artifact/toy');
beforeAll(async () => void (await Promise.all([project.build(), onNode.build()])));
afterAll(() => [project, onNode].forEach(({ remove }) => remove()));

/** A test with a home of its own, in which it starts hosts. */
function hostTest(name, play) {
  test.concurrent(name, async ({ expect }) => {
    const sandbox = createSandbox();
    const children = [];
    function start({ root = artifact, env } = {}) {
      const child = spawn(process.execPath, ['--input-type=module', '-e', hostScript, join(root, 'toy.mjs')], {
        cwd: sandbox.repo,
        env: { ...sandbox.env, ...env },
        stdio: ['pipe', 'pipe', 'inherit'],
      });
      children.push(child);
      const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
      async function run(code) {
        child.stdin.write(`${JSON.stringify(code)}\n`);
        return JSON.parse((await lines.next()).value ?? '"exited"');
      }
      return Object.assign(run, { child });
    }
    try {
      await play({ expect, sandbox, start });
    } finally {
      for (const child of children) child.kill('SIGKILL');
      await sandbox.close();
    }
  });
}

const unchecked = /could not be checked/;

hostTest('a stopped worker blocks by the deadline, and a killed one at once. Each is replaced', async (context) => {
  const { expect, sandbox, start } = context;
  const run = start();
  expect(await run("before('true')")).toEqual({});
  const [stopped] = sandbox.workers();
  process.kill(stopped.pid, 'SIGSTOP');
  try {
    expect((await run("before('true')")).veto).toMatch(/did not answer in time.*could not be checked/s);
    expect(await run("before('rm')")).toEqual({ veto: 'No rm' });
  } finally {
    process.kill(stopped.pid, 'SIGKILL');
  }

  const answer = run("before('hang begun')");
  await expect.poll(() => existsSync(join(sandbox.repo, 'begun')), { timeout: 10_000 }).toBe(true);
  process.kill(sandbox.workers()[0].pid, 'SIGKILL');
  expect((await answer).veto).toMatch(/worker stopped.*could not be checked/s);
  expect(await run("before('true')")).toEqual({});
});

hostTest('many hooks share one connection and start no process, also side by side', async ({ expect, start }) => {
  const run = start();
  const delays = [300, 0, 150, 50];
  expect(await run(`Promise.all([${delays}].map((ms) => before('sleep ' + ms)))`)).toEqual(
    delays.map((ms) => ({ veto: `No sleep ${ms}` })),
  );
  for (let count = 0; count < 50; count++) expect(await run("before('true')")).toEqual({});
  expect(await run('started')).toEqual({ PROCESSWRAP: 1, TCPCONNECTWRAP: 1 });
});

hostTest('a changed directory and changed variables reach routes', async ({ expect, sandbox, start }) => {
  const run = start({ env: { OWN: 'one' } });
  expect((await run("before('where')")).veto).toBe(`${sandbox.repo} one`);
  expect((await run("process.env.OWN = 'two', before('where')")).veto).toBe(`${sandbox.repo} two`);
  const moved = `delete process.env.OWN, before('where', { dir: ${JSON.stringify(sandbox.home)} })`;
  expect((await run(moved)).veto).toBe(`${sandbox.home} unset`);
  expect((await run("before('true', { dir: '/no/such/folder' })")).veto).toMatch(unchecked);
});

hostTest('the host exits by itself, but not while a hook waits', async ({ expect, start }) => {
  const run = start();
  const [answer, exit] = [run("before('sleep 100')"), once(run.child, 'exit')];
  run.child.stdin.end();
  expect(await answer).toEqual({ veto: 'No sleep 100' });
  expect(await exit).toEqual([0, null]);
});

hostTest('with no Node or no bash on PATH a guard blocks, and other hooks only tell', async (context) => {
  const { expect, sandbox, start } = context;
  const bin = join(sandbox.path, 'bin');
  mkdirSync(bin);
  const run = start({ env: { PATH: bin } });
  expect((await run("before('true')")).veto).toMatch(/needs bash.*could not be checked/s);
  symlinkSync('/bin/bash', join(bin, 'bash'));
  expect((await run("before('true')")).veto).toMatch(/Node\.js.*could not be checked/s);
  expect(await run('after()')).toEqual({ show: expect.stringContaining('Node.js') });
  expect(await run("before('', { call: { tool: 'open', args: { file: 'a' } } })")).toEqual({});
  symlinkSync(process.execPath, join(bin, 'node'));
  expect(await run("before('true')")).toEqual({});
});

hostTest('a rebuild is followed', async ({ expect, sandbox, start }) => {
  const [root, next] = [join(sandbox.path, 'plugin'), createProject('')];
  cpSync(artifact, root, { recursive: true });
  const run = start({ root });
  expect(await run("before('rm')")).toEqual({ veto: 'No rm' });
  next.write({ 'src/events/tool/before.tsx': guard('Never') });
  await next.build();
  cpSync(join(next.root, 'artifact/toy'), root, { recursive: true });
  next.remove();
  expect(await run("before('rm')")).toEqual({ veto: 'Never rm' });
});

hostTest('a notice is confirmed only once the host has taken it', async ({ expect, start }) => {
  const dying = start();
  await dying("before('tell')");
  expect(await dying("after().then(({ note }) => note && process.kill(process.pid, 'SIGKILL'))")).toBe('exited');

  // The host is busy while the answer arrives, and cancels before it has read it.
  const run = start();
  await run("before('true')");
  const cancelled = await run(`(async () => {
    const controller = new AbortController();
    const answer = after(controller.signal);
    await new Promise(setImmediate);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
    controller.abort();
    return answer;
  })()`);
  expect(cancelled.note).toBeUndefined();

  await expect.poll(async () => (await run('after()')).note, { timeout: 5000 }).toContain('The tide is turning.');
  run.child.stdin.end();
  await once(run.child, 'exit');
  expect(await start()('after()')).toEqual({});
});

hostTest('a cancelled hook blocks without waiting for a worker', async ({ expect, sandbox, start }) => {
  const run = start();
  const cancelled = /cancelled the hook.*could not be checked/s;
  expect((await run("before('true', {}, AbortSignal.abort())")).veto).toMatch(cancelled);
  expect(await run('started')).toEqual({ PROCESSWRAP: 0, TCPCONNECTWRAP: 0 });
  expect(await run("before('true')")).toEqual({});

  const [{ pid }] = sandbox.workers();
  process.kill(pid, 'SIGSTOP');
  try {
    expect((await run("before('true', {}, AbortSignal.timeout(50))")).veto).toMatch(cancelled);
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  expect(await run("before('rm')")).toEqual({ veto: 'No rm' });
  expect(await run('started')).toEqual({ PROCESSWRAP: 1, TCPCONNECTWRAP: 1 });
});

hostTest('a huge or circular payload blocks, and a large one is judged', async ({ expect, start }) => {
  const run = start();
  expect((await run("before('true', { more: 'é'.repeat(2 ** 25) })")).veto).toMatch(/under 64 MB.*AB2004/s);
  expect((await run("before('true', { more: globalThis })")).veto).toMatch(/cannot be written as JSON.*AB2004/s);
  expect(await run("before('rm', { more: 'é'.repeat(2 ** 20) })")).toEqual({ veto: 'No rm' });
});

hostTest('with AGENT_BUNDLE_WORKER=off each hook has a worker that does not stay', async (context) => {
  const { expect, sandbox, start } = context;
  const run = start({ env: { AGENT_BUNDLE_WORKER: 'off' } });
  expect(await run("Promise.all([before('rm'), before('true')])")).toEqual([{ veto: 'No rm' }, {}]);
  expect(await run('started')).toEqual({ PROCESSWRAP: 2, TCPCONNECTWRAP: 2 });
  await expect.poll(() => sandbox.workers(), { timeout: 5000 }).toEqual([]);
});

hostTest("with client: 'node' it needs no bash", async ({ expect, sandbox, start }) => {
  symlinkSync(process.execPath, join(sandbox.path, 'node'));
  const run = start({ root: join(onNode.root, 'artifact/toy'), env: { PATH: sandbox.path } });
  expect(await run("before('rm')")).toEqual({ veto: 'No rm' });
});

hostTest('a development install lets calls through until its project is built', async (context) => {
  const { expect, sandbox, start } = context;
  const [root, built] = [join(sandbox.path, 'shim'), join(sandbox.path, 'built')];
  const files = { ...forwarderFiles('toy', built, 'Not built.'), 'toy.mjs': readFileSync(join(artifact, 'toy.mjs')) };
  writeFiles(root, files);
  const run = start({ root });
  expect(await run("before('rm')")).toEqual({ show: 'Not built.' });
  cpSync(artifact, built, { recursive: true });
  expect(await run("before('rm')")).toEqual({ veto: 'No rm' });
});
