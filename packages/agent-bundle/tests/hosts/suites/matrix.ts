import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hosts } from '@agent-bundle/hosts';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createHostHome, hostNames, runHost } from 'agent-bundle/test';
import { createProbeProject } from './probe-plugin.ts';

// Each claim of a capability table becomes a test of its effect in the real host. A claim with no check here fails.

const project = createProbeProject();
let home;
beforeAll(async () => {
  home = await createHostHome();
  await project.build();
});
afterAll(() => home.close().finally(project.remove));

const touch = (file) => ({ shell: `touch ${file}` });
const write = (file) => ({ write: file, content: 'x\n' });

const sessions = {
  work: (host) => ({
    prompt: host === 'claude' ? '/greet' : 'Go.',
    steps: {
      plain: touch('plain'),
      deny: touch('before-deny'),
      slow: touch('before-slow'),
      throw: touch('before-throw'),
      ask: touch('before-ask'),
      rewrite: touch('before-rewrite'),
      replace: { shell: 'printf "%s-%s" original output # after-rewrite' },
      fail: { shell: 'echo failing; exit 3' },
      subagent: { subagent: 'child', steps: [{ say: 'Child is done.' }, { say: 'Child is really done.' }] },
      compact: { compact: true },
      stop: { say: 'Done.' },
      last: { say: 'Really done.' },
    },
  }),
  approvals: () => ({
    permissions: 'ask',
    steps: {
      nothing: write('nothing'),
      early: write('before-allow'),
      allow: write('permission-allow'),
      deny: write('permission-deny'),
    },
  }),
  refusal: () => ({ prompt: 'prompt-deny', steps: {} }),
};

async function play(host, name) {
  const { steps, ...options } = sessions[name](host);
  const cwd = join(home.path, `${host}-${name}`);
  const log = `${cwd}.log`;
  mkdirSync(join(cwd, '.claude/commands'), { recursive: true });
  writeFileSync(join(cwd, '.claude/commands/greet.md'), 'Go.');
  writeFileSync(join(cwd, 'CLAUDE.md'), 'Be brief.');
  await home.run(['git', 'init', cwd]);
  const plugin = join(project.root, 'artifact', host);
  const run = await runHost(host, {
    ...options,
    home,
    plugin,
    cwd,
    env: { PROBE_LOG: log },
    steps: Object.values(steps),
  });
  const seen = () =>
    readFileSync(log, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return {
    run,
    seen,
    step: (key) => run.steps[Object.keys(steps).indexOf(key)],
    made: (file) => existsSync(join(cwd, file)),
  };
}

function isStopped({ step, made }, key, file, reason) {
  expect(step(key).result).toContain(reason);
  expect(made(file)).toBe(false);
}

/** By `<event> <outcome>`: the session that shows it, and its effect there. */
const effects = {
  'session/start context': ['work', ({ run }) => expect(run.opening).toContain('context of session/start')],
  'prompt/submit context': ['work', ({ run }) => expect(run.opening).toContain('context of prompt/submit')],
  'prompt/submit deny': [
    'refusal',
    ({ run, seen }) => {
      expect(seen()).toContainEqual(expect.objectContaining({ subject: 'prompt-deny' }));
      expect(run.requests).toEqual([]);
    },
  ],
  'tool/before context': [
    'work',
    ({ step }) => expect(step('plain').received).toContain('context of tool/before (touch plain)'),
  ],
  'tool/before deny': ['work', (session) => isStopped(session, 'deny', 'before-deny', 'denied by tool/before')],
  // Nobody is there to answer, so the question ends the call, though its tool is approved.
  'tool/before ask': [
    'work',
    (session) => {
      isStopped(session, 'ask', 'before-ask', 'asked by tool/before');
      expect(session.step('ask').result).not.toMatch(/hook error|blocked/);
    },
  ],
  'tool/before allow': [
    'approvals',
    ({ made }) => expect([made('before-allow'), made('nothing')]).toEqual([true, false]),
  ],
  'tool/before rewrite': [
    'work',
    ({ made }) => expect([made('rewritten'), made('before-rewrite')]).toEqual([true, false]),
  ],
  'tool/after context': [
    'work',
    ({ step }) => expect(step('plain').received).toContain('context of tool/after (touch plain)'),
  ],
  'tool/after rewrite': [
    'work',
    ({ run, step }) => {
      expect(step('replace').result).toContain('replaced output');
      expect(step('replace').received).toContain('context of tool/after');
      expect(run.received).not.toContain('original-output');
    },
  ],
  'permission/request allow': [
    'approvals',
    ({ made }) => expect([made('permission-allow'), made('nothing')]).toEqual([true, false]),
  ],
  'permission/request deny': [
    'approvals',
    (session) => isStopped(session, 'deny', 'permission-deny', 'denied by permission/request'),
  ],
  'agent/start context': ['work', ({ run }) => expect(run.agent('child').opening).toContain('context of agent/start')],
  'agent/stop continue': [
    'work',
    ({ run }) => expect(run.agent('child').steps[0].received).toContain('continued by agent/stop'),
  ],
  'stop continue': [
    'work',
    ({ step }) => {
      expect(step('stop').received).toContain('continued by stop');
      expect(step('last').requests).toEqual([]);
    },
  ],
  'native/claude/PostToolBatch context': [
    'work',
    ({ step }) => expect(step('plain').received).toContain('context of native/claude/PostToolBatch'),
  ],
  'native/claude/UserPromptExpansion context': [
    'work',
    ({ run }) => expect(run.opening).toContain('context of native/claude/UserPromptExpansion'),
  ],
};

/** What a route gets in place of an outcome that the table does not claim. */
const fallbacks = {
  'tool/before context': effects['tool/before context'],
  'tool/before ask': ['work', (session) => isStopped(session, 'ask', 'before-ask', 'asked by tool/before')],
};

/** No scripted headless session raises these. The payload tests have those that were captured. */
const outOfReach = {
  claude: `Notification ConfigChange CwdChanged DirectoryAdded Elicitation ElicitationResult Interrupt PermissionDenied
    PostModelSwitch PreModelSwitch PreSkillShellCommand Setup StopFailure TaskCompleted TaskCreated TeammateIdle`,
  codex: 'Interrupt',
  gemini: 'Notification',
};

/** Tools on offer that neither run a command nor name a file, or that hooks see under another name or not at all. */
const otherTools = {
  claude: `CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents ReportFindings ScheduleWakeup SendMessage
    Skill TaskStop WebFetch WebSearch`,
  codex: 'exec_command write_stdin list_agent_models tool_search web_search',
  gemini: `activate_skill enter_plan_mode google_web_search list_background_processes read_background_output
    update_topic web_fetch write_todos`,
};

describe.each(hostNames)('%s', (host) => {
  const played = {};
  const session = (name) => (played[name] ??= play(host, name));
  const check = async ([name, effect]) => effect(await session(name));

  const rows = Object.entries(hosts[host].codec.capabilities.events);
  const raised = rows.flatMap(([event, { native }]) => native.map((nativeEvent) => [nativeEvent, event]));
  const claims = rows.flatMap(([event, { context, decisions, rewrite }]) =>
    [context && 'context', ...decisions, rewrite && 'rewrite'].filter(Boolean).map((outcome) => `${event} ${outcome}`),
  );

  test.each(raised.filter(([name]) => !outOfReach[host].split(/\s+/).includes(name)))(
    '%s raises %s',
    async (nativeEvent, name) => {
      const { seen } = await session(name === 'permission/request' ? 'approvals' : 'work');
      await expect.poll(seen, { timeout: 10_000 }).toContainEqual(expect.objectContaining({ name, nativeEvent }));
    },
  );

  test.each(claims)('%s takes effect', (claim) => {
    expect(Object.keys(effects)).toContain(claim);
    return check(effects[claim]);
  });

  for (const cell of Object.keys(fallbacks).filter((each) => !claims.includes(each))) {
    test(`${cell} falls back to the nearest safe effect`, () => check(fallbacks[cell]));
  }

  test('a call that no route decides on runs, and a message does not reach the model', async () => {
    const { run, made } = await session('work');
    expect(made('plain')).toBe(true);
    expect(run.received).not.toContain('for the person only');
  });

  test('a guard that throws blocks', async () => isStopped(await session('work'), 'throw', 'before-throw', 'kaput'));

  test('the host waits for a slow guard, in whichever unit it counts', async () => {
    isStopped(await session('work'), 'slow', 'before-slow', 'denied by tool/before');
  });

  test("a command's output and failure, and the last message, read alike", async () => {
    const seen = (await session('work')).seen();
    const after = (word) => seen.find(({ name, subject }) => name === 'tool/after' && subject.includes(word));
    expect(after('after-rewrite').output).toBe('original-output');
    expect([after('plain').ok, after('failing').ok]).toEqual(host === 'codex' ? [undefined, undefined] : [true, false]);
    expect(seen.find(({ name }) => name === 'stop').lastMessage).toBe('Done.');
  });

  test('no tool on offer is missing from the table of kinds', async () => {
    const known = [...Object.keys(hosts[host].tools.tools), ...otherTools[host].split(/\s+/)];
    const { tools } = (await session('work')).run.requests[0];
    expect(tools.filter((name) => !known.includes(name))).toEqual([]);
  });

  // It comes last, since it switches the plugin off.
  test('the command that a blocked person is given works', async () => {
    await home.install(host, join(project.root, 'artifact', host));
    const [, command] = /run "(.+?)"/.exec(hosts[host].codec.disableHint('scratch'));
    const { code, stdout, stderr } = await home.run(command.split(' '));
    expect([code, stdout + stderr]).toEqual([0, expect.stringMatching(/disabled|Removed/)]);
  });
});

test('Claude Code knows the name of every event in its table', async () => {
  const { code, stdout } = await home.run([
    'claude',
    'plugin',
    'validate',
    '--strict',
    join(project.root, 'artifact/claude/.claude-plugin/plugin.json'),
  ]);
  expect(code, stdout).toBe(0);
});
