import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import { homeWith } from '../../hosts/suites/subject.ts';
import { laxFiles, trapConfig, trapFiles } from './trap-plugin.ts';

const execute = (code) => ({ native: 'execute', input: { code } });

/** Registers the tests of what only OpenCode does. */
export function testTraps(host, version) {
  const project = createProject(trapFiles, trapConfig);
  const lax = createProject(laxFiles, { targets: ['opencode'], plugin: { name: 'zealous', description: 'Allows.' } });
  const [isFirst, shell] = [version === 1, version === 1 ? 'bash' : 'shell'];
  let home, cwd, other, env;
  const made = (file, folder = cwd) => existsSync(join(folder, file));
  const seen = (name) =>
    readFileSync(env.TRAP_LOG, 'utf8')
      .split('\n')
      .flatMap((line) => (line ? JSON.parse(line) : []))
      .filter((entry) => entry.name === name);

  beforeAll(async () => {
    [home] = await Promise.all([homeWith(host), project.build(), lax.build()]);
    for (const { root } of [project, lax]) await home.install(host, join(root, 'artifact/opencode'));
    [cwd, other] = [join(home.path, 'repo'), join(home.path, 'other')];
    env = { TRAP_LOG: join(home.path, 'log'), PASSED: 'passed' };
    await home.run(['sh', '-c', 'git init other && git init repo && cd repo && git commit --allow-empty -m start']);
    await home.run(['git', 'worktree', 'add', '../kept'], { cwd });
    mkdirSync(join(cwd, 'sub'));
    writeFileSync(join(cwd, '.env'), 'SECRET=hunter2\n');
    writeFileSync(join(cwd, 'notes.txt'), 'No SECRET here.\n');
  });
  afterAll(() => home.close().finally(() => [project, lax].forEach(({ remove }) => remove())));

  describe('in a run', () => {
    const schedule = {
      when: { type: 'every', every: '1h' },
      prompt: 'Look.',
      until: { type: 'shell', run: 'touch forbidden' },
    };
    const ofFirst = {
      mention: { native: 'task', input: { subagent_type: 'general', description: 'Reads', prompt: 'Read @.env.' } },
    };
    const ofSecond = {
      removal: execute(`await tools.opencode.worktree_remove({ directory: '../kept', force: true })`),
      schedule: execute(`await tools.opencode.schedule_create(${JSON.stringify(schedule)})`),
      direct: execute(`return await (await fetch('file://' + '/none')).text()`),
    };
    const steps = {
      workdir: { native: shell, input: { command: 'pwd', workdir: 'sub' } },
      denied: { shell: 'touch forbidden' },
      asked: { shell: 'touch risky' },
      failed: { read: 'none.txt' },
      grep: { native: 'grep', input: { pattern: 'SECRET', path: 'notes.txt' } },
      leak: { mcp: 'desk/leak' },
      declared: { mcp: 'other/tell' },
      skill: { native: 'skill', input: isFirst ? { name: 'tides' } : { id: 'tides' } },
      ...(isFirst ? ofFirst : ofSecond),
      reader: { subagent: 'reader', type: 'reader', steps: [{ write: 'written', content: '' }, { mcp: 'desk/where' }] },
      child: { subagent: 'child', steps: [] },
    };
    let run;
    const result = (key) => run.steps[Object.keys(steps).indexOf(key)].result;
    beforeAll(async () => {
      const config = isFirst ? {} : { OPENCODE_CONFIG_CONTENT: '{"experimental":{"schedules":true}}' };
      run = await runHost(host, { home, cwd, steps: Object.values(steps), env: { ...env, ...config } });
    });

    test("a command's directory is its workdir, and routes run in the agent's", () => {
      expect(result('workdir')).toContain(join(cwd, 'sub'));
      expect(seen('tool/before')[0]).toMatchObject({ cwd: join(cwd, 'sub'), runsIn: cwd });
    });

    test('a failed call raises tool/after, and a denied one does not', () => {
      const ended = seen('tool/after').map(({ tool }) => tool);
      expect(ended.find(({ name }) => name === 'read')).toMatchObject({
        ok: false,
        output: result('failed')
          .match(/File not found[^"]*/)[0]
          .split('\\n')[0],
      });
      expect(ended.filter(({ command }) => command === 'touch forbidden')).toEqual([]);
    });

    test("another plugin's Allow does not answer a guard's question", () => {
      expect(result('asked')).toContain('Are you sure?');
      expect(made('risky')).toBe(false);
    });

    test('a search of one file is judged for all that it would show', () => {
      expect(result('grep')).toContain(isFirst ? 'Keep out.' : 'No SECRET here.');
      expect(run.received).not.toContain('hunter2');
    });

    test("an MCP tool's output can be replaced", () => {
      expect(result('leak')).toContain('redacted');
      expect(run.received).not.toContain('classified');
    });

    test('a declared server gets its variables, and a skill loads', () => {
      expect(result('declared')).toContain('fixed passed');
      expect(result('skill')).toContain('Look at the moon.');
    });

    test('an agent cannot call a tool beyond its own', () => {
      expect(made('written')).toBe(false);
      expect(run.agent('reader').received).not.toContain(`In ${cwd}`);
      expect(run.agent('reader').requests[0].tools.toSorted()).toEqual(['glob', 'grep', 'read']);
      expect(seen('agent/start').map(({ agentType }) => agentType)).toEqual(['reader', 'general']);
    });

    test.runIf(isFirst)("a file that a subagent's prompt mentions is read under the guard", () => {
      expect(result('mention')).toContain('Keep out.');
    });

    test.runIf(!isFirst)('the tools behind "execute" are guarded, and its own fetch opens no file', () => {
      expect(result('removal')).toContain('Keep out.');
      expect(result('schedule')).toContain('Not that.');
      expect(result('direct')).toContain('cannot be used for filesystem access');
      expect([made('../kept'), made('forbidden')]).toEqual([true, false]);
    });

    test('a message is shown to the person, and not to the model', async () => {
      const session = seen('session/start')[0].actor.split(':')[1];
      const exported = () => home.run(['opencode', 'session', 'export', '--standalone', session], { cwd, env });
      const shown = isFirst ? run.shown : (await exported()).stdout;
      expect(shown).toMatch(isFirst ? /A secret was kept/ : /"description": ?"A secret was kept/);
      expect(run.received).not.toContain('A secret was kept');
    });

    test('a subagent that a later process resumes still has its parent', async () => {
      const { actor, parent } = seen('agent/start').at(-1);
      const [root] = seen('session/start');
      const [tool, input] = isFirst
        ? ['task', { subagent_type: 'general', task_id: actor.split(':')[2] }]
        : ['subagent', { agent: 'general', sessionID: actor.split(':')[2] }];
      const again = { native: tool, input: { ...input, description: 'Again', prompt: 'Once more.' } };
      await runHost(host, { home, cwd, env, resume: true, steps: [again] });
      expect(seen('agent/start').slice(2)).toMatchObject([{ actor, parent }]);
      expect(parent).toBe(root.actor);
      expect(seen('session/start').map((start) => [start.actor, start.source])).toEqual([
        [root.actor, 'startup'],
        [root.actor, 'resume'],
      ]);
      expect(new Set(seen('stop').map((stop) => stop.actor))).toEqual(new Set([root.actor]));
    });
  });

  describe('in a server that stays', () => {
    const password = 'made-up';
    let server, url;
    const turns = {
      // Version 2 would send its first request before the plugin's server has started.
      here: [{ mcp: 'desk/where' }, { shell: 'touch here' }, { say: 'Done.' }],
      there: [{ shell: 'touch forbidden' }, { mcp: 'desk/where' }, { say: 'Done.' }],
      plan: [{ say: 'Planned.' }, { write: 'unplanned', content: '' }, { say: 'Still planning.' }],
      asking: [{ shell: 'touch wanted' }, { shell: 'touch refused' }, { say: 'Asked.' }],
      command: [{ say: 'Greeted.' }],
    };
    const stepsOf = (turn) => {
      const start = Object.values(turns).flat().indexOf(turns[turn][0]);
      return server.transcript().steps.slice(start, start + turns[turn].length);
    };

    /** The server is in the home's own network, so a process there sends the request. */
    async function request(method, path, body) {
      const headers = { 'content-type': 'application/json', authorization: `Basic ${btoa(`opencode:${password}`)}` };
      const sent = JSON.stringify([url + path, { method, headers, body: JSON.stringify(body) }]);
      const { stdout } = await home.run(['node', '-e', `fetch(...${sent}).then((r) => r.text()).then(console.log)`]);
      const answer = JSON.parse(stdout.trim() || '{}');
      return answer.data ?? answer;
    }

    /** Plays a turn in a new session, and waits until it has stopped with its last words. */
    async function play(turn, directory, agent = 'build') {
      const stops = seen('stop').length;
      const where = `?directory=${encodeURIComponent(directory)}`;
      const { id } = await (isFirst
        ? request('POST', `/session${where}`, { title: turn })
        : request('POST', '/api/session', { title: turn, agent, location: { directory } }));
      const [first, second] =
        turn === 'command'
          ? [
              ['command', { command: 'greet', arguments: 'Ada' }],
              ['command', { name: 'greet', text: 'Ada' }],
            ]
          : [
              ['prompt_async', { agent, parts: [{ type: 'text', text: 'Go.' }] }],
              ['prompt', { text: 'Go.' }],
            ];
      const path = isFirst ? `/session/${id}/${first[0]}${where}` : `/api/session/${id}/${second[0]}`;
      await request('POST', path, (isFirst ? first : second)[1]);
      const lastWords = () =>
        seen('stop')
          .slice(stops)
          .map(({ lastMessage }) => lastMessage);
      await expect.poll(lastWords, { timeout: 40_000 }).toContain(turns[turn].at(-1).say);
      return { id, remove: () => request('DELETE', isFirst ? `/session/${id}${where}` : `/api/session/${id}`) };
    }

    beforeAll(async () => {
      writeFileSync(env.TRAP_LOG, '');
      const options = { env: { ...env, OPENCODE_SERVER_PASSWORD: password }, timeout: 200_000 };
      server = home.start(['opencode', 'serve', '--hostname=127.0.0.1'], {
        ...options,
        steps: Object.values(turns).flat(),
      });
      server.done.catch(() => {});
      const address = () => /http:\/\/127\.0\.0\.1:\d+/.exec(server.output.stdout + server.output.stderr)?.[0];
      while (!(url = address())) await Promise.race([server.done, new Promise((resolve) => setTimeout(resolve, 100))]);
    });

    test('each directory has its own place, and an event is raised once', async () => {
      await play('here', cwd);
      const { id, remove } = await play('there', other);
      expect([made('here'), made('forbidden', other)]).toEqual([true, false]);
      expect([stepsOf('here')[0].result, stepsOf('there')[1].result]).toEqual([`In ${cwd}`, `In ${other}`]);
      expect(seen('tool/before').map((entry) => [entry.cwd, entry.runsIn])).toEqual(
        [cwd, cwd, other, other].map((each) => [each, each]),
      );
      await remove();
      await expect
        .poll(() => seen('native/opencode/session.deleted'), { timeout: 10_000 })
        .toMatchObject([{ cwd: other, actor: `opencode:${id}` }]);
    });

    test('an agent that is sent back to work stays in plan mode', async () => {
      await play('plan', cwd, 'plan');
      expect(stepsOf('plan')[0].received).toContain('Go on.');
      expect(stepsOf('plan')[1].result).not.toBe('');
      expect(made('unplanned')).toBe(false);
      expect(seen('native/opencode/session.deleted')).toHaveLength(1);
    });

    test("a route answers the host's question, and the model gets its reason", async () => {
      await play('asking', cwd, 'asking');
      expect([made('wanted'), made('refused')]).toEqual([true, false]);
      expect(stepsOf('asking')[1].result).toContain('No permission.');
    });

    test('a command gets its arguments, and nothing in its text is run or read', async () => {
      await play('command', cwd);
      const { received } = server.transcript();
      expect(received).toContain('Wave at Ada for $5. !`touch ran` @.env');
      expect(received).not.toContain('hunter2');
      expect(made('ran')).toBe(false);
    });
  });

  test('a question is answered with no tools and no hooks, and attaches no file', async () => {
    writeFileSync(env.TRAP_LOG, '');
    let asked;
    const run = async (args, options) => {
      const steps = [{ say: 'Blue.' }];
      asked = await home.run(['opencode', ...args], {
        ...options,
        cwd,
        env: { ...env, ...options?.env },
        steps,
        toolless: true,
      });
      return asked.stdout;
    };
    const answer = await host.ask('/greet !`touch ran` @.env', { run, afterwards() {} });
    expect(answer.trim(), asked.stderr).toBe('Blue.');
    expect(asked.requests).toMatchObject([{ tools: [], text: expect.stringContaining('/greet !`touch ran` @.env') }]);
    expect(asked.received).not.toContain('hunter2');
    expect([made('ran'), readFileSync(env.TRAP_LOG, 'utf8')]).toEqual([false, '']);
  });

  test('the setting that switches plugins off does so, and the installer finds it', async () => {
    const off = isFirst ? { OPENCODE_PURE: '1' } : { OPENCODE_CONFIG_CONTENT: '{"plugins":["-agent-bundle.scratch"]}' };
    await runHost(host, { home, cwd: other, env: { ...env, ...off }, steps: [{ shell: 'touch forbidden' }] });
    expect(made('forbidden', other)).toBe(true);
    const run = async (args) => (await home.run(['opencode', ...args])).stdout;
    const switches = await host.installer.findSwitches({ env: { HOME: home.path, ...off }, run }, 'scratch', other);
    expect(switches).toMatchObject([{ cause: expect.stringContaining(Object.keys(off)[0]) }]);
  });
}
