import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { cliFile, createPerson, type Person } from './person.ts';

const plugin = 'it-s-my-plugin';
const imports = `import { writeFileSync } from 'node:fs';\nimport { Agent, agent } from '@agent-bundle/runtime';\nimport { z } from 'zod';\n`;
let person: Person;

function write(path: string, text: string) {
  mkdirSync(dirname(join(person.project, path)), { recursive: true });
  writeFileSync(join(person.project, path), text);
}
const read = (path: string) => readFileSync(join(person.project, path), 'utf8');
const stateOf = async (id: unknown) => (await person.home.run(['ps', '-o', 'stat=', '-p', String(id)])).stdout;

beforeAll(async () => {
  person = await createPerson([]);
  await person.init();
  write('agent-bundle.config.ts', read('agent-bundle.config.ts').replace('targets:', 'notices: true, targets:'));
  write(
    'src/state.ts',
    `import { defineState } from '@agent-bundle/runtime/state';\nimport { z } from 'zod';
    export default defineState({ id: 'notes', version: 1, lifetime: 'workspace-durable', initial: { notes: [] },
      schema: z.object({ notes: z.array(z.string()) }), events: { noted: z.string() },
      reduce(draft, event) { draft.notes.push(event.payload); } });`,
  );
  write(
    'src/events/prompt/submit.tsx',
    `${imports}export default async ({ event }) => {
      console.log('heard', event.prompt);
      if (event.prompt === 'throw') throw new Error('kaput');
      if (event.prompt === 'hang') await new Promise(() => writeFileSync('hanging', String(process.pid)));
      const { state, notices } = await agent();
      await notices.publish({ recipient: { actorId: 'other' }, content: event.prompt });
      return <Agent.Context>Revision {(await state.dispatch('noted', event.prompt)).revision}</Agent.Context>;
    };`,
  );
  write(
    'src/events/tool/before/keys.tsx',
    `${imports}import { homedir } from 'node:os';
    export const config = { tools: ['read'], paths: ['~/.aws'] };
    export default () => <Agent.Deny>Keys of {homedir()}</Agent.Deny>;`,
  );
  write('.claude-plugin/marketplace.json', '{ "name": "mine", "plugins": [{ "name": "other", "source": "./other" }] }');
  await person.succeed('build');
});
afterAll(() => person.home.close());

describe('the command line', () => {
  test('--help, logs and stop load no compiler', async () => {
    const hooks = `export const resolve = (name, context, next) => {
      if (/rspack|jiti|compiler/.test(name)) throw new Error('Loaded ' + name);
      return next(name, context);
    };`;
    const url = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;
    const guard = url(`import { register } from 'node:module'; register(${JSON.stringify(url(hooks))});`);
    const run = (...args: string[]) => person.home.run(['node', '--import', guard, cliFile, ...args]);
    const inProject = ['logs', 'stop'].map((name) => [name, '--root', person.project]);
    for (const args of [['--help'], ['--version'], ['build', '--help'], ...inProject])
      expect(await run(...args)).toMatchObject({ code: 0 });
    expect((await run('build')).stderr).toContain('Loaded');
  });

  test.each([
    [['bild'], 2, 'Did you mean build?'],
    [['invoke', 'tool/befor'], 2, 'Did you mean "tool/before"?'],
    [['invoke', 'stop', '{"lastMesage":""}'], 2, 'lastMesage'],
    [['invoke', 'stop', '--host', 'vim'], 2, 'not "vim"'],
    [['invoke', 'stop', '--root', '..'], 1, 'has no artifact'],
    [['invoke', 'stop', '{"message":"Done."}'], 2, 'stop has no "message". It takes lastMessage'],
    [['invoke', `${plugin}/count-words`, '--shell', 'ls'], 2, 'give its input as JSON'],
    [['invoke', 'stop', '--cwd', 'README.md/x'], 2, 'There is no such folder.'],
    [['build', '--root', 'README.md'], 2, 'It is a file, and not a folder.'],
    [['dev', '--port', '99999'], 2, 'A port is at most 65535.'],
    [['init', 'README.md/x'], 1, 'README.md is a file, and the project needs a folder there.'],
    [['watch', '--from', 'absent'], 1, 'error AB3003  Cannot use absent: no such file or directory.'],
    [['watch', '--record', 'README.md/x'], 1, 'error AB3003  Cannot use README.md/x: not a directory.'],
    [['run', 'README.md', '--arg', 'x'], 2, 'It must be name=value.'],
    [['run', 'README.md', '--host', 'vim'], 2, 'claude, codex, copilot, droid, gemini, opencode, pi, qwen'],
    [['install'], 1, 'Nothing was installed'],
    [['uninstall', '--host', 'codex'], 1, 'There is no "codex" on PATH'],
  ])('%j exits with %i and says why', async (args, code, reason) => {
    const result = await person.run(...args);
    expect(result.code).toBe(code);
    expect(result.stdout + result.stderr).toContain(reason);
  });

  test.each([
    [['build', '--rot'], 'AB3001', "unknown option '--rot'", 'Add --help'],
    [['dev', '--port', 'x'], 'AB3001', 'It must be a whole number.', 'Add --help'],
    [['run', 'README.md', '--host', 'vim'], 'AB3001', 'not "vim"', 'Add --help'],
    [['logs', '--root', '..'], 'AB3002', 'has no agent-bundle.config.ts.', 'Run this in a plugin project'],
    [['run', 'absent.md'], 'AB3003', 'There is no file absent.md.', 'Mend that'],
    [['state', 'import', 'README.md'], 'AB3003', 'is not a whole file', 'Mend that'],
    [['install'], 'AB3004', 'Nothing was installed', 'Install one'],
    [['uninstall', '--host', 'codex'], 'AB3004', 'There is no "codex" on PATH.', 'To get it'],
    [['state', 'export', 'out.json'], 'AB3005', 'There is nothing in', 'Name the right plugin'],
  ])('%j gives the code %s, a cause and a fix', async (args, code, cause, fix) => {
    const { stdout, stderr } = await person.run(...args);
    expect(stdout + stderr).toMatch(new RegExp(`error ${code}  .*${cause}[^]*\\n +${fix}`));
  });

  test("a config's mistake keeps the build's code", async () => {
    write('broken/agent-bundle.config.ts', 'export default {');
    expect((await person.run('logs', '--root', 'broken')).stderr).toMatch(/^error AB1001  /);
    rmSync(join(person.project, 'broken'), { recursive: true });
  });

  test('colour is for terminals, and NO_COLOR turns it off', async () => {
    const terminal =
      'data:text/javascript,import{WriteStream as W}from"node:tty";Object.assign(process.stderr,{isTTY:true,getColorDepth:W.prototype.getColorDepth})';
    const run = (env: object) =>
      person.home.run(['node', '--import', terminal, cliFile, 'invoke', 'stop'], { env: { TERM: 'xterm', ...env } });
    expect((await run({ NO_COLOR: undefined })).stderr).toContain('\u001B[31merror');
    expect((await run({ NO_COLOR: '1' })).stderr).toMatch(/^error /);
  });
});

test('init writes nothing into a folder that has one of its files', async () => {
  write('taken/README.md', 'Mine.');
  expect(await person.run('init', 'taken')).toMatchObject({ code: 1, stderr: expect.stringContaining('README.md') });
  expect(readdirSync(join(person.project, 'taken'))).toEqual(['README.md']);
  expect(read('taken/README.md')).toBe('Mine.');
});

test.each([
  ['claude-code-review', 'code-review'],
  ['Anthropic', 'my-plugin'],
  ['notes-for-claude', 'notes-for-claude'],
])('init in %s names the plugin %s, which no host reserves', async (folder, name) => {
  expect(await person.succeed('init', join(person.home.path, folder), '--no-install')).toContain(`Created ${name} in`);
});

test("a build adds its plugin to the author's own marketplace", () => {
  expect(JSON.parse(read('.claude-plugin/marketplace.json'))).toMatchObject({
    name: 'mine',
    plugins: [{ name: 'other' }, { name: plugin, source: './artifact/claude' }],
  });
});

test('build --check fails on a stale artifact, and leaves it so', async () => {
  expect(await person.json('build', '--check')).toMatchObject({ ok: true });
  const file = 'artifact/codex/hooks/hooks.json';
  const built = read(file);
  write(file, '{}');
  const { code, stdout } = await person.run('build', '--check', '--json');
  expect([code, JSON.parse(stdout).diagnostics]).toMatchObject([1, [{ code: 'AB1501', file }]]);
  expect(read(file)).toBe('{}');
  write(file, built);
});

test('inspect gives the routes, and the hooks and true sizes of each host', async () => {
  const { events, targets } = await person.json('inspect');
  expect(events.map(({ event }: { event: string }) => event)).toEqual(['prompt/submit', 'tool/before', 'tool/before']);
  expect(targets[2].hooks).toContainEqual(expect.objectContaining({ nativeEvent: 'BeforeTool', blocks: true }));
  expect(targets[0].files['runtime/renderer.cjs']).toBe(
    Buffer.byteLength(read('artifact/claude/runtime/renderer.cjs')),
  );
});

test("invoke shows each host's answer, and touches no real store", async () => {
  const denied = await person.succeed('invoke', 'tool/before', '--shell', 'git push -f');
  expect(denied.match(/deny +Use --force-with-lease/g)).toHaveLength(3);
  expect(
    await person.succeed('invoke', `${plugin}/count-words`, '\uFEFF{"text":"a b"}\r\n', '--host', 'codex'),
  ).toContain('Words: 2');

  const answers = await person.json('invoke', 'prompt/submit', '--prompt', 'hi', '--cwd', person.repo);
  expect(answers).toMatchObject(
    Array.from({ length: 3 }, () => ({ hook: { context: 'Revision 1' }, log: ['heard hi'] })),
  );
  expect(existsSync(join(person.repo, '.git/agent-bundle'))).toBe(false);
  expect(existsSync(join(person.home.path, '.agent-bundle'))).toBe(false);
});

test("invoke matches patterns against the person's home, and leaves nothing there", async () => {
  const { path } = person.home;
  for (const read of [`${path}/.aws/config`, '~/.aws/config']) {
    const [{ hook }] = await person.json(
      'invoke',
      'tool/before',
      JSON.stringify({ tool: { read } }),
      '--host',
      'claude',
    );
    expect(hook.decision).toEqual({ kind: 'deny', reason: `Keys of ${path}` });
  }
  expect(existsSync(join(path, '.agent-bundle'))).toBe(false);
});

test('an interrupted invoke leaves no route running', async () => {
  const argv = ['node', cliFile, 'invoke', 'prompt/submit', '--prompt', 'hang', '--host', 'codex'];
  const invoking = person.home.start(argv, { cwd: person.project });
  await expect.poll(() => read('hanging'), { timeout: 30_000 }).toMatch(/\d/);
  process.kill(invoking.pid, 'SIGINT');
  await expect.poll(() => stateOf(read('hanging')), { timeout: 20_000 }).toMatch(/^(Z|$)/);
});

describe('a plugin in use', () => {
  const submit = (prompt: string) =>
    person.run('invoke', 'prompt/submit', '--prompt', prompt, '--live', '--host', 'claude', '--cwd', person.repo);
  const store = () => join(person.repo, '.git/agent-bundle', plugin, 'store');

  test('inspect reads the state and the notices, and changes neither', async () => {
    const inspect = () => person.json('inspect', '--state', '--notices', '--cwd', person.repo);
    expect(await inspect()).toMatchObject({ state: null, notices: [] });
    expect(existsSync(store())).toBe(false);

    await submit('first');
    const bytes = () => ['', '-wal'].map((suffix) => readFileSync(join(store(), `store.sqlite${suffix}`), 'hex'));
    const before = bytes();
    expect(await inspect()).toMatchObject({
      state: { revision: 1, value: { notes: ['first'] } },
      notices: [{ text: 'first', state: 'pending' }],
    });
    expect(bytes()).toEqual(before);
  });

  test('logs follows the log, and shows control characters as text', async () => {
    const following = person.home.start(['node', cliFile, 'logs', '-f'], { cwd: person.project });
    await expect.poll(() => following.output.stdout, { timeout: 30_000 }).toContain('heard first');
    await submit('\u001B[2J');
    await expect.poll(() => following.output.stdout, { timeout: 30_000 }).toContain('heard \\x1b[2J');
    expect(await person.succeed('logs', '-n', '1')).toBe('heard \\x1b[2J\n');
    following.abort(new Error('Seen enough.'));
  });

  test('stop ends the worker, and signals no recorded pid', async () => {
    const run = join(person.home.path, '.agent-bundle', plugin, 'run');
    const endpoint = join(run, readdirSync(run)[0]!, 'endpoint');
    const [port, hello, proof, pid] = readFileSync(endpoint, 'utf8').split(/\s/);
    const bystander = person.home.start(['sleep', '100']);
    writeFileSync(endpoint, `${port} ${hello} ${proof} ${bystander.pid}\n`);

    expect(await person.json('stop')).toEqual({ stopped: 1, busy: 0 });
    await expect.poll(() => stateOf(pid), { timeout: 30_000 }).toMatch(/^(Z|$)/);
    expect(await stateOf(bystander.pid)).toMatch(/^S/);
  });

  test('doctor names recent errors and a damaged store, each with a fix', async () => {
    expect((await submit('throw')).code).toBe(1);
    await person.succeed('stop');
    for (const name of readdirSync(store())) rmSync(join(store(), name));
    writeFileSync(join(store(), 'store.sqlite'), 'not a database'.repeat(100));

    const { code, stdout } = await person.run('doctor', '--cwd', person.repo);
    expect(code).toBe(1);
    expect(stdout).toMatch(/problem +store .*\n +Fix: /);
    expect(stdout).toMatch(/warning +errors +1 in the last day.*\n.*submit\.tsx.*kaput/);

    const { stderr } = await person.run('inspect', '--state', '--cwd', person.repo);
    expect(stderr).toMatch(/^error corrupt  .*\n  Store: .*\n  Restore the store/);
  });

  test('uninstall keeps the state, and --purge erases it in another repository', async () => {
    await person.succeed('uninstall');
    expect(existsSync(store())).toBe(true);
    await person.succeed('uninstall', '--purge');
    expect(existsSync(join(person.repo, '.git/agent-bundle'))).toBe(false);
    expect(existsSync(join(person.home.path, '.agent-bundle'))).toBe(false);
  });
});
