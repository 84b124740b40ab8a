import { execFileSync, spawnSync } from 'node:child_process';
import {
  chownSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { hosts } from '@agent-bundle/hosts';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';
import { findProgram } from '../src/test/host/programs.ts';
import { denied, eventually, shell } from './probe.ts';

const files = {
  'src/events/tool/before.tsx': `
    import { execSync } from 'node:child_process';
    import { Agent } from '@agent-bundle/runtime';
    export const config = { tools: ['shell'], rewrites: true };
    export default function Guard({ event: { tool: { command } } }) {
      if (command.startsWith('run ')) return execSync(command.slice(4), { encoding: 'utf8', shell: 'bash' }).trim();
      if (command === 'old') return <Agent.Rewrite command="new" />;
      if (command === 'text') return <Agent.Rewrite command={'new 日本 😀 \\ud83d \\\\ud83d'} />;
      return command.startsWith('bad') ? <Agent.Deny>Not that.</Agent.Deny> : null;
    }`,
  'src/events/tool/after.tsx': `export default () => 'After.';`,
  'src/events/prompt/submit.tsx': `export default () => 'Hello.';`,
  'src/events/stop.tsx': `
    import { Agent } from '@agent-bundle/runtime';
    export default () => <Agent.Continue>Go on.</Agent.Continue>;`,
  'src/mcp/app/tools/ping.ts': `export const config = { description: 'Answers.' }; export default () => 'pong';`,
};
const targets = ['claude', 'codex', 'gemini'] as const;
const project = createProject(files, { targets });
const nodeProject = createProject(files, { targets, client: 'node' });
beforeAll(async () => void (await Promise.all([project.build(), nodeProject.build()])));
afterAll(() => [project, nodeProject].forEach(({ remove }) => remove()));

let sandbox;
beforeEach(() => void (sandbox = createSandbox()));
afterEach(() => sandbox.close());

const passed = { code: 0, stdout: '', stderr: '' };
const canMount = spawnSync('unshare', ['--map-root-user', '--mount', 'true']).status === 0;

function script(path, text) {
  mkdirSync(dirname(join(sandbox.path, path)), { recursive: true });
  writeFileSync(join(sandbox.path, path), text, { mode: 0o755 });
  return join(sandbox.path, path);
}

/** Runs a hook's line as `start` says, and reads the answer as the host would. */
function fireThrough(start, plugin, event, caller) {
  const { launches, payload } = plugin.prepare(event, caller);
  const [{ argv, cwd, env }] = launches;
  const [program, ...args] = start(argv);
  const { status: code, stdout, stderr } = spawnSync(program, args, { cwd, env, input: payload, encoding: 'utf8' });
  const answer = { code, stdout, stderr };
  return { ...answer, ...hosts[plugin.host].simulator.readAnswer(answer, event.name) };
}

const inShell = (program) => (argv) => [findProgram(program), '-c', argv.at(-1)];
const after = (step) => (argv) => ['bash', '--norc', '-c', `${step} && exec "$@"`, 'bash', ...argv];

async function expectGuard(plugin, caller) {
  expect(await plugin.fire(shell('bad'), caller)).toMatchObject(denied('Not that.'));
  expect(await plugin.fire(shell('fine'), caller)).toMatchObject(passed);
}

describe.each(targets)('the line of a hook for %s', (host) => {
  for (const program of ['dash', 'bash', 'zsh', 'busybox', 'pwsh']) {
    test.skipIf(!findProgram(program))(`guards in ${program}, and runs no text of the payload`, () => {
      const plugin = sandbox.plugin(host, project.root);
      const start = program === 'busybox' ? (argv) => [program, 'sh', '-c', argv.at(-1)] : inShell(program);
      const text = '$(touch x) `touch x`\ntouch x';
      const refusal = fireThrough(start, plugin, shell(`bad ${text}`));
      expect(refusal.decision).toEqual({ kind: 'deny', reason: 'Not that.' });
      expect(fireThrough(start, plugin, shell(text))).toMatchObject(passed);
      expect(readdirSync(sandbox.repo)).toEqual(['.git']);
    });
  }

  test.each([project, nodeProject])('blocks only for a guard when it cannot start (%#)', async ({ root }) => {
    const plugin = sandbox.plugin(host, root);
    const gone = join(sandbox.path, 'no/such/folder');
    const crashing = `${dirname(script('bin/node', '#!/bin/sh\n[ "$1" = -v ] && echo v24.0.0'))}:${sandbox.env.PATH}`;
    for (const env of [{ PLUGIN_ROOT: gone, CLAUDE_PLUGIN_ROOT: gone }, { PATH: crashing }]) {
      expect(await plugin.fire(shell('fine'), { env })).toMatchObject(denied('The scratch plugin'));
      expect((await plugin.fire(events.promptSubmit('go'), { env })).decision).toBeUndefined();
    }
  });

  test('answers in well-formed ASCII', async () => {
    const { stdout, input } = await sandbox.plugin(host, project.root).fire(shell('text'));
    expect(stdout).toMatch(/^[ -~]+$/);
    expect(input.command).toBe('new 日本 😀 \uFFFD \\ud83d');
  });
});

test('the Claude artifact refuses a host that only looks like Claude Code', async () => {
  const plugin = sandbox.plugin('claude', project.root);
  const view = events.toolBefore({ native: 'Bash', input: { command: 'fine' } });
  expect(await plugin.fire(view, { env: { PLUGIN_ROOT: plugin.root } })).toMatchObject(denied('Claude Code only'));
  const cursor = { ...events.toolBefore({ native: 'Shell', input: {} }), native: { cursor_version: '3' } };
  expect(await plugin.fire(cursor)).toMatchObject(denied('Claude Code only'));
});

describe.each([
  ['zsh', '.zshenv'],
  ['bash', 'bash-env'],
])('on Codex, when %s prints as it starts', (program, file) => {
  test.skipIf(!findProgram(program))('no decision is lost, and context arrives', () => {
    const startUp = script(`home/${file}`, '');
    const plugin = sandbox.plugin('codex', project.root);
    const caller = { env: program === 'bash' ? { BASH_ENV: startUp } : {} };
    const start = (argv) => (program === 'bash' ? argv : inShell(program)(argv));
    const fire = (event) => fireThrough(start, plugin, event, caller);
    expect(fire(shell('old')).input).toEqual({ command: 'new' });
    expect(fire(shell('bad')).code).toBe(2);

    writeFileSync(startUp, 'echo hi\n');
    expect(fire(shell('bad'))).toMatchObject(denied('Not that.'));
    expect(fire(shell('fine')).decision).toBeUndefined();
    expect(fire(shell('old'))).toMatchObject(denied('Use:\nnew'));
    expect(fire(events.promptSubmit('go')).context).toBe('hi\n\nHello.');
    expect(fire(events.stop()).decision).toEqual({ kind: 'continue', reason: 'Go on.' });
    expect(fire(shell('run echo Before.')).decision).toBeUndefined();
    expect(fire(events.toolAfter({ shell: 'x' }, { output: 'Result.' })).output).toBe('Result.\n\nBefore.\n\nAfter.');

    for (const once of ['export ZDOTDIR=/elsewhere; echo hi', '[ -n "$DONE" ] || { export DONE=1; echo hi; }']) {
      writeFileSync(startUp, once);
      expect(fire(shell('old')), once).toMatchObject(denied('Use:\nnew'));
    }
    writeFileSync(startUp, 'set +h');
    expect(fire(shell('fine'))).toMatchObject(passed);
  });
});

describe('Node', () => {
  test.each(['echo v18.20.0', 'echo v21.6.2', 'exit 126'])('one that does "%s" is passed over', async (text) => {
    const PATH = `${dirname(script('old/node', `#!/bin/sh\n${text}`))}:${sandbox.env.PATH}`;
    await expectGuard(sandbox.plugin('claude', project.root), { env: { PATH } });
  });

  test("a version manager's is found, and never one of the repository's", async () => {
    const bin = join(sandbox.home, '.nvm/versions/node/v20/bin');
    mkdirSync(bin, { recursive: true });
    symlinkSync(process.execPath, join(bin, 'node'));
    symlinkSync(findProgram('bash'), join(sandbox.path, 'bash'));
    script('repo/node', '#!/bin/sh\n: >ran; echo v24.0.0');
    await expectGuard(sandbox.plugin('claude', project.root), { env: { PATH: `.::${sandbox.path}` } });
    expect(existsSync(join(sandbox.repo, 'ran'))).toBe(false);
  });

  test.each([
    [project, { NODE_OPTIONS: '--require /gone.js' }],
    [project, { NODE_OPTIONS: '--no-such-flag' }],
    [project, { NODE_OPTIONS: '--inspect-brk=0' }],
    [project, { NODE_ICU_DATA: '/gone', OPENSSL_CONF: import.meta.filename }],
    [nodeProject, { NODE_OPTIONS: '--require /gone.js' }],
  ])('stale variables stop no guard (%#)', async ({ root }, env) => {
    await expectGuard(sandbox.plugin('codex', root), { env });
  });

  // Codex passes no such variable on, and Gemini CLI would not start with it.
  test("a stale NODE_OPTIONS stops no MCP server under Claude Code's entry", async () => {
    const plugin = sandbox.plugin('claude', project.root);
    const { env } = JSON.parse(readFileSync(join(plugin.root, '.mcp.json'), 'utf8')).mcpServers.app;
    sandbox.env.NODE_OPTIONS = '--require /gone.js';
    Object.assign(sandbox.env, JSON.parse(JSON.stringify(env).replace('${NODE_OPTIONS:-}', sandbox.env.NODE_OPTIONS)));
    expect((await plugin.call('app/ping')).text).toBe('pong');
  });

  test('an MCP server that starts on an old one moves to a later one', async () => {
    const asOld = script('as-old.cjs', "Object.defineProperty(process, 'version', { value: 'v18.20.0' });");
    const old = script(
      'old/node',
      `#!/bin/sh\n[ "$1" = -v ] && echo v18.20.0 || exec ${process.execPath} -r ${asOld} "$@"`,
    );
    const later = script('later/node', `#!/bin/sh\necho "$1" >>"$0.log"; exec ${process.execPath} "$@"`);
    sandbox.env.PATH = [dirname(old), dirname(later), sandbox.env.PATH].join(':');
    expect((await sandbox.plugin('codex', project.root).call('app/ping')).text).toBe('pong');
    expect(readFileSync(`${later}.log`, 'utf8')).toContain('runtime/mcp.cjs');
  });

  test.each([project, nodeProject])('a sound NODE_OPTIONS reaches routes (%#)', async ({ root }) => {
    const env = { NODE_OPTIONS: '--no-warnings' };
    const { context } = await sandbox.plugin('claude', root).fire(shell('run env | grep NODE_OPT'), { env });
    expect(context).toBe('NODE_OPTIONS=--no-warnings');
  });
});

describe('with no usable home', () => {
  const temporary = () => join(sandbox.path, `agent-bundle-${process.getuid()}`);

  async function expectWarmGuard(HOME) {
    const plugin = sandbox.plugin('claude', project.root);
    await expectGuard(plugin, { env: { HOME, TMPDIR: sandbox.path } });
    symlinkSync(findProgram('bash'), join(sandbox.path, 'bash'));
    rmSync(join(temporary(), HOME.startsWith('/') ? HOME : '', '.agent-bundle/.node'), { force: true });
    // With no Node to be found, only the launcher can have reached the worker.
    await expectGuard(plugin, { env: { HOME, TMPDIR: sandbox.path, PATH: sandbox.path } });
    expect(readdirSync(sandbox.repo)).toEqual(['.git']);
  }

  test.each(['', 'relative', '/dev/null', '/proc/none'])('a guard works from HOME=%s', expectWarmGuard);

  test.skipIf(process.getuid() !== 0)("a guard works, and leaves another user's folder alone", async () => {
    const folder = join(sandbox.home, '.agent-bundle/scratch');
    mkdirSync(folder, { recursive: true });
    chownSync(folder, 12345, 12345);
    await expectWarmGuard(sandbox.home);
    expect(readdirSync(folder)).toEqual([]);
  });

  test.skipIf(!canMount).each([
    ['read-only', 'mount -t tmpfs -o ro none "$HOME"'],
    ['full', 'mount -t tmpfs -o size=4k none "$HOME" && head -c 4096 /dev/zero >"$HOME/all"'],
  ])('a guard works when it is %s', (_name, mount) => {
    const start = (argv) => ['unshare', '--map-root-user', '--mount', ...after(mount)(argv)];
    const caller = { env: { TMPDIR: sandbox.path } };
    expect(fireThrough(start, sandbox.plugin('claude', project.root), shell('fine'), caller)).toMatchObject(passed);
  });

  test('a temporary folder that leads elsewhere is not used', () => {
    mkdirSync(join(sandbox.path, 'elsewhere'));
    symlinkSync('elsewhere', temporary());
    const env = { HOME: join(script('file', ''), 'home'), TMPDIR: sandbox.path, AGENT_BUNDLE_WORKER: 'off' };
    expect(fireThrough((argv) => argv, sandbox.plugin('claude', project.root), shell('fine'), { env })).toMatchObject(
      passed,
    );
    expect(readdirSync(join(sandbox.path, 'elsewhere'))).toEqual([]);
    rmSync(join(`/tmp/agent-bundle-${process.getuid()}`, sandbox.path), { recursive: true, maxRetries: 5 });
  });
});

describe('a route runs under the conditions of its own hook', () => {
  test.each([project, nodeProject])('umask and limits (%#)', ({ root }) => {
    const plugin = sandbox.plugin('claude', root);
    const look = (step) => fireThrough(after(step), plugin, shell('run echo $(umask; ulimit -n; ulimit -t)')).context;
    for (const _round of ['cold', 'warm']) {
      expect(look('umask 077 && ulimit -n 200 -t 900')).toBe('0077 200 900');
      expect(look('umask 022 && ulimit -n 200 -t 900')).toBe('0022 200 900');
      expect(look('umask 022 && ulimit -n 300 -t 800')).toBe('0022 300 800');
    }
    expect(sandbox.workers()).toHaveLength(3);
  });

  test.skipIf(!canMount)('mounts', () => {
    const plugin = sandbox.plugin('claude', project.root);
    const folder = dirname(script('shared/outside', ''));
    const mount = `mount -t tmpfs none ${folder} && : >${folder}/inside`;
    const sandboxed = (argv) => ['unshare', '--map-current-user', '--keep-caps', '--mount', ...after(mount)(argv)];
    const look = (start) => fireThrough(start, plugin, shell(`run ls ${folder}`)).context;
    expect([look(sandboxed), look((argv) => argv), look(sandboxed)]).toEqual(['inside', 'outside', 'inside']);
  });
});

describe('when an update deletes the folder of an open session', () => {
  function install(version) {
    const folder = join(sandbox.path, 'cache/scratch', version);
    cpSync(join(project.root, 'artifact/codex'), folder, { recursive: true });
    return folder;
  }

  test('the new version guards', async () => {
    install('2.0.0');
    const PLUGIN_ROOT = join(sandbox.path, 'cache/scratch/1.0.0');
    await expectGuard(sandbox.plugin('codex', project.root), { env: { PLUGIN_ROOT } });
  });

  test('the worker puts it back, but not for a plugin that was removed or taken back a version', async () => {
    const PLUGIN_ROOT = install('1.0.0');
    await expectGuard(sandbox.plugin('codex', project.root), { env: { PLUGIN_ROOT } });
    rmSync(PLUGIN_ROOT, { recursive: true });
    install('0.9.0');
    await new Promise((resolve) => setTimeout(resolve, 500));
    expect(existsSync(PLUGIN_ROOT)).toBe(false);
    const latest = install('1.0.1');
    await eventually(() => existsSync(PLUGIN_ROOT)).toBe(true);
    execFileSync('diff', ['-r', PLUGIN_ROOT, latest]);
  });
});
