import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const imports = `import { Agent, agent, useAgent } from '@agent-bundle/runtime';\n`;

const project = createProject({
  'src/events/tool/before/a-guard.tsx': `${imports}
    export const config = { tools: ['shell'] };
    export default function Guard({ event }) {
      const { command } = event.tool;
      if (command === 'throw') {
        throw new Error('kaput');
      }
      if (command === 'context') return <Agent.Context>one {1 + 1}</Agent.Context>;
      if (command === 'warn') return [<Agent.Warning key="w">careful</Agent.Warning>, <Agent.Message key="m">psst</Agent.Message>];
      if (command === 'long') return <Agent.Context>{'😀'.repeat(20000)}</Agent.Context>;
      if (command === 'html') return <div>no</div>;
      if (command === 'continue') return <Agent.Continue>no</Agent.Continue>;
      if (command === 'both') return <Agent.Rewrite command="x" output="y" />;
      if (command === 'caused') throw new Error('outer', { cause: new Error('inner') });
      if (command === 'unflagged') return <Agent.Rewrite command="x" />;
      if (command === 'provided') return <Agent.Context>{useAgent().providers.broken}</Agent.Context>;
      if (useAgent().providers.currentCommand.includes('danger')) return <Agent.Deny>Too dangerous.</Agent.Deny>;
      if (command.includes('allow')) return <Agent.Allow />;
      return null;
    }`,
  'src/events/tool/before/b-ask.tsx': `${imports}
    export const config = { tools: ['shell'], providers: [] };
    export default async ({ event }) =>
      event.tool.command.includes('ask') ? <Agent.Ask>Sure?</Agent.Ask> :
      event.tool.command.includes('danger') ? <Agent.Context>ran after the deny</Agent.Context> : null;`,
  'src/events/tool/before/c-files.tsx': `${imports}
    export const config = { tools: ['edit'], onError: 'continue' };
    export default ({ event }) => {
      if (event.tool.files[0].path.endsWith('throw')) throw new Error('kaput');
      return <Agent.Json value={event.tool.files} />;
    };`,
  'src/events/tool/before/z-rewrite.tsx': `${imports}
    export const config = { tools: ['shell'], rewrites: true };
    export default ({ event }) =>
      event.tool.command.startsWith('become ') ? <Agent.Rewrite command={event.tool.command.slice(7).split('-').join('')} /> : null;`,
  'src/events/tool/before/_shared.ts': `export const notARoute = 1;`,
  'src/events/tool/after.tsx': `${imports}
    export default ({ event }) => event.tool.output.includes('secret')
      ? <Agent.Rewrite output={event.tool.output.replace('secret', '***')} />
      : <Agent.Context>{String(event.tool.ok)} {event.tool.output}</Agent.Context>;`,
  'src/events/prompt/submit.tsx': `${imports}
    let earlier;
    async function Identity() {
      const { host, session, actor, workspace } = await agent();
      return <Agent.Json value={{ host, session, actor, workspace, cwd: process.cwd(), colour: process.env.COLOUR }} />;
    }
    export default async function Prompt({ event }) {
      if (event.prompt === 'refuse') return <Agent.Deny>Not that.</Agent.Deny>;
      if (event.prompt === 'keep') earlier = await agent();
      if (event.prompt === 'reuse') return earlier.host;
      if (event.prompt === 'order') return useAgent().providers.zLog;
      return <Identity />;
    }`,
  'src/events/stop.tsx': `${imports}
    export default ({ event }) => <>
      <Agent.Context>detail</Agent.Context>
      {event.lastMessage !== 'done' && <Agent.Continue max={Number(event.lastMessage) || undefined}>More.</Agent.Continue>}
    </>;`,
  'src/events/agent/stop.tsx': `${imports} export default () => <Agent.Continue>Again.</Agent.Continue>;`,
  'src/providers/_log.ts': `export const log = [];`,
  'src/providers/broken.ts': `export default () => { throw new Error('no value'); };`,
  'src/providers/current-command.ts': `export default ({ event }) => event?.tool?.command;`,
  'src/providers/m-first.ts': `import { log } from './_log';
    export default ({ onClose }) => { log.push('open'); onClose(() => log.push('close')); return 'first'; };`,
  'src/providers/z-log.ts': `import { log } from './_log';
    export default async ({ provider }) => [await provider('mFirst'), await provider('mFirst'), ...log.splice(0).slice(-2)].join();`,
});

beforeAll(() => project.build());
afterAll(() => project.remove());

describe.each([
  ['claude', 'on'],
  ['codex', 'on'],
  ['claude', 'off'],
])('on %s with the worker %s', (host, worker) => {
  const sandbox = createSandbox({ env: { AGENT_BUNDLE_WORKER: worker } });
  afterAll(() => sandbox.close());
  const fire = (event, caller) => sandbox.plugin(host, project.root).fire(event, caller);
  const shell = (command, caller) => fire(events.toolBefore({ shell: command }), caller);
  const identify = async (caller) => JSON.parse((await fire(events.promptSubmit('who'), caller)).context);

  test('a route that decides nothing prints nothing', async () => {
    expect(await shell('ls')).toMatchObject({ ran: true, code: 0, stdout: '', stderr: '' });
  });

  test('context alone holds no decision', async () => {
    const { stdout, context } = await shell('context');
    expect(context).toBe('one 2');
    expect(stdout).not.toMatch(/decision/i);
  });

  test('a deny ends the run', async () => {
    expect(await shell('danger')).toMatchObject({
      decision: { kind: 'deny', reason: 'Too dangerous.' },
      context: undefined,
    });
    expect((await fire(events.promptSubmit('refuse'))).decision).toEqual({ kind: 'deny', reason: 'Not that.' });
  });

  test('ask beats allow, and becomes a deny where the host cannot ask', async () => {
    expect((await shell('allow')).decision?.kind).toBe(host === 'claude' ? 'allow' : undefined);
    expect((await shell('allow ask')).decision).toEqual({ kind: host === 'claude' ? 'ask' : 'deny', reason: 'Sure?' });
  });

  test('a warning is for both, and a message for the person only', async () => {
    expect(await shell('warn')).toMatchObject({ context: 'careful', message: 'careful\n\npsst' });
  });

  test('guards and their providers judge the rewritten call', async () => {
    expect(await shell('become l-s')).toMatchObject({ input: { command: 'ls' }, decision: undefined });
    expect(await shell('become dan-ger')).toMatchObject({ decision: { kind: 'deny' }, input: undefined });
  });

  test('long context is cut between characters, and says so', async () => {
    const { context } = await shell('long');
    expect(context.length).toBeLessThanOrEqual(9000);
    expect(context).toMatch(/\[Cut here: the whole text was 40000 characters\.\]$/);
    expect(context.isWellFormed()).toBe(true);
  });

  test('a guard that throws blocks, names its line, and tells only the person how to switch it off', async () => {
    const { decision, message } = await shell('throw');
    expect(decision.kind).toBe('deny');
    expect(decision.reason).toContain('kaput (at src/events/tool/before/a-guard.tsx:7)');
    expect(decision.reason).not.toContain('switch it off');
    expect(message).toContain('To switch it off');
  });

  test("with onError 'continue' the call goes on, and the person sees the error", async () => {
    const answer = await fire(events.toolBefore({ write: 'throw', content: '' }));
    expect(answer).toMatchObject({
      decision: undefined,
      context: undefined,
      message: expect.stringContaining('kaput'),
    });
  });

  test.each([
    ['html', '<div> is not part of a document'],
    ['continue', '<Agent.Continue> belongs on stop'],
    ['both', 'needs either `output`'],
    ['caused', 'outer: inner (at '],
    ['unflagged', 'needs `rewrites: true`'],
    ['provided', 'no value (at src/providers/broken.ts:1)'],
  ])('the mistake %s is an error of its route', async (command, cause) => {
    expect((await shell(command)).decision).toEqual({ kind: 'deny', reason: expect.stringContaining(cause) });
  });

  test('an edit has absolute paths and its changes', async () => {
    const { context } = await fire(events.toolBefore({ write: 'a b.txt', content: 'x\n' }));
    const edits = [{ kind: 'content', text: 'x\n' }];
    expect(JSON.parse(context)).toEqual([{ path: join(sandbox.repo, 'a b.txt'), op: 'write', edits }]);
  });

  test('a tool that no route selects starts nothing', async () => {
    expect((await fire(events.toolBefore({ mcp: 'other/tool' }))).ran).toBe(false);
  });

  test("a tool's output can be read and replaced", async () => {
    const after = (result) => fire(events.toolAfter({ shell: 'x' }, result));
    expect((await after({ output: 'a secret' })).output).toBe('a ***');
    expect((await after({ output: 'bad', ok: false })).context).toBe(host === 'claude' ? 'false bad' : 'undefined bad');
  });

  test('a route that always continues lets go, after `max` times in a row', async () => {
    const stops = async (event, times) => {
      const kinds = [];
      for (let turn = 0; turn < times; turn++)
        kinds.push((await fire({ ...event, continued: turn > 0 })).decision?.kind);
      return kinds;
    };
    expect(await stops(events.stop(), 2)).toEqual(['continue', undefined]);
    expect(await stops(events.stop({ lastMessage: '2' }), 3)).toEqual(['continue', 'continue', undefined]);
    expect((await fire(events.agentStop({ continued: true }), { agent: 'unseen' })).decision).toBeUndefined();
  });

  test('a `max` of Infinity never lets go', async () => {
    for (let turn = 0; turn < 12; turn++) {
      const { decision } = await fire(events.stop({ lastMessage: 'Infinity', continued: turn > 0 }));
      expect(decision.kind).toBe('continue');
    }
  });

  test('a hook that reaches no route names those that block, and not the others', async () => {
    const { decision } = await sandbox.plugin(host, project.root).send(events.toolBefore({ shell: 'ls' }), '');
    expect(decision.reason).toMatch(/z-rewrite\.tsx, \S+a-guard\.tsx, \S+b-ask\.tsx: /);
  });

  test('a stop carries context only with a continue', async () => {
    expect((await fire(events.stop())).decision.reason).toBe('More.\n\ndetail');
    expect((await fire(events.stop({ lastMessage: 'done' }))).stdout).toBe('');
  });

  test('a subagent is its own actor, whose parent is never made up', async () => {
    const native = (value) => ({ available: true, value, source: 'native' });
    expect((await identify({ session: 's' })).actor).toEqual(native({ id: `${host}:s`, parent: native(null) }));
    const orphan = await identify({ session: 's', agent: 'a' });
    expect(orphan.session).toEqual(native({ id: 's' }));
    expect(orphan.actor.value).toEqual({ id: `${host}:s:a`, parent: { available: false, reason: expect.any(String) } });
    const parentOf = async (agent, parent) => (await identify({ session: 's', agent, parent })).actor.value.parent;
    expect(await parentOf('a', null)).toEqual({ available: true, value: `${host}:s`, source: 'derived' });
    expect((await parentOf('b', 'a')).value).toBe(`${host}:s:a`);
  });

  test("route code runs in the hook's own directory and environment", async () => {
    const cwd = join(sandbox.path, 'linked');
    sandbox.git(['worktree', 'add', cwd]);
    const colour = 'a "b" $c\n\\é';
    const [linked, outside] = await Promise.all([
      identify({ cwd, env: { COLOUR: colour, CLAUDE_PROJECT_DIR: sandbox.repo } }),
      identify({ cwd: sandbox.home }),
    ]);
    expect(linked).toMatchObject({ cwd, colour });
    expect(linked.workspace.value).toEqual({ root: cwd, commonDir: realpathSync(join(sandbox.repo, '.git')) });
    expect(outside.colour).toBeUndefined();
    expect(outside.workspace.available).toBe(false);
  });

  test.runIf(worker === 'on')('providers run once per request, and are closed after it', async () => {
    await fire(events.promptSubmit('order'));
    expect((await fire(events.promptSubmit('order'))).context).toBe('first,first,close,open');
  });

  test.runIf(worker === 'on')('a handle throws once its request has ended', async () => {
    const caller = { env: { ONE_RENDERER: '1' } };
    await fire(events.promptSubmit('keep'), caller);
    expect((await fire(events.promptSubmit('reuse'), caller)).message).toContain('This request has ended');
  });
});
