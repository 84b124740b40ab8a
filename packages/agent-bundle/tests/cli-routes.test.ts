import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox } from 'agent-bundle/test';
import { cliPlugin } from './cli-plugin.ts';

const project = createProject(cliPlugin, { npm: 'scratch' });
const sandbox = createSandbox({ name: "a b's $x" });
const built = join(project.root, 'artifact/claude');
const bin = join(built, 'bin/scratch');
const cli = (...args) => sandbox.plugin('claude', project.root).cli(args);
const json = async (...args) => JSON.parse((await cli(args[0], '--json', ...args.slice(1))).stdout);
const run = (program, args, options = {}) =>
  spawnSync(program, args, { cwd: sandbox.repo, env: sandbox.env, encoding: 'utf8', ...options });

beforeAll(() => project.build());
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

test('reads each type of field from a command line', async () => {
  expect(await cli('echo', 'a b')).toEqual({ code: 0, stdout: 'a b\n', stderr: '' });
  expect(await json('echo', '007')).toEqual({ text: '007', rest: [], maxCount: 3, dryRun: false, colour: true });
  const flags = ['--max-count', '-4', '--dry-run', '--no-colour', '--tag=a=b', '--tag', '--help', '--level', 'low'];
  expect(await json('echo', ...flags, '--filter', '{"a":1}', '-1', '-2.5', '--', '3')).toEqual({
    text: '-1',
    rest: [-2.5, 3],
    maxCount: -4,
    dryRun: true,
    colour: false,
    tag: ['a=b', '--help'],
    level: 'low',
    filter: { a: 1 },
  });
  expect((await cli('echo', '--', '--json')).stdout).toBe('--json\n');
});

test.each([
  [['echo'], 'It needs <text>.'],
  [['echo', 'a', '--max-count', ''], '--max-count must be a number, and not "".'],
  [['echo', 'a', '--max-count', '-10'], '--max-count: Too small'],
  [['echo', 'a', '--max-count'], '--max-count needs a value.'],
  [['echo', 'a', '--level', 'x'], '--level must be one of low, high'],
  [['echo', 'a', '--level=low', '--level=high'], '--level is given twice.'],
  [['echo', 'a', '--watch'], 'It has no flag --watch.'],
  [['add', 'a', 'b'], '"b" is one word too many.'],
  [['constructor'], 'scratch has no command "constructor".'],
])('refuses %j with exit code 2', async (args, message) => {
  expect(await cli(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('prints help for the plugin and for a route', async () => {
  expect((await cli('--help')).stdout).toMatch(/^ {2}list +Lists the notes\.$/m);
  const { code, stdout } = await cli('echo', '--help');
  expect(code).toBe(0);
  expect(stdout).toContain('Usage: scratch echo <text> [rest...] [options]');
  expect(stdout).toMatch(/--max-count <number> +How many\. \(default: 3\)/);
});

test('a failure exits with 1, and is JSON under --json', async () => {
  expect(await cli('fail', 'error')).toEqual({ code: 1, stdout: '', stderr: 'Nothing found.\n' });
  expect(await json('fail', 'error')).toEqual({ error: 'Nothing found.' });
  expect((await cli('fail', 'throw')).stderr).toContain('It broke. (at src/cli/fail.tsx:');
  expect((await cli('fail', 'deny')).stderr).toContain('has no meaning in a CLI route');
});

test('no escape sequence in the data is printed, and JSON keeps the data', async () => {
  const text = 'a\x1b]0;title\x07\x9b2J\u202eb';
  expect((await cli('echo', text)).stdout).toBe('a\\x1b]0;title\\x07\\x9b2J\\u202eb\n');
  const { stdout } = await cli('echo', text, '--json');
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).text).toBe(text);
});

test('runs in the warm worker, in the directory of the shell, as nobody', async () => {
  const env = { CLAUDE_CODE_SESSION_ID: 'inherited', CODEX_THREAD_ID: 'inherited' };
  const ask = async () => JSON.parse((await sandbox.plugin('codex', project.root).cli(['whoami'], { env })).stdout);
  await ask();
  const first = await ask();
  expect(first).toMatchObject({ known: false, host: 'codex', cwd: sandbox.repo });
  expect((await ask()).pid).toBe(first.pid);
});

test('--watch prints a line for each change', async () => {
  let adding;
  const until = (stdout) => ((adding ??= cli('add', 'one')), stdout !== '[]\n');
  const { stdout } = await sandbox.plugin('claude', project.root).cli(['list', '--json', '--watch'], { until });
  await adding;
  expect(stdout).toBe('[]\n["one"]\n');
});

describe.skipIf(process.platform === 'win32')('in a POSIX shell', () => {
  test('a closed pipe ends it quietly', () => {
    expect(run('sh', ['-c', '"$0" fail flood | head -n 1', bin])).toMatchObject({ stdout: 'line\n', stderr: '' });
  });

  test('works through links, from an odd folder, and with no Node on the PATH', () => {
    cpSync(built, join(sandbox.path, 'copy'), { recursive: true });
    symlinkSync('copy/bin', join(sandbox.path, 'folder'));
    symlinkSync('folder/scratch', join(sandbox.path, 'first'));
    symlinkSync(join(sandbox.path, 'first'), join(sandbox.repo, 'second'));
    expect(run('./second', ['echo', 'linked']).stdout).toBe('linked\n');
    const tools = join(sandbox.path, 'tools');
    mkdirSync(tools);
    symlinkSync(run('sh', ['-c', 'command -v bash']).stdout.trim(), join(tools, 'bash'));
    expect(run('./second', ['echo', 'found'], { env: { ...sandbox.env, PATH: tools } }).stdout).toBe('found\n');
  });

  test("is its npm package's bin", () => {
    const manifest = JSON.parse(readFileSync(join(built, 'package.json'), 'utf8'));
    expect(run(join(built, manifest.bin.scratch), ['echo', 'packaged']).stdout).toBe('packaged\n');
  });
});

test('invoke runs it for each host', async () => {
  const { stdout } = await project.cli('invoke', 'cli/echo', '--json', '--', 'invoked', '--dry-run');
  expect(JSON.parse(stdout).map(({ cli }) => cli.stdout)).toEqual(['invoked\n', 'invoked\n']);
});

test('the build names each mistake in a CLI route, and a plugin without one has none of the code', async () => {
  const route = (config, fields) => `import { z } from 'zod';
export const config = ${JSON.stringify({ description: 'x', ...config })};
export const inputSchema = z.object({ ${fields} });
export default () => null;`;
  const mistakes = {
    'src/cli/taken.tsx': route({}, 'json: z.boolean()'),
    'src/cli/unknown.tsx': route({ positionals: ['nam'] }, 'name: z.string()'),
    'src/cli/order.tsx': route({ positionals: ['a', 'b'] }, 'a: z.array(z.string()), b: z.string()'),
    'src/cli/deep/er.tsx': route({}, ''),
  };
  const other = createProject({ ...mistakes, 'src/events/stop.tsx': 'export default () => null;' });
  try {
    const { stderr } = await other.cli('build');
    for (const words of ['--json, which is taken', 'Did you mean "name"?', 'after the list "a"', 'directly in src/cli'])
      expect(stderr).toContain(words);
    other.write(Object.fromEntries(Object.keys(mistakes).map((file) => [file, null])));
    await other.build();
    const plain = join(other.root, 'artifact/claude');
    expect(existsSync(join(plain, 'bin'))).toBe(false);
    const code = (root) =>
      readdirSync(join(root, 'runtime'))
        .filter((name) => name.endsWith('.cjs'))
        .map((name) => readFileSync(join(root, 'runtime', name), 'utf8'))
        .join();
    for (const mark of ['one word too many', 'openAlone']) {
      expect(code(built)).toContain(mark);
      expect(code(plain)).not.toContain(mark);
    }
  } finally {
    other.remove();
  }
});
