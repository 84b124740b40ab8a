import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { hosts } from '@agent-bundle/hosts';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@rstest/core';
import { createSandbox, events } from 'agent-bundle/test';
import { createProbe, denied, eventually, shell } from './probe.ts';

const project = createProbe();
beforeAll(() => project.build());
afterAll(() => project.remove());

const sandboxes = [];
afterEach(() => Promise.all(sandboxes.splice(0).map((sandbox) => sandbox.close())));

function open(options) {
  sandboxes.push(createSandbox(options));
  return sandboxes.at(-1);
}

function copyProject(sandbox) {
  const copy = join(sandbox.path, 'copy');
  cpSync(join(project.root, 'artifact'), join(copy, 'artifact'), { recursive: true });
  return copy;
}

/** Once through the Node client, which starts the worker, and once through bash alone. */
async function expectColdAndWarm(plugin) {
  expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
  expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
}

/** A PATH that holds bash and, if given, a `node` script. */
function barePath(sandbox, node) {
  const bin = join(sandbox.path, 'bin');
  rmSync(bin, { recursive: true, force: true });
  mkdirSync(bin);
  symlinkSync(execFileSync('bash', ['-c', 'type -P bash'], { encoding: 'utf8' }).trim(), join(bin, 'bash'));
  if (node) writeFileSync(join(bin, 'node'), `#!/bin/sh\n${node}\n`, { mode: 0o755 });
  return { env: { PATH: bin } };
}

function start(plugin, event, caller) {
  const { launches, payload } = plugin.prepare(event, caller);
  const [{ argv, cwd, env }] = launches;
  return { child: spawn(argv[0], argv.slice(1), { cwd, env }), payload };
}

describe.each(['claude', 'codex'])('on %s', (host) => {
  test.each([`it's a "$HOME" é 日本 & *`, 'h'.repeat(200)])(
    'plugin, home and repository may lie under %s',
    async (name) => {
      const sandbox = open({ name });
      await expectColdAndWarm(sandbox.plugin(host, copyProject(sandbox)));
      expect(sandbox.workers()).toHaveLength(1);
    },
  );

  test('a read-only copy with no node_modules near it works, and is never written to', async () => {
    const sandbox = open();
    const copy = copyProject(sandbox);
    const listing = () => execFileSync('find', [copy, '-printf', '%p %s %T@\n'], { encoding: 'utf8' });
    execFileSync('chmod', ['-R', 'a-w', copy]);
    const before = listing();
    await expectColdAndWarm(sandbox.plugin(host, copy));
    expect(listing()).toBe(before);
    execFileSync('chmod', ['-R', 'u+w', copy]);
  });

  test('a clone with CRLF conversion and no run bits works', async () => {
    const sandbox = open();
    cpSync(join(project.root, 'artifact'), join(sandbox.repo, 'artifact'), { recursive: true });
    writeFileSync(join(sandbox.repo, 'control.txt'), 'line\n');
    sandbox.git(['add', '.']);
    sandbox.git(['commit', '-m', 'Build']);
    const clone = join(sandbox.path, 'clone');
    sandbox.git(['clone', '-c', 'core.autocrlf=true', '.', clone]);
    execFileSync('chmod', ['-R', 'a-x+X', join(clone, 'artifact')]);
    expect(readFileSync(join(clone, 'control.txt'), 'utf8')).toBe('line\r\n');
    await expectColdAndWarm(sandbox.plugin(host, clone));
  });

  test.each([undefined, 'echo v18.20.0', 'echo v21.6.2', 'echo v22.2.0', 'exit 126'])(
    'without a recent Node (%s), onError decides',
    async (node) => {
      const sandbox = open();
      const plugin = sandbox.plugin(host, project.root);
      const caller = barePath(sandbox, node);
      expect(await plugin.fire(shell('x'), caller)).toMatchObject(denied('It needs Node.js 20.19 or later'));
      expect(await plugin.fire(events.promptSubmit('go'), caller)).toMatchObject({
        code: 0,
        decision: undefined,
        message: expect.stringContaining('It needs Node.js 20.19 or later'),
      });
    },
  );

  test.each([
    ['', 'is empty'],
    ['{"password": hunter2', 'is not JSON'],
    ['[]', 'is not a JSON object'],
    ['{"cwd":"/","tool_name":"Bash","tool_input":{}}', 'has no text in "command"'],
    [
      `{"cwd":"/","tool_name":"Bash","tool_input":{"command":"x"},"deep":${'['.repeat(50_000)}${']'.repeat(50_000)}}`,
      'nested more than 1000 levels',
    ],
    ['['.repeat(1e7), 'nested more than 1000 levels'],
    [`{"wide":[${'[],'.repeat(6e5)}0]}`, 'more than 1000000 values'],
    [Buffer.alloc(64 * 1024 * 1024, ' '), 'must be under 64 MB'],
  ])('bad payload %# is refused under onError, and the worker lives on', async (payload, cause) => {
    const sandbox = open();
    const plugin = sandbox.plugin(host, project.root);
    for (const _client of ['node', 'bash']) {
      const answer = await plugin.send(shell('x'), payload);
      await plugin.fire(shell('x'));
      expect(answer).toMatchObject(denied(cause));
      expect(answer.stdout).not.toContain('hunter2');
    }
    const workers = sandbox.workers();
    expect(await plugin.send(events.promptSubmit('x'), payload)).toMatchObject({
      decision: undefined,
      message: expect.any(String),
    });
    expect(await plugin.fire(shell('x'))).toMatchObject(denied('one'));
    expect(sandbox.workers()).toEqual(workers);
  });
});

test('with no Node on PATH, the one that last worked starts the worker', async () => {
  const sandbox = open();
  const plugin = sandbox.plugin('claude', project.root);
  await plugin.fire(shell('x'));
  await eventually(() => existsSync(join(sandbox.home, '.agent-bundle/.node'))).toBe(true);
  rmSync(sandbox.workers()[0].folder, { recursive: true });
  expect(await plugin.fire(shell('x'), barePath(sandbox))).toMatchObject(denied('one'));
});

test('a route gets exactly the environment of its hook, through either client', async () => {
  const sandbox = open();
  const plugin = sandbox.plugin('codex', project.root);
  for (const round of ['node', 'bash']) {
    const env = { ROUND: round, LC_ALL: 'C.UTF-8', 'odd.name': 'a=b', EMPTY: '', port: '1' };
    const seen = JSON.parse((await plugin.fire(shell('env'), { env })).context);
    const fromHost = { PLUGIN_ROOT: plugin.root, CLAUDE_PLUGIN_ROOT: plugin.root };
    const marks = { AGENT_BUNDLE_SHELL: 'bash', AGENT_BUNDLE_CALLERS: seen.AGENT_BUNDLE_CALLERS };
    expect(seen).toEqual({ ...sandbox.env, ...env, ...fromHost, ...marks, PWD: sandbox.repo });
  }
});

test.each([10, 32_768 - 200, 32_768, 1e6])('a payload of about %d bytes arrives unchanged', async (size) => {
  const plugin = open().plugin('claude', project.root);
  const command = `hash \x7f\x01 \\ %s é日😀 ${'é\x7f '.repeat(size / 4)}`;
  const digest = createHash('sha256').update(command).digest('hex');
  for (const _client of ['node', 'bash']) expect((await plugin.fire(shell(command))).context).toBe(digest);
});

test('a byte-order mark, and a character split across chunks, read correctly', async () => {
  const plugin = open().plugin('claude', project.root);
  for (const _client of ['node', 'bash']) {
    const { child, payload } = start(plugin, shell('hash 😀'));
    const bytes = Buffer.from(`\uFEFF${payload}\r\n`);
    const middle = bytes.indexOf('😀') + 2;
    child.stdin.write(bytes.subarray(0, middle));
    await sleep(100);
    child.stdin.end(bytes.subarray(middle));
    expect(await text(child.stdout)).toContain(createHash('sha256').update('hash 😀').digest('hex'));
  }
});

test('every early exit reads its 5 MB of input first', async () => {
  const sandbox = open();
  const plugin = sandbox.plugin('claude', project.root);
  const file = join(sandbox.path, 'file');
  writeFileSync(file, '');
  for (const caller of [barePath(sandbox), { env: { CLAUDE_PLUGIN_ROOT: file } }]) {
    const { child, payload } = start(plugin, shell('x'.repeat(5e6)), caller);
    const [, stdout, stderr, [code]] = await Promise.all([
      once(child.stdin.end(payload), 'finish'),
      text(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ]);
    expect(hosts.claude.simulator.readAnswer({ code, stdout, stderr }, 'tool/before')).toMatchObject(
      denied('It needs'),
    );
  }
});

test('a long answer reaches a slow reader whole', async () => {
  const plugin = open().plugin('claude', project.root);
  for (const _client of ['node', 'bash']) {
    const { child, payload } = start(plugin, events.toolAfter({ shell: 'x' }, { output: 'é\x7f'.repeat(5e5) }));
    child.stdin.end(payload);
    await once(child.stdout, 'readable');
    await sleep(300);
    const { stdout } = JSON.parse(await text(child.stdout)).hookSpecificOutput.updatedToolOutput;
    expect(stdout === 'É\x7f'.repeat(5e5)).toBe(true);
  }
});
