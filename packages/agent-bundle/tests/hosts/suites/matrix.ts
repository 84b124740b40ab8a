import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { runHost } from 'agent-bundle/test';
import { createProbeProject } from './probe-plugin.ts';
import { homeWith } from './subject.ts';

// Each claim of a capability table becomes a test of its effect in the real host. A claim with no check here fails.

const touch = (file) => ({ shell: `touch ${file}` });
const write = (file) => ({ write: file, content: 'x\n' });

const sessions = {
  work: () => ({
    prompt: 'Go.',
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

async function play({ host, home, plugin, facts }, name) {
  const usual = sessions[name]?.();
  const { steps, ...options } = facts.sessions?.[name]?.(usual) ?? usual;
  const cwd = join(home.path, name);
  const log = `${cwd}.log`;
  mkdirSync(cwd);
  facts.prepare?.(cwd);
  await home.run(['git', 'init', cwd]);
  const run = await runHost(host, {
    ...options,
    home,
    plugin,
    cwd,
    env: { ...options.env, PROBE_LOG: log },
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

export function isStopped({ step, made }, key, file, reason) {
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
      expect(step('stop').received).not.toContain('could not start');
      expect(step('last').requests).toEqual([]);
    },
  ],
};

/** What a route gets in place of an outcome that the table does not claim. */
const fallbacks = {
  'tool/before context': effects['tool/before context'],
  'tool/before ask': ['work', (session) => isStopped(session, 'ask', 'before-ask', 'asked by tool/before')],
  'tool/before rewrite': ['work', (session) => isStopped(session, 'rewrite', 'before-rewrite', 'touch rewritten')],
  'tool/after rewrite': ['work', ({ step }) => expect(step('replace').received).toContain('replaced output')],
};

const words = (text = '') => text.split(/\s+/);

/**
 * Registers the tests of one host. `facts` has what is its own:
 * - `outOfReach`: its events that no scripted headless session raises. The payload tests have those that were captured.
 * - `otherTools`: tools on offer that neither run a command nor name a file, or that hooks see under another name.
 * - `sessions`: by name, a function from the usual session to the host's. `prepare` fills a session's folder.
 * - `effects`: more of them, or others. `raisedIn`: by event, the session that raises it, if not `work`.
 * - `payloadNames`: by native event, another spelling that its payload has for it.
 * - `tellsFailure: false`, if no hook is told whether a command failed.
 * - `raisesFailure: false`, if no hook follows a command that failed.
 */
export function testMatrix(target, facts) {
  const host = toHost(target);
  const project = createProbeProject(host);
  const subject = { host, facts, plugin: join(project.root, 'artifact', host.name), home: undefined };
  beforeAll(async () => void ([subject.home] = await Promise.all([homeWith(host), project.build()])));
  afterAll(() => subject.home.close().finally(project.remove));

  const played = {};
  const session = (name) => (played[name] ??= play(subject, name));
  const check = async ([name, effect]) => effect(await session(name));
  const allEffects = { ...effects, ...facts.effects };

  const rows = Object.entries(host.capabilities.events);
  const raised = rows.flatMap(([event, { native }]) => native.map((nativeEvent) => [nativeEvent, event]));
  const claims = rows.flatMap(([event, { context, decisions, rewrite }]) =>
    [context && 'context', ...decisions, rewrite && 'rewrite'].filter(Boolean).map((outcome) => `${event} ${outcome}`),
  );

  test.each(raised.filter(([name]) => !words(facts.outOfReach).includes(name)))(
    '%s raises %s',
    async (nativeEvent, name) => {
      const { seen } = await session({ 'permission/request': 'approvals', ...facts.raisedIn }[name] ?? 'work');
      // Some hosts' payloads do not name their event.
      const spelled = facts.payloadNames?.[nativeEvent] ?? nativeEvent;
      const isRaised = (entry) => entry.name === name && (entry.nativeEvent ?? spelled) === spelled;
      await expect.poll(() => seen().some(isRaised), { timeout: 10_000 }).toBe(true);
    },
  );

  test.each(claims)('%s takes effect', (claim) => {
    expect(Object.keys(allEffects)).toContain(claim);
    return check(allEffects[claim]);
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
    if (facts.raisesFailure === false) expect([after('plain').ok, after('failing')]).toEqual([true, undefined]);
    else {
      expect([after('plain').ok, after('failing').ok]).toEqual(
        facts.tellsFailure === false ? [undefined, undefined] : [true, false],
      );
    }
    expect(seen.find(({ name }) => name === 'stop').lastMessage).toBe('Done.');
  });

  test('no tool on offer is missing from the table of kinds', async () => {
    const known = [...Object.keys(host.tools.tools), ...words(facts.otherTools)];
    const { tools } = (await session('work')).run.requests[0];
    expect(tools.filter((name) => !known.includes(name))).toEqual([]);
  });

  // It comes last, since it switches the plugin off.
  test('the command that a blocked person is given works', async () => {
    const { home, plugin } = subject;
    await home.install(host, plugin);
    const [, command] = /run "(.+?)"/.exec(host.codec.disableHint('scratch'));
    const { code, stdout, stderr } = await home.run(['bash', '-c', command]);
    expect(code, stdout + stderr).toBe(0);
    await runHost(host, { home, cwd: home.path, steps: [touch('before-deny')] });
    expect(existsSync(join(home.path, 'before-deny'))).toBe(true);
  });

  return subject;
}
