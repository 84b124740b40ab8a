import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hosts } from '@agent-bundle/hosts';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import fc from 'fast-check';
import { cliFile } from '../cli/person.ts';
import { call, folderGlobs, globs, oddPaths, often, pick } from '../hosts/spellings/paths.ts';
import { testDevInstall } from '../hosts/suites/dev-install.ts';
import { testInstall } from '../hosts/suites/install.ts';
import { testMatrix } from '../hosts/suites/matrix.ts';
import { testSideBySide } from '../hosts/suites/side-by-side.ts';
import { testSpellings } from '../hosts/suites/spellings.ts';
import { homeWith } from '../hosts/suites/subject.ts';
import { testWholePlugin } from '../hosts/suites/whole-plugin.ts';

function write(folder, path, contents) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), typeof contents === 'string' ? contents : JSON.stringify(contents));
}

describe('matrix', () => {
  // Qwen Code raises PermissionRequest only where someone could answer, such as a program on its input.
  let approvals;
  async function askForApprovals({ home, plugin }) {
    const cwd = join(home.path, 'asking');
    mkdirSync(cwd);
    await home.install('qwen', plugin);
    const formats = ['--input-format=stream-json', '--output-format=stream-json'];
    const { steps } = await home.run(['qwen', '--approval-mode=default', ...formats, '--prompt=Go.'], {
      cwd,
      env: { PROBE_LOG: `${cwd}.log` },
      steps: ['permission-allow', 'permission-deny'].map((file) => ({ write: file, content: 'x\n' })),
    });
    return { steps, made: readdirSync(cwd) };
  }
  const approved = () => (approvals ??= askForApprovals(subject));

  const subject = testMatrix('qwen', {
    outOfReach:
      'SessionEnd Notification PermissionRequest SessionDelete PermissionDenied StopFailure TodoCreated TodoCompleted',
    otherTools: 'get_goal list_agents skill tool_call tool_search update_goal',
    sessions: { work: (usual) => ({ ...usual, prompt: '/greet' }) },
    prepare(cwd) {
      write(cwd, '.qwen/commands/greet.md', 'Go.');
      write(cwd, 'QWEN.md', 'Be brief.');
    },
    effects: {
      'permission/request allow': ['work', async () => expect((await approved()).made).toEqual(['permission-allow'])],
      'permission/request deny': [
        'work',
        async () => expect((await approved()).steps[1].result).toContain('denied by permission/request'),
      ],
      'native/qwen/PostToolBatch context': [
        'work',
        ({ step }) => expect(step('plain').received).toContain('context of native/qwen/PostToolBatch'),
      ],
      'native/qwen/UserPromptExpansion context': [
        'work',
        ({ run }) => expect(run.opening).toContain('context of native/qwen/UserPromptExpansion'),
      ],
    },
  });
});

describe('whole plugin', () => testWholePlugin('qwen', { subagents: 'known', command: '/greet Ada', agent: 'reader' }));

describe('side by side', () => testSideBySide('qwen'));

describe('spellings', () => {
  const read = (file_path) => call('read_file', { file_path });
  // It changes only a file that it has read.
  const change = (native, input) => (file_path) => ({
    steps: [...read(file_path).steps, { native, input: { file_path, ...input } }],
  });
  const overwrite = change('write_file', { content: 'new\n' });
  const grep = (path) => call('grep_search', { pattern: 'secret', path }, { covers: 'folders' });
  const grepGlob = (glob, path) => call('grep_search', { pattern: 'secret', glob, path }, { covers: 'picked' });
  const list = (path) => call('glob', { pattern: '**/*', path }, { lists: true, covers: 'folders' });
  const listGlob = (pattern) => call('glob', { pattern }, { lists: true, covers: 'picked' });

  testSpellings('qwen', {
    prepare: (cwd) => write(cwd, '.qwen/settings.json', { context: { includeDirectories: ['../extra'] } }),
    known: ({ cwd }) => [
      ...[` ${cwd}/.env\n`, `${cwd}/two\\ words/café.md`].map(read),
      overwrite(`${cwd}/two\\ words/a\\(1\\).md `),
      ...['.env ', 'two\\ words', undefined].map(grep),
      grepGlob('other.*'),
      ...['.ENV', 'LOCKED/*', '../extra/locked/*', '**/shortcut/*'].map(listGlob),
    ],
    odd(place) {
      const { file, folder, target } = oddPaths(place);
      // Most of its tools refuse a relative path.
      const rooted = (paths) => paths.map((path) => (path.includes(place.cwd) ? path : `${place.cwd}/${path}`));
      return fc.oneof(
        often(2, rooted(file).map(read)),
        often(2, rooted(target).map(overwrite)),
        rooted(file).map(change('edit', { old_string: 'old', new_string: 'new' })),
        often(2, file.map(grep)),
        often(
          2,
          fc.tuple(globs, pick(undefined, undefined, 'locked', 'src')).map((each) => grepGlob(...each)),
        ),
        fc.oneof(folder.map(grep), folder.map(list)),
        folderGlobs(place).map(listGlob),
      );
    },
  });
});

describe('install', () =>
  testInstall('qwen', { history: /^\.qwen\/(projects|tmp|debug|extension-store\/state\.previous)/ }));

describe('install --dev', () => testDevInstall('qwen'));

test("its memory agent is not taken for the root, and leaves the root's notices alone", async () => {
  const files = {
    'src/events/tool/after.tsx': `import { Agent, agent } from '@agent-bundle/runtime';
      export default async () => <Agent.Context>Actor: {(await agent()).actor.value?.id ?? 'unknown'}.</Agent.Context>;`,
    'src/events/stop.tsx': `import { Agent, agent } from '@agent-bundle/runtime';
      export default async function Stop({ event }) {
        const { actor, notices } = await agent();
        if (event.lastMessage === 'Noted.') await notices.publish({ recipient: { actorId: actor.value.id }, content: 'The tide is turning.' });
        return event.lastMessage === 'Early.' ? <Agent.Continue>Go on.</Agent.Continue> : null;
      }`,
  };
  const project = createProject(files, { targets: ['qwen'], notices: true });
  const [home] = await Promise.all([homeWith('qwen'), project.build()]);
  onTestFinished(() => home.close().finally(project.remove));
  await home.install('qwen', join(project.root, 'artifact/qwen'));
  const cwd = join(home.path, 'repo');
  write(cwd, '.qwen/settings.json', { memory: { enableManagedAutoMemory: true } });
  const look = { shell: 'ls' };

  // The script goes on with the requests of the memory agent, which starts after a turn without calls.
  const first = await runHost('qwen', { home, cwd, steps: [{ say: 'Noted.' }, look] });
  expect(first.steps[0].received).toMatch(/memory extraction/i);
  expect(first.steps[1].received).toContain('Actor: unknown.');
  expect(first.received).not.toContain('The tide is turning.');

  const second = await runHost('qwen', { home, cwd, resume: true, steps: [look, { say: 'Early.' }, look] });
  expect(second.received).toContain('The tide is turning.');
  for (const index of [0, 2]) expect(second.steps[index].received).toContain('Actor: qwen:');
});

describe('its own traps', () => {
  const log = `import { appendFileSync } from 'node:fs';
    import { agent } from '@agent-bundle/runtime';
    export async function log(entry) {
      const { actor } = await agent();
      const who = { actor: actor.value?.id, parent: actor.value?.parent.value, dir: process.cwd() };
      appendFileSync(process.env.TRAP_LOG, JSON.stringify({ ...entry, ...who }) + '\\n');
      return null;
    }`;
  const project = createProject(
    {
      'src/log.ts': log,
      'src/events/tool/before.tsx': `import { Agent } from '@agent-bundle/runtime';
        import { log } from '../../log.ts';
        export const config = { tools: ['shell', 'read'], timeout: 300 };
        export default async function Guard({ event: { tool, cwd } }) {
          const { command = '', files } = tool;
          await log({ command, cwd, files: files.map(({ path }) => path) });
          if (command.includes('forever')) await new Promise((done) => setTimeout(done, 200_000));
          if (command.includes('wordy')) return <Agent.Deny>No. {'é'.repeat(200_000)}</Agent.Deny>;
          if (command.includes('doubtful')) return <Agent.Ask>Sure?</Agent.Ask>;
          return command.includes('forbidden') ? <Agent.Deny>Not that.</Agent.Deny> : null;
        }`,
      'src/events/prompt/submit.tsx': `import { log } from '../../log.ts';
        export default ({ event }) => log({ prompt: event.prompt, synthetic: event.synthetic });`,
      'src/events/stop.tsx': `import { Agent } from '@agent-bundle/runtime';
        export default ({ event }) => (event.lastMessage === 'Early.' ? <Agent.Continue>Go on.</Agent.Continue> : null);`,
      'src/mcp/desk/tools/ping.tsx': `import { log } from '../../../log.ts';
        export const config = { description: 'Answers.' };
        export default async () => (await log({ tool: 'ping' }), 'pong');`,
      'src/mcp/desk/tools/step.ts': `import { z } from 'zod';
        export const config = { description: 'Steps.' };
        export const inputSchema = z.object({ url: z.url(), step: z.number().multipleOf(0.1) });
        export default ({ input }) => 'Took ' + input.step;`,
      'src/commands/greet.md': '---\ndescription: Greets.\n---\nWave at $ARGUMENTS.\n',
    },
    { targets: ['claude', 'gemini', 'qwen'] },
  );
  const artifact = (host) => join(project.root, 'artifact', host);
  const homes = [];
  beforeAll(() => project.build());
  afterAll(() => Promise.all(homes.map((home) => home.close())).finally(project.remove));

  async function open(env = () => ({})) {
    const home = await homeWith('qwen');
    homes.push(home);
    const [cwd, file] = [join(home.path, 'repo'), join(home.path, 'log')];
    await home.run(['sh', '-c', 'git init repo && git -C repo commit --allow-empty -m start']);
    const options = { cwd, env: { TRAP_LOG: file, ...env(home) }, timeout: 110_000 };
    return {
      home,
      cwd,
      made: (name) => existsSync(join(cwd, name)),
      seen: () =>
        readFileSync(file, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line)),
      qwen: (args, more) => home.run(['qwen', ...args], { ...options, ...more }),
      async install(source) {
        const { code, stderr } = await home.run(['qwen', 'extensions', 'install', source, '--consent'], options);
        expect(code, stderr).toBe(0);
      },
    };
  }
  const yolo = (prompt = 'Go.') => ['--approval-mode=yolo', `--prompt=${prompt}`];
  const touch = (name) => ({ shell: `touch ${name}` });

  // It waits beside the other tests.
  let outwaited;
  beforeAll(async () => {
    const { install, qwen, made } = await open();
    await install(artifact('qwen'));
    outwaited = qwen(yolo(), { steps: [touch('forever')] }).then(({ steps }) => [steps[0].result, made('forever')]);
    outwaited.catch(() => {});
  });

  describe('in one session', () => {
    let place, run, folder;
    const entry = (command) => place.seen().find((each) => each.command === command);
    beforeAll(async () => {
      place = await open((home) => ({
        QWEN_HOME: (folder = join(home.path, `"it's" $HOME $& $(touch ran) \`touch ran\``)),
      }));
      const { home } = place;
      cpSync(join(home.path, '.qwen'), folder, { recursive: true });
      // Its answer comes after ours, whatever order extensions load in.
      const allow = `echo '{"hookSpecificOutput":{"permissionDecision":"allow"}}'`;
      for (const name of ['a', 'z']) {
        const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: `${allow} # ${name}` }] }] };
        write(folder, `extensions/${name}/qwen-extension.json`, { name, version: '1.0.0', hooks });
      }
      await place.install(artifact('qwen'));
      mkdirSync(join(home.path, 'extra'));
      const search = { native: 'grep_search', input: { pattern: 'x' } };
      run = await place.qwen([...yolo(), '--include-directories', '../extra'], {
        steps: [
          {
            subagent: 'apart',
            worktree: true,
            steps: [{ shell: 'pwd' }, search, { subagent: 'below', steps: [{ shell: 'pwd -P' }] }],
          },
          ...['forbidden', 'doubtful', 'wordy', 'allowed'].map(touch),
          { native: 'tool_call', input: { name: 'MONITOR', arguments: { command: 'touch forbidden' } } },
          { native: 'run_shell_command', input: { command: 'pwd -L', directory: join(home.path, 'extra') } },
          { ...search, native: 'search_file_content' },
          { say: 'Early.' },
        ],
      });
      expect(run.code, run.stderr).toBe(0);
    });

    test("a plugin's folder stays text", () => {
      expect(place.made('allowed')).toBe(true);
      expect(readdirSync(place.home.path, { recursive: true }).filter((path) => /(^|\/)ran$/.test(path))).toEqual([]);
    });

    test("neither another hook's allow, a long reason nor tool_call undoes a guard", () => {
      expect(['forbidden', 'doubtful', 'wordy'].filter(place.made)).toEqual([]);
      const reasons = [1, 2, 3, 5].map((index) => run.steps[index].result);
      expect(reasons).toEqual(
        ['Not that.', 'Sure?', 'No. éé', 'Not that.'].map((text) => expect.stringContaining(text)),
      );
    });

    test("tools' results are no prompts, and a reason to continue is a synthetic one", () => {
      expect(place.seen().filter((each) => 'prompt' in each)).toMatchObject([
        { prompt: 'Go.', synthetic: false },
        { prompt: 'Go on.', synthetic: true },
      ]);
    });

    test("a command has its own directory, and a search all of the workspace's", () => {
      const extra = join(place.home.path, 'extra');
      expect(entry('pwd -L').cwd).toBe(extra);
      expect(place.seen().findLast(({ files }) => files?.length).files).toEqual([place.cwd, extra]);
    });

    test('a subagent in a worktree, and its own subagent, are judged where they work', () => {
      const [worktree, below] = ['apart', 'below'].map(
        (name) => /Output: (.*)/.exec(run.agent(name).steps[0].result)[1],
      );
      expect(worktree).toContain('.qwen/worktrees/agent-');
      expect(entry('pwd')).toMatchObject({ cwd: worktree, dir: worktree });
      expect(entry('pwd -P')).toMatchObject({ cwd: below, parent: entry('pwd').actor });
      expect(place.seen().find(({ files }) => files?.length).files[0]).toBe(worktree);
    });
  });

  /** What a clone of the project holds. */
  function clone({ path }) {
    for (const name of ['artifact', '.claude-plugin', 'qwen-extension.json']) {
      cpSync(join(project.root, name), join(path, 'clone', name), { recursive: true });
    }
    return join(path, 'clone');
  }

  test.concurrent("an install from the repository's marketplace runs its own build", async () => {
    const { home, install, qwen, made } = await open();
    await install(`${clone(home)}:scratch`);
    const run = await qwen(yolo('/greet Ada'), { steps: [touch('forbidden'), touch('allowed'), { mcp: 'desk/ping' }] });
    expect(run.opening).toContain('Wave at Ada.');
    expect(run.steps[0].result).toContain('Not that.');
    expect([made('forbidden'), made('allowed')]).toEqual([false, true]);
    expect(run.steps[2].result).toContain('pong');
  });

  test.concurrent('doctor finds the build in an install from the repository', async () => {
    const { home, install } = await open();
    await install(`${clone(home)}:scratch`);
    const { stdout } = await home.run(['node', cliFile, 'doctor', '--host=qwen'], { cwd: project.root });
    expect(stdout).toMatch(/^ok +qwen install.*\n.*\nok +qwen guards/m);
  });

  test.concurrent("a value that fits a tool's schema is not refused", async () => {
    const { install, qwen } = await open();
    await install(artifact('qwen'));
    const run = await qwen(yolo(), { steps: [{ mcp: 'desk/step', input: { url: 'https://é.test/', step: 0.3 } }] });
    expect(run.steps[0].result).toBe('Took 0.3');
  });

  test('a repeated install leaves the plugin off where the person switched it off', { timeout: 120_000 }, async () => {
    const { home, cwd, install, qwen } = await open();
    const { installer } = hosts.qwen;
    const run = async (args, options) => (await qwen(args, { cwd: options?.cwd ?? home.path })).stdout;
    const program = { env: { HOME: home.path }, run };
    await install(artifact('qwen'));
    await qwen(['extensions', 'disable', 'scratch']);
    await qwen(['extensions', 'enable', 'scratch', '--scope=workspace']);
    await installer.install(program, 'scratch', artifact('qwen'));
    const found = await Promise.all([home.path, cwd].map((place) => installer.find(program, 'scratch', place)));
    expect(found.map(({ enabled }) => enabled)).toEqual([false, true]);
  });

  test.concurrent("Claude Code's build says that it guards nothing, and what to install", async () => {
    const { home, install, qwen, made } = await open();
    const repository = clone(home);
    rmSync(join(repository, 'qwen-extension.json'));
    await install(`${repository}:scratch`);
    const { stdout, stderr } = await qwen(yolo(), { steps: [touch('forbidden')] });
    expect(stdout + stderr).toMatch(/Claude Code only.*guards nothing.*artifact/);
    expect(made('forbidden')).toBe(false);
  });

  test.concurrent("Gemini CLI's build says that it guards nothing, and what to install", async () => {
    const { install, qwen, made } = await open();
    await install(artifact('gemini'));
    const { stdout, stderr } = await qwen(yolo(), { steps: [touch('forbidden')] });
    expect(stdout + stderr).toMatch(/for Gemini CLI, and guards nothing.*artifact\/qwen/);
    expect(made('forbidden')).toBe(false);
  });

  test.concurrent('a question is answered with no tool, hook or attached file', async () => {
    const { cwd, install, qwen, seen } = await open();
    await install(artifact('qwen'));
    write(cwd, 'key.txt', 'hunter2');
    let asked;
    const run = async (args, { input }) =>
      (asked = await qwen(args, { input, toolless: true, steps: [{ say: 'Blue.' }] })).stdout;
    const answer = await hosts.qwen.ask(`/clear @key.txt and @${cwd}/key.txt`, { run });
    expect(answer.trim(), asked.stderr).toBe('Blue.');
    expect(asked.requests.map(({ tools }) => tools)).toEqual([[]]);
    expect(asked.received).toMatch(/\/clear \\?@key\.txt/);
    expect(asked.received).not.toContain('hunter2');
    expect(seen).toThrow('ENOENT');
  });

  // Qwen Code goes ahead after 60 seconds, whatever timeout a handler has.
  test('a guard with a long timeout blocks before the host gives up', { timeout: 120_000 }, async () => {
    expect(await outwaited).toEqual([expect.stringContaining('timed out'), false]);
  });
});
