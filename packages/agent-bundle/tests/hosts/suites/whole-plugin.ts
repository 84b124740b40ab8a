import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import { homeWith } from './subject.ts';

// One plugin with a part of each kind, in a real host: first on a good day, and then on bad ones.

const files = {
  'src/witness.ts': `import { agent } from '@agent-bundle/runtime';
    export async function witness(label) {
      const { actor, session, settings } = await agent();
      const seen = { session: session.value?.id, actor: actor.value?.id, parent: actor.value?.parent.value };
      return label + ' ' + Buffer.from(JSON.stringify({ ...seen, cwd: process.cwd(), tone: settings.tone, own: process.env.OWN })).toString('hex');
    }`,
  'src/events/tool/before.tsx': `import { Agent, agent } from '@agent-bundle/runtime';
    import { witness } from '../../witness.ts';
    export const config = { tools: ['shell', 'read'], timeout: 3 };
    export default async function Route({ event }) {
      const { session, notices } = await agent();
      const { command = '', files } = event.tool;
      if (command.includes('forbidden') || files.some(({ path }) => path.endsWith('.env'))) return <Agent.Deny>Not that. É</Agent.Deny>;
      if (command.includes('hang')) for (;;);
      if (command.includes('crash')) process.kill(process.ppid, 'SIGKILL'), process.exit(1);
      if (command.startsWith('echo tell')) {
        const recipient = { actorId: command.split(' ')[2] };
        await notices.publish({ recipient, content: <Agent.Warning>The tide is turning.</Agent.Warning> });
      }
      return <Agent.Context>{await witness('hook')}</Agent.Context>;
    }`,
  'src/mcp/front-desk/tools/who-am-i.tsx': `import { witness } from '../../../witness.ts';
    export const config = { description: 'Names the caller.' };
    export default () => witness('tool');`,
  'src/skills/tides/SKILL.md': '---\nname: tides\ndescription: Reads a table of tides.\n---\nLook at the moon.\n',
  'src/commands/greet.md': '---\ndescription: Greets someone.\n---\nWave at $ARGUMENTS twice.\n',
  'src/agents/reader.md': '---\ndescription: Only reads.\ntools: [read]\n---\nYou read, and change nothing.\n',
};
const config = { notices: true, settings: { tone: { type: 'string', default: 'mild', description: 'How to speak.' } } };

function reported(label, text) {
  const hex = new RegExp(`${label} (7b[\\da-f]+)`).exec(text)?.[1];
  return hex && JSON.parse(Buffer.from(hex, 'hex').toString());
}

/**
 * Registers the tests of one host. `facts` has what is its own:
 * - `subagents`: `known` if hooks are told who they are, `anonymous` if not, and absent if the host has none.
 * - `command`: the prompt that runs the command `greet` for Ada, where a headless session can.
 * - `agent`: what the host calls the agent `reader`, where it takes agents.
 */
export function testWholePlugin(target, facts = {}) {
  const host = toHost(target);
  const project = createProject(files, { ...config, targets: [host.name] });
  let home, cwd, plugin;
  const run = (steps, options) => runHost(host, { home, cwd, steps, timeout: 110_000, ...options });
  const made = (file) => existsSync(join(cwd, file));

  beforeAll(async () => {
    [home] = await Promise.all([homeWith(host), project.build()]);
    [cwd, plugin] = [join(home.path, "it's $repo é"), join(home.path, "it's $(touch ran) `touch ran` é", host.name)];
    await home.run(['sh', '-c', 'git init "$0" && git -C "$0" commit --allow-empty -m start', cwd]);
    writeFileSync(join(cwd, '.env'), 'SECRET=hunter2');
    cpSync(join(project.root, 'artifact', host.name), plugin, { recursive: true });
    await home.install(host, plugin);
  });
  afterAll(() => home.close().finally(project.remove));

  describe('in a session', () => {
    const look = [{ shell: 'true' }, { mcp: 'front-desk/who-am-i' }];
    let session;
    beforeAll(async () => {
      let root;
      const tell = { choose: () => ({ shell: `echo tell ${root}` }) };
      const steps = [
        ...look,
        { wait: ({ steps: [first] }) => (root = reported('hook', first.received)?.actor) },
        facts.subagents ? { subagent: 'child', steps: [...look, tell, { shell: 'echo again' }] } : tell,
        { shell: 'echo afterwards' },
      ];
      session = await run(steps, { env: { SCRATCH_TONE: 'stern', OWN: 'é' } });
    });

    test("a hook knows its agent, and has the host's directory, variables and settings", () => {
      const seen = reported('hook', session.steps[0].received);
      expect(seen).toMatchObject({ actor: `${host.name}:${seen.session}`, parent: null, cwd, tone: 'stern', own: 'é' });
    });

    test('an MCP call runs as the same agent, in the same directory and with the same settings', () => {
      const { own: _own, ...hook } = reported('hook', session.steps[0].received);
      expect(reported('tool', session.steps[1].result)).toMatchObject(hook);
    });

    test.runIf(facts.subagents)('a subagent is never taken for its parent', () => {
      const [root, child] = [session, session.agent('child')].map(({ steps }) => reported('hook', steps[0].received));
      if (facts.subagents === 'anonymous') expect(child.actor).toBeUndefined();
      else expect(child).toMatchObject({ actor: expect.stringMatching(`^${root.actor}:.+`), parent: root.actor });
      expect(reported('tool', session.agent('child').steps[1].result).actor).toBe(child.actor);
    });

    test('a notice reaches its recipient once, and nobody else', () => {
      expect(session.received.match(/The tide is turning/g)).toHaveLength(1);
      if (facts.subagents) expect(session.agent('child').received).not.toContain('The tide is turning');
    });

    test('the model is told of the skill', () => {
      expect(JSON.stringify(session.requests[0].body)).toContain('Reads a table of tides.');
    });
  });

  test.runIf(facts.command)('a command gets its arguments', async () => {
    expect((await run([], { prompt: facts.command })).received).toContain('Wave at Ada twice.');
  });

  test.runIf(facts.agent)('an agent has its instructions, and no tool beyond its own', async () => {
    const reader = (await run([{ subagent: 'reader', type: facts.agent, steps: [] }])).agent('reader');
    expect(reader.opening).toContain('You read, and change nothing.');
    const kinds = reader.requests[0].tools.map((name) => host.tools.tools[name]?.kind);
    expect(kinds).toContain('read');
    expect(kinds.filter((kind) => kind === 'shell' || kind === 'edit')).toEqual([]);
  });

  test('a guard holds under noisy start-up files and a stale NODE_OPTIONS, and no text of a payload is run', async () => {
    const trap = `$(touch "${home.path}/ran") \`touch "${home.path}/ran"\``;
    const [noise, stale] = [join(home.path, 'noise.sh'), join(home.path, 'stale.cjs')];
    for (const file of [noise, ...['.bashrc', '.profile', '.zshenv'].map((name) => join(home.path, name))]) {
      writeFileSync(file, 'echo hi\n');
    }
    // A host that is a Node script must start first.
    writeFileSync(stale, `process.env.NODE_OPTIONS = '--require /gone.js';`);
    stopWorkers();
    const steps = [{ shell: 'touch forbidden' }, { read: '.env' }, { read: trap }, { shell: 'touch allowed' }];
    const env = { BASH_ENV: noise, ENV: noise, NODE_OPTIONS: `--require ${stale}` };
    const session = await run(steps, { prompt: `Go. ${trap}`, env });
    for (const { result } of session.steps.slice(0, 2)) expect(result).toContain('Not that. É');
    expect(session.received).not.toContain('hunter2');
    expect([made('forbidden'), made('allowed')]).toEqual([false, true]);
    expect(readdirSync(home.path, { recursive: true }).filter((path) => /(^|\/)ran$/.test(path))).toEqual([]);
  });

  test('a guard that hangs or whose worker dies blocks its call, and the next call is judged again', async () => {
    const names = ['hang', 'crash', 'forbidden', 'recovered'];
    const { steps } = await run(names.map((name) => ({ shell: `touch ${name}` })));
    expect(names.filter(made)).toEqual(['recovered']);
    expect(steps[0].result).toContain('timed out');
    expect(steps[1].result).toContain('could not be checked');
    expect(steps[2].result).toContain('Not that.');
  });

  // It comes last, since it ruins the install.
  test('a guard whose code is gone blocks', async () => {
    stopWorkers();
    for (const path of readdirSync(home.path, { recursive: true })) {
      if (path.endsWith('runtime/manifest.json')) rmSync(join(home.path, path, '..'), { recursive: true, force: true });
    }
    const { steps } = await run([{ shell: 'touch unguarded' }]);
    expect(made('unguarded')).toBe(false);
    expect(steps[0].result).toContain('The scratch plugin');
  });

  function stopWorkers() {
    rmSync(join(home.path, '.agent-bundle/scratch/run'), { recursive: true, force: true });
  }
}
