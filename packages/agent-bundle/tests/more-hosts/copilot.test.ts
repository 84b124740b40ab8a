import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import fc from 'fast-check';
import { call, folderGlobs, globs, oddPaths, often, patchSections, pick, spelled } from '../hosts/spellings/paths.ts';
import { testOtherInstall } from '../hosts/suites/other-install.ts';
import { testDevInstall } from '../hosts/suites/dev-install.ts';
import { testInstall } from '../hosts/suites/install.ts';
import { testMatrix } from '../hosts/suites/matrix.ts';
import { testSideBySide } from '../hosts/suites/side-by-side.ts';
import { testSpellings } from '../hosts/suites/spellings.ts';
import { homeWith } from '../hosts/suites/subject.ts';
import { testWholePlugin } from '../hosts/suites/whole-plugin.ts';

/** It gets `apply_patch` and `rg`, where others get `create`, `edit` and `grep`. */
const patchingModel = { COPILOT_MODEL: 'gpt-5.5' };

function put(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

describe('matrix', () => {
  testMatrix('copilot', {
    outOfReach: 'errorOccurred preMcpToolCall',
    otherTools: `read_bash stop_bash list_bash fetch_copilot_cli_documentation skill sql session_store_sql read_agent
      list_agents write_agent`,
    payloadNames: { notification: 'Notification' },
    raisedIn: { notification: 'approvals' },
    sessions: {
      // While any hook is on permissionRequest, as the probe's is, an Allow holds only for a command.
      approvals: (usual) => ({ ...usual, steps: { ...usual.steps, early: { shell: 'touch before-allow' } } }),
      work: (usual) => ({ ...usual, steps: { missing: { read: 'missing' }, ...usual.steps } }),
    },
  });
});

describe('whole plugin', () => testWholePlugin('copilot', { subagents: 'known', agent: 'scratch:reader' }));

describe('side by side', () => testSideBySide('copilot'));

describe('install', () => {
  testInstall('copilot', {
    history: /^\.copilot\/(session-|logs)|^\.cache/,
    async whileInstalled({ home, project, repo, json }) {
      for (const folder of [project, repo]) put(join(folder, '.claude/settings.json'), '{ "disableAllHooks": true }');
      put(join(home.path, '.copilot/config.json'), JSON.stringify({ trustedFolders: [home.path] }));
      const { findings } = await json('doctor');
      expect(JSON.stringify(findings.filter(({ status }) => status === 'problem'))).toContain('disableAllHooks');
      const { steps } = await runHost('copilot', { home, cwd: repo, steps: [{ shell: 'git push --force' }] });
      expect(steps[0].result).toContain('exit code 128');

      await home.run(['copilot', 'plugin', 'disable', 'it-s-my-plugin@it-s-my-plugin-local']);
      expect((await json('install')).hosts[0].next[0]).toBe('It is switched off in Copilot CLI. Enable it there.');
    },
  });
});

describe('another install', () => testOtherInstall('copilot'));

describe('install --dev', () => testDevInstall('copilot'));

describe('spellings', () => {
  const view = (path) => call('view', { path });
  const create = (path) => call('create', { path, file_text: 'new\n' });
  const edit = (path) => call('edit', { path, old_str: 'old', new_str: 'new' });
  const grep = (input, covers) => call('grep', { pattern: 'secret', output_mode: 'content', ...input }, { covers });
  const grepIn = (paths) => grep({ paths }, 'folders');
  const list = (paths) => call('glob', { pattern: '*', paths }, { lists: true, covers: 'folders' });
  const listGlob = (pattern) => call('glob', { pattern }, { lists: true, covers: 'picked' });

  testSpellings('copilot', {
    known: () => [
      view('.env'),
      grepIn('src ../extra'),
      grep({ glob: '*/key.pem', paths: 'locked' }, 'picked'),
      grep({ path: '../extra' }, 'folders'),
      grep({ glob: '.e?v' }, 'picked'),
    ],
    odd(place) {
      const { file, folder, target } = oddPaths(place);
      const joined = fc.tuple(folder, pick(' ', ',', ', ', ';', '\n', ':', '|'), file).map((parts) => parts.join(''));
      return fc.oneof(
        file.map(view),
        target.map(create),
        // It creates only a file that does not exist, in a folder that does.
        often(5, spelled(['new.txt', 'dangling', 'shortcut/new.ts', 'shortcut/../new.ts'], place).map(create)),
        file.map(edit),
        often(3, fc.oneof(file, folder, joined, fc.tuple(file, folder)).map(grepIn)),
        often(
          5,
          fc
            .tuple(globs, pick(undefined, undefined, undefined, 'locked', 'src'))
            .map(([glob, paths]) => grep({ glob, paths }, 'picked')),
        ),
        folder.map(list),
        folder.map((path) => call('view', { path }, { lists: true, covers: 'folders' })),
        folderGlobs(place).map(listGlob),
      );
    },
  });
});

describe('spellings in a patch', () => {
  const patch = (lines) => call('apply_patch', ['*** Begin Patch', ...lines, '*** End Patch'].join('\n'));
  testSpellings('copilot', {
    env: patchingModel,
    known: () => [patch(['*** Update File: locked/a.txt', ' *** Move to: .env', '@@', '-old', '+new'])],
    odd: (place) => fc.array(patchSections(place), { minLength: 1, maxLength: 2 }).map((parts) => patch(parts.flat())),
  });
});

describe('its own traps', () => {
  const imports = `import { Agent, agent } from '@agent-bundle/runtime';`;
  const logger = `${imports} import { appendFileSync } from 'node:fs';
    export default async function Log({ event: { name, prompt, synthetic, lastMessage, tool } }) {
      const files = tool?.files.map(({ op, path }) => op + ' ' + path.replace(process.cwd(), '.'));
      appendFileSync(process.env.LOG, JSON.stringify({ name, prompt, synthetic, lastMessage, tool: tool?.name, kind: tool?.kind, files }) + '\\n');
      if (name === 'permission/request') return <Agent.Allow />;
      return lastMessage === 'Not done.' ? <Agent.Continue>Go on.</Agent.Continue> : null;
    }`;
  const guard = createProject(
    {
      'src/events/tool/before.tsx': `${imports}
        export const config = { rewrites: true };
        export default async function Guard({ event: { tool } }) {
          const { actor, notices } = await agent();
          const call = JSON.stringify(tool.input);
          if (call.includes('forbidden')) return <><Agent.Deny>Not that.</Agent.Deny><Agent.Message>Mind the gap.</Agent.Message></>;
          if (call.includes('welcome')) return <Agent.Allow />;
          if (call.includes('draft')) return <Agent.Rewrite input={{ input: tool.input.input.replace('draft', 'final') }} />;
          if (call.includes('tell')) await notices.publish({ recipient: { actorId: actor.value.id }, content: 'The tide is turning.' });
          return null;
        }`,
      'src/mcp/desk/tools/who.tsx': `${imports}
        export const config = { description: 'Names the caller.' };
        export default async function Who() {
          const { actor } = await agent();
          return [actor.value.id, actor.value.parent.value, process.cwd()].join(' ');
        }`,
      'src/commands/greet.md': '---\ndescription: Greets someone.\n---\nWave at $ARGUMENTS twice.\n',
    },
    { targets: ['claude', 'copilot'], notices: true, plugin: { name: 'guard', description: 'Guards.' } },
  );
  const watcher = createProject(
    Object.fromEntries(
      ['prompt/submit', 'permission/request', 'stop'].map((name) => [`src/events/${name}.tsx`, logger]),
    ),
    { targets: ['copilot'], plugin: { name: 'watcher', description: 'Watches.' } },
  );
  let home, cwd, market, log;
  const run = (steps, { env, ...options } = {}) =>
    runHost('copilot', { home, cwd, steps, env: { LOG: log, ...env }, ...options });
  const made = (file) => existsSync(join(cwd, file));
  async function copilot(...args) {
    const { code, stdout, stderr } = await home.run(['copilot', ...args]);
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  }

  beforeAll(async () => {
    [home] = await Promise.all([homeWith('copilot'), guard.build(), watcher.build()]);
    [cwd, market, log] = ['repo/below', 'market', 'log'].map((name) => join(home.path, name));
    mkdirSync(cwd, { recursive: true });
    await home.run(['git', 'init', 'repo']);
    for (const part of ['.claude-plugin', '.github', 'artifact']) {
      cpSync(join(guard.root, part), join(market, part), { recursive: true });
    }
    await copilot('plugin', 'marketplace', 'add', market);
    await copilot('plugin', 'install', 'guard@guard');
  });
  afterAll(() => home.close().finally(() => [guard, watcher].forEach((project) => project.remove())));

  test('a repository with a build for Claude Code too gives it its own', async () => {
    const steps = [{ shell: 'touch forbidden' }, { write: 'welcome', content: '' }, { write: 'unasked', content: '' }];
    const session = await run([...steps, { native: 'skill', input: { skill: 'greet' } }], { permissions: 'ask' });
    expect(session.steps[0].result).toBe('Denied by preToolUse hook: Not that.');
    expect(['forbidden', 'welcome', 'unasked'].filter(made)).toEqual(['welcome']);
    expect(session.shown).toContain('Mind the gap.');
    expect(session.received).not.toContain('Mind the gap.');
    expect(session.steps[3].received).toContain('Wave at [what the user wrote after /greet] twice.');
  });

  test("equal MCP calls of agents at any depth each run as their own, in the agent's directory", async () => {
    const who = { mcp: 'desk/who' };
    const child = (subagent, ...more) => ({ subagent, steps: [who, ...more] });
    const session = await run([who, { parallel: [child('one', child('deep')), child('two')] }]);
    const [root, one, two, deep] = [session, ...['one', 'two', 'deep'].map(session.agent)].map(({ steps }) =>
      steps[0].result.split(' '),
    );
    expect(root).toEqual([expect.stringMatching(/^copilot:[\w-]+$/), '', cwd]);
    for (const [each, parent] of [
      [one, root],
      [two, root],
      [deep, one],
    ]) {
      expect(each).toEqual([expect.stringMatching(`^${root[0]}:[\\w-]+$`), parent[0], cwd]);
    }
    expect(new Set([one[0], two[0], deep[0]]).size).toBe(3);
  });

  test("a notice arrives though the person's own hooks fill all the room for context", async () => {
    const command = `echo '${JSON.stringify({ additionalContext: 'x'.repeat(11_000) })}'`;
    const handlers = [{ type: 'command', command }];
    const file = join(home.path, '.copilot/hooks/crowd.json');
    put(file, JSON.stringify({ version: 1, hooks: { postToolUse: handlers, userPromptSubmitted: handlers } }));
    const session = await run([{ shell: 'echo tell' }, { shell: 'true' }]).finally(() => rmSync(file));
    expect(session.steps[0].result).toMatch(/x{10000}/);
    expect(session.steps[0].result).not.toMatch(/x{11000}/);
    expect(session.received.match(/The tide is turning/g)).toHaveLength(1);
  });

  test('patches, requests for permission, prompts and last messages read as on other hosts', async () => {
    await home.install('copilot', join(watcher.root, 'artifact/copilot'));
    const move =
      '*** Begin Patch\n*** Update File: final\n*** Move to: moved\n@@\n-a\n+b\n*** Delete File: old\n*** End Patch\n';
    put(join(cwd, 'old'), 'old\n');
    const steps = [
      { write: 'draft', content: 'a\n' },
      { native: 'apply_patch', input: move },
      { mcp: 'desk/who' },
      { subagent: 'child', steps: [{ say: 'Child is done.' }] },
      { say: 'Not done.' },
    ];
    await run(steps, { permissions: 'ask', prompt: 'Start.', env: patchingModel });
    expect(['draft', 'final', 'moved', 'old'].filter(made)).toEqual(['moved']);
    const seen = readFileSync(log, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const request = (tool, kind, ...files) => ({ name: 'permission/request', tool, kind, files });
    expect(seen).toEqual([
      { name: 'prompt/submit', prompt: 'Start.', synthetic: false },
      request('edit', 'edit', 'write ./final'),
      request('edit', 'edit', 'delete ./final', 'write ./moved'),
      request('edit', 'edit', 'delete ./old'),
      request('desk-who', 'mcp'),
      { name: 'prompt/submit', prompt: 'Scripted task number 0.', synthetic: true },
      { name: 'stop', lastMessage: 'Not done.' },
      { name: 'prompt/submit', prompt: 'Go on.', synthetic: true },
      { name: 'stop', lastMessage: 'Done.' },
    ]);
  });

  test('a question is answered with tools, hooks and servers off', async () => {
    rmSync(log, { force: true });
    const script = `const { askThrough } = await import(${JSON.stringify(resolve('../hosts/dist/ask.js'))});
      const { ask } = await import(${JSON.stringify(resolve('../hosts/dist/copilot/runtime.js'))});
      console.log(await askThrough({ copilot: ask }, { text: '/help with the tide', signal: AbortSignal.timeout(50_000) }));`;
    const options = { toolless: true, steps: [{ say: 'It turns.' }], env: { LOG: log } };
    const { stdout, stderr, requests, opening } = await home.run(
      ['node', '--input-type=module', '-e', script],
      options,
    );
    expect(stdout, stderr).toBe('It turns.\n');
    expect(opening).toContain('/help with the tide');
    expect(requests.map(({ tools }) => tools)).toEqual([[]]);
    expect(existsSync(log)).toBe(false);
  });

  // It comes last, since it ruins the install.
  test('a guard that is killed or cannot start denies with its reason, and no other hook does', async () => {
    const launcher = join(market, 'artifact/copilot/launcher/hook.sh');
    const hooksFile = join(market, 'artifact/copilot/hooks/hooks.json');
    const steps = [
      { wait: () => writeFileSync(launcher, 'kill -9 $$') },
      { shell: 'touch killed' },
      { wait: () => rmSync(launcher) },
      { shell: 'touch unstarted' },
    ];
    const session = await run(steps);
    for (const index of [1, 3]) expect(session.steps[index].result).toContain('The guard plugin could not start.');
    expect(['killed', 'unstarted'].filter(made)).toEqual([]);

    // The hook that only delivers notices is written like this one.
    const { hooks } = JSON.parse(readFileSync(hooksFile, 'utf8'));
    writeFileSync(hooksFile, JSON.stringify({ hooks: { preToolUse: hooks.sessionStart } }));
    expect((await run([{ shell: 'touch unguarded' }])).shown).toContain('The guard plugin could not start.');
    expect(made('unguarded')).toBe(true);
  });
});

test("the model gets a tool's value once", async () => {
  const route = `import { Agent } from '@agent-bundle/runtime';
    export const config = { description: 'Counts.' };
    export default () => <Agent.Result value={{ count: 4711 }}>Counted.</Agent.Result>;`;
  const project = createProject({ 'src/mcp/desk/tools/count.tsx': route }, { targets: ['copilot'] });
  const home = await homeWith('copilot');
  onTestFinished(() => home.close().finally(project.remove));
  await project.build();
  const { steps } = await runHost('copilot', {
    plugin: join(project.root, 'artifact/copilot'),
    home,
    steps: [{ mcp: 'desk/count' }],
  });
  expect(steps[0].result.match(/Counted|4711/g)).toEqual(['Counted', '4711']);
});
