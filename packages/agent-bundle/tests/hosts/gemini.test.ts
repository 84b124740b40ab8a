import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createHostHome, createProject, createSandbox, events, runHost } from 'agent-bundle/test';

const imports = `import { Agent, useAgent } from '@agent-bundle/runtime';
  const who = () => { const { actor } = useAgent(); return actor.available ? 'known' : 'unknown'; };\n`;

const project = createProject(
  {
    'src/events/session/start.tsx': `${imports} export default () => <Agent.Context>{'<hello>'}</Agent.Context>;`,
    'src/events/prompt/submit.tsx': `${imports}
      export default ({ event }) => <Agent.Context>prompt=[{event.prompt}] synthetic={String(event.synthetic)}</Agent.Context>;`,
    'src/events/tool/before.tsx': `${imports}
      export const config = { tools: ['shell', 'agent'] };
      export default async ({ event: { tool } }) => {
        if (/forbidden/.test(tool.command ?? tool.input.prompt)) return <Agent.Deny>Not that.</Agent.Deny>;
        if (tool.command?.includes('notify')) {
          const { notices, session } = useAgent();
          await notices.publish({ recipient: { actorId: 'gemini:' + session.value.id }, content: 'news for the root' });
        }
        return <Agent.Context>{tool.command ?? tool.kind} by {who()}</Agent.Context>;
      };`,
    'src/events/stop.tsx': `${imports} export default () => <Agent.Continue>One more.</Agent.Continue>;`,
    'src/mcp/desk/tools/whoami.tsx': `${imports}
      export const config = { description: 'Names its caller.' };
      export default () => <Agent.Text>{JSON.stringify(useAgent().actor.value?.id ?? null)} in {process.cwd()}</Agent.Text>;`,
  },
  { targets: ['gemini'], notices: true },
);

beforeAll(() => project.build());
afterAll(() => project.remove());

describe('in the real Gemini CLI, from an odd path and with start-up files that print', () => {
  const sandbox = createSandbox();
  let run;

  beforeAll(async () => {
    const home = await createHostHome({ hosts: ['gemini'] });
    try {
      const HOME = join(home.path, `it's "$x" \`é\` $(false)`);
      cpSync(join(home.path, '.gemini'), join(HOME, '.gemini'), { recursive: true });
      cpSync(join(project.root, 'artifact/gemini'), join(home.path, 'plugin'), { recursive: true });
      writeFileSync(join(HOME, '.bashrc'), 'echo Welcome back\n');
      const env = { HOME, BASH_ENV: join(home.path, 'noise.sh') };
      writeFileSync(env.BASH_ENV, 'echo Noise\n');
      await home.run(['gemini', 'extensions', 'install', 'plugin', '--consent'], { env });
      const steps = [
        { shell: 'touch forbidden' },
        { mcp: 'desk/whoami' },
        { subagent: 'child', steps: [{ shell: 'echo notify' }, { shell: 'echo again' }, { mcp: 'desk/whoami' }] },
        { shell: 'echo back' },
        { say: 'Done.' },
        { say: 'Done again.' },
      ];
      run = await runHost('gemini', { home, env, cwd: sandbox.repo, prompt: 'Go.', steps });
    } finally {
      await home.close();
    }
  });
  afterAll(() => sandbox.close());

  test('a deny holds', () => {
    expect(run.steps[0].result).toBe('Tool execution blocked: Not that.');
    expect(existsSync(join(sandbox.repo, 'forbidden'))).toBe(false);
  });

  test("start-up context is no part of the person's prompt", () => {
    expect(run.opening).toContain('&lt;hello&gt;');
    expect(run.opening).toContain('prompt=[Go.] synthetic=false');
  });

  test('the reason to continue is a synthetic prompt', () => {
    expect(run.steps[4].received).toContain('prompt=[One more.] synthetic=true');
  });

  test('the actor is unavailable only while a subagent runs', () => {
    expect(run.agent('child').steps[0].result).toContain('echo notify by unknown');
    expect(run.steps[2].result).toContain('agent by known');
    expect(run.steps[3].result).toContain('echo back by known');
  });

  test('a notice waits until the subagent is done', () => {
    expect(run.agent('child').received).not.toContain('news for the root');
    expect(run.steps[2].result).toContain('news for the root');
  });

  test("an MCP call has its caller's identity, where that is known", () => {
    expect(run.steps[1].result).toMatch(/"gemini:[\w-]{36}" in /);
    expect(run.agent('child').steps[2].result).toContain(`null in ${sandbox.repo}`);
  });
});

describe('in the built extension', () => {
  const sandbox = createSandbox();
  afterAll(() => sandbox.close());
  const fire = (event, session) => sandbox.plugin('gemini', project.root).fire(event, { session });
  const subagent = (prompt) => ({ native: 'invoke_agent', input: { agent_name: 'generalist', prompt } });

  async function actorIn(session) {
    await fire(events.toolBefore({ shell: 'ls' }), session);
    return /ls by (\w+)/.exec((await fire(events.toolAfter({ shell: 'ls' }), session)).context)[1];
  }

  test('the actor is known again only when the last of several subagents is done', async () => {
    await Promise.all(['a', 'b'].map((task) => fire(events.toolBefore(subagent(task)), 'two')));
    await fire(events.toolAfter(subagent('a')), 'two');
    expect([await actorIn('two'), await actorIn('bystander')]).toEqual(['unknown', 'known']);
    await fire(events.toolAfter(subagent('b')), 'two');
    expect(await actorIn('two')).toBe('known');
  });

  test('a subagent call that never closes is forgotten at the next prompt', async () => {
    await fire(events.toolBefore(subagent('a')), 'lost');
    expect(await actorIn('lost')).toBe('unknown');
    await fire(events.promptSubmit('Next.'), 'lost');
    expect(await actorIn('lost')).toBe('known');
  });

  test('a subagent call that a route denies is not open', async () => {
    expect((await fire(events.toolBefore(subagent('forbidden')), 'denied')).decision.kind).toBe('deny');
    expect(await actorIn('denied')).toBe('known');
  });

  test('subagents that look alike each get the context of their own call', async () => {
    await fire(events.toolBefore(subagent('a')), 'alike');
    for (const shell of ['first', 'second']) await fire(events.toolBefore({ shell }), 'alike');
    expect((await fire(events.toolAfter({ shell: 'second' }), 'alike')).context).toBe('second by unknown');
    expect((await fire(events.toolAfter({ shell: 'first' }), 'alike')).context).toBe('first by unknown');
  });

  test('with its launcher gone, only a guard blocks', async () => {
    const copy = join(sandbox.path, 'copy');
    cpSync(join(project.root, 'artifact'), join(copy, 'artifact'), { recursive: true });
    rmSync(join(copy, 'artifact/gemini/launcher'), { recursive: true });
    const broken = sandbox.plugin('gemini', copy);
    expect((await broken.fire(events.toolBefore({ shell: 'ls' }))).decision.kind).toBe('deny');
    for (const event of [events.toolBefore({ mcp: 'desk/whoami' }), events.toolAfter({ shell: 'ls' }), events.stop()]) {
      expect(await broken.fire(event)).toMatchObject({ ran: true, decision: undefined, output: undefined });
    }
  });
});
