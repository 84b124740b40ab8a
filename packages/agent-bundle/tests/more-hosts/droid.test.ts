import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hosts } from '@agent-bundle/hosts';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import fc from 'fast-check';
import { call, folderGlobs, globs, oddPaths, often, patchSections } from '../hosts/spellings/paths.ts';
import { testOtherInstall } from '../hosts/suites/other-install.ts';
import { testDevInstall } from '../hosts/suites/dev-install.ts';
import { testInstall } from '../hosts/suites/install.ts';
import { testMatrix } from '../hosts/suites/matrix.ts';
import { testSideBySide } from '../hosts/suites/side-by-side.ts';
import { testSpellings } from '../hosts/suites/spellings.ts';
import { homeWith } from '../hosts/suites/subject.ts';
import { testWholePlugin } from '../hosts/suites/whole-plugin.ts';

/** A model of OpenAI's gets ApplyPatch in place of Create and Edit. */
const { cli } = hosts.droid.driver;
const withPatches = (text) => text.replace('"provider"', '"fileEditToolProfile":"apply-patch","provider"');
const settings = (url) =>
  Object.fromEntries(Object.entries(cli.settings(url)).map(([path, text]) => [path, withPatches(text)]));
const patchingDroid = { ...hosts.droid, driver: { ...hosts.droid.driver, cli: { ...cli, settings } } };

/** Plays one turn over JSON-RPC, as an editor would. It takes a prompt only once its session has started. */
function promptOverRpc(home, text, steps) {
  const request = (id, method, params) =>
    JSON.stringify({ jsonrpc: '2.0', factoryApiVersion: '1.0.0', type: 'request', id, method, params });
  const script = `: >out; await() { until grep -q "$1" out; do sleep 0.1; done; }
    { echo "$0"; await '"id":"1"'; echo "$1"; await 'agent_turn_completed\\|denied by'; sleep 1; } |
      droid exec --input-format=stream-jsonrpc --output-format=stream-jsonrpc >out; cat out`;
  const start = request('1', 'droid.initialize_session', {
    machineId: 'm',
    cwd: home.path,
    modelId: 'custom:scripted',
    autonomyLevel: 'high',
  });
  const argv = ['sh', '-c', script, start, request('2', 'droid.add_user_message', { text })];
  return home.run(argv, { env: { PROBE_LOG: '/dev/null' }, steps });
}

describe('the matrix', () => {
  const subject = testMatrix('droid', {
    // The effects below raise the last.
    outOfReach: 'Notification PreCompact UserPromptSubmit',
    otherTools: 'Skill TaskOutput TaskStop ToolSearch',
    raisesFailure: false,
    // A call that needs approval ends the session with an error, so that one gets a session of its own.
    sessions: { approvals: (usual) => ({ ...usual, steps: { early: { shell: 'touch before-allow' } } }) },
    effects: {
      'tool/before allow': [
        'approvals',
        async ({ made }) => {
          const { home } = subject;
          const options = { home, cwd: join(home.path, 'approvals'), env: { PROBE_LOG: '/dev/null' } };
          const run = runHost('droid', { ...options, permissions: 'ask', steps: [{ shell: 'touch nothing' }] });
          await expect(run).rejects.toThrow('exited with code 1');
          expect([made('before-allow'), made('nothing')]).toEqual([true, false]);
        },
      ],
      'prompt/submit context': [
        'work',
        async ({ run }) => {
          // This is the event's gap.
          expect(run.received).not.toContain('context of prompt/submit');
          expect((await promptOverRpc(subject.home, 'Go.')).opening).toContain('context of prompt/submit (Go.)');
        },
      ],
      'prompt/submit deny': [
        'work',
        async () => {
          const { stdout, requests } = await promptOverRpc(subject.home, 'prompt-deny');
          expect(stdout).toContain('denied by prompt/submit');
          expect(requests).toEqual([]);
        },
      ],
    },
  });
});

describe('a whole plugin', () =>
  testWholePlugin('droid', { subagents: 'known', command: '/greet Ada', agent: 'reader' }));

describe('side by side', () =>
  testSideBySide('droid', { atOnce: 2, play: (home, steps) => promptOverRpc(home, 'Go.', steps) }));

describe('spellings', () => {
  const read = (file_path) => call('Read', { file_path });
  const create = (file_path) => call('Create', { file_path, content: 'new\n' });
  // Read and LS take only a whole path.
  const whole = (cwd) => (path) => (/^[/~]/.test(path) ? path : `${cwd}/${path}`);
  // It refuses to change a file that has changed since it was read.
  const edit = (cwd) => (file_path) => ({
    steps: [read(whole(cwd)(file_path)), call('Edit', { file_path, old_str: 'old', new_str: 'new' })].flatMap(
      ({ steps }) => steps,
    ),
  });
  const search = { pattern: 'secret', output_mode: 'content' };
  const grep = (path) => call('Grep', { ...search, path }, { covers: 'folders' });
  const grepGlob = (glob_pattern) => call('Grep', { ...search, glob_pattern }, { covers: 'picked' });
  const list = (directory_path) => call('LS', { directory_path }, { lists: true, covers: 'folders' });
  const listAll = (folder) => call('Glob', { patterns: '*', folder }, { lists: true, covers: 'folders' });
  const listGlob = (pattern) => call('Glob', { patterns: ['none', pattern] }, { lists: true, covers: 'picked' });

  testSpellings('droid', {
    known: ({ cwd }) => [
      read(`${cwd}/alias`),
      create('shortcut/new.ts'),
      edit(cwd)('alias'),
      grepGlob('.e?v'),
      listGlob(' locked/* '),
    ],
    odd(place) {
      const { file, folder, target } = oddPaths(place);
      return fc.oneof(
        often(2, file.map(whole(place.cwd)).map(read)),
        // Droid cleans no path up, so few odd ones reach a file that exists.
        often(7, target.map(create)),
        often(2, file.map(edit(place.cwd))),
        fc.oneof(file.map(grep), folder.map(grep)),
        often(2, globs.map(grepGlob)),
        fc.oneof(folder.map(whole(place.cwd)).map(list), folder.map(listAll)),
        folderGlobs(place).map(listGlob),
      );
    },
  });
});

describe('spellings in a patch', () => {
  const patch = (...lines) => call('ApplyPatch', ['*** Begin Patch', ...lines, '*** End Patch'].join('\n'));
  testSpellings(patchingDroid, {
    known: () => [
      patch('*** Add File: first', '+new\r*** Delete File: .env'),
      patch('*** Update File: locked/a.txt', '*** End Patch', '*** Move to: moved', '@@', '-old', '+new'),
      patch('*** Add File: \uFEFFlocked/new.txt\u00A0', '+new'),
    ],
    odd: (place) =>
      fc.array(patchSections(place), { minLength: 1, maxLength: 2 }).map((sections) => patch(...sections.flat())),
  });
});

describe('install', () => {
  testInstall('droid', {
    history: /^\.factory\/(sessions|logs)/,
    async whileInstalled({ home, run, forcePush }) {
      // The model's key is a variable, whose value Droid would save here.
      const saved = readFileSync(join(home.path, '.factory/settings.json'), 'utf8');
      expect(JSON.parse(saved).customModels[0].apiKey).toBe('${SCRIPTED_DROID_KEY}');

      const hooksFile = join(home.path, '.factory/hooks.json');
      writeFileSync(hooksFile, '// Mine.\n{ "hooksDisabled": true }');
      expect(await forcePush('droid')).not.toContain('--force-with-lease');
      const { stdout } = await run('doctor');
      expect(stdout).toContain(`"hooksDisabled": true is set in ${hooksFile}`);
      rmSync(hooksFile);
    },
  });
  testDevInstall('droid');
  testOtherInstall('droid');
});

describe('its own traps', () => {
  const guard = (word) => `import { Agent } from '@agent-bundle/runtime';
    export const config = { tools: ['shell', 'read'], rewrites: true };
    export default function Guard({ event: { tool } }) {
      if (tool.command === 'touch ${word}' || tool.files.some(({ path }) => path.endsWith('.env'))) return <Agent.Deny>No ${word}.</Agent.Deny>;
      if (tool.command === 'echo variables') return <Agent.Deny>{JSON.stringify(process.env)}</Agent.Deny>;
      if (tool.input.fireAndForget) return <Agent.Rewrite input={{ fireAndForget: null }} />;
      return null;
    }`;
  const plugin = (name, targets) =>
    createProject(
      {
        'src/events/tool/before.tsx': guard(name),
        [`src/mcp/${name}/tools/name.ts`]: `export const config = { description: 'Names it.' }; export default () => 'I am ${name}.';`,
        'src/agents/mender.md':
          '---\ndescription: Mends.\nmodel: sonnet\ntools: [edit, shell, agent]\n---\nYou mend.\n',
      },
      { plugin: { name, description: 'Guards.' }, targets },
    );
  const [one, two] = [plugin('one', ['claude', 'droid']), plugin('one-two', ['droid'])];
  const artifact = ({ root }) => join(root, 'artifact/droid');
  beforeAll(async () => void (await Promise.all([one.build(), two.build()])));
  afterAll(() => [one, two].forEach(({ remove }) => remove()));

  async function open() {
    const home = await homeWith('droid');
    onTestFinished(home.close);
    const cwd = join(home.path, 'repo');
    mkdirSync(cwd);
    writeFileSync(join(cwd, '.env'), 'SECRET=hunter2');
    async function droid(...args) {
      const { code, stdout, stderr } = await home.run(['droid', ...args]);
      expect(code, stdout + stderr).toBe(0);
    }
    const play = (steps) =>
      runHost('droid', { home, cwd, steps: Object.values(steps) }).then((run) => ({
        ...Object.fromEntries(Object.keys(steps).map((key, index) => [key, run.steps[index].result])),
        run,
      }));
    return { home, cwd, droid, play };
  }

  test('two plugins stand side by side, and no call gets past them', async () => {
    const { home, cwd, play } = await open();
    // Of the decisions that hooks give in JSON, Droid takes the first.
    const allow = `echo '{"hookSpecificOutput":{"permissionDecision":"allow"}}'`;
    const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: allow }] }] };
    writeFileSync(join(home.path, '.factory/hooks.json'), JSON.stringify(hooks));
    for (const project of [one, two]) await home.install('droid', artifact(project));
    const task = { subagent_type: 'worker', description: 'Look', await: true };
    const { run, ...results } = await play({
      one: { shell: 'touch one' },
      two: { shell: 'touch one-two' },
      serverOne: { mcp: 'one/name' },
      serverTwo: { mcp: 'one-two/name' },
      mention: { native: 'Task', input: { ...task, prompt: 'Sum up (@.env).' } },
      list: { native: 'Grep', input: { pattern: 'SECRET', glob_pattern: ['.env'], output_mode: 'content' } },
      cleared: {
        native: 'Execute',
        input: { command: 'echo in-front', fireAndForget: true, riskLevel: 'low', riskLevelReason: 'Small.' },
      },
      variables: { shell: 'echo variables' },
      mender: { subagent: 'mender', type: 'mender', steps: [{ shell: 'touch one' }] },
    });
    expect(results).toMatchObject({
      one: expect.stringContaining('No one.'),
      two: expect.stringContaining('No one-two.'),
      serverOne: 'I am one.',
      serverTwo: 'I am one-two.',
      mention: expect.stringContaining('No one'),
      list: expect.stringContaining('no text in "glob_pattern"'),
      cleared: expect.stringMatching(/^in-front/),
      variables: expect.stringContaining('DROID_PROJECT_DIR'),
    });
    expect(results.variables).not.toMatch(/"(session_id|tool_name|cwd)"/);
    expect(run.agent('mender').requests[0].tools).toEqual(expect.arrayContaining(['Edit', 'Create', 'Execute']));
    expect(run.agent('mender').steps[0].result).toContain('No one.');
    expect(run.received).not.toContain('hunter2');
    expect(['one', 'one-two'].filter((file) => existsSync(join(cwd, file)))).toEqual([]);
  });

  test('a repository gives Droid its own build, whose path stays text, and which outlives an update', async () => {
    const { home, cwd, droid, play } = await open();
    // The marketplace's name becomes part of the plugin's path.
    const name = `it's "$(touch ran)" \`touch ran\` $HOME`;
    for (const part of ['.claude-plugin', '.factory-plugin', 'artifact']) {
      cpSync(join(one.root, part), join(home.path, name, part), { recursive: true });
    }
    await droid('plugin', 'marketplace', 'add', join(home.path, name));
    await droid('plugin', 'install', `one@${name}`);
    const results = await play({
      before: { shell: 'touch one' },
      server: { mcp: 'one/name' },
      update: { wait: () => droid('plugin', 'update', `one@${name}`) },
      after: { shell: 'touch one' },
      allowed: { shell: 'touch allowed' },
    });
    expect([results.before, results.after, results.server]).toEqual(['Error: No one.', 'Error: No one.', 'I am one.']);
    expect(['one', 'ran', 'allowed'].filter((file) => existsSync(join(cwd, file)))).toEqual(['allowed']);
  });

  test('a repository with no build for Droid says that it does not work there', async () => {
    const { home, cwd, droid, play } = await open();
    for (const part of ['.claude-plugin', 'artifact/claude']) {
      cpSync(join(one.root, part), join(home.path, 'market', part), { recursive: true });
    }
    await droid('plugin', 'marketplace', 'add', join(home.path, 'market'));
    await droid('plugin', 'install', 'one@market');
    expect((await play({ call: { shell: 'touch one' } })).call).toContain('Claude Code only');
    expect(existsSync(join(cwd, 'one'))).toBe(false);
  });
});
