import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const imports = `import { Agent, agent } from '@agent-bundle/runtime';\n`;

const project = createProject(
  {
    'src/broken.tsx': `${imports}
    const Throws = () => { throw new Error('kaput'); };
    const Rejects = async () => { throw new Error('kaput'); };
    const Hangs = () => new Promise(() => {});
    const Spins = () => { for (;;); };
    const Exits = () => process.exit(1);
    const Late = async () => { await new Promise((done) => setTimeout(done, 50)); return <Agent.Deny>No</Agent.Deny>; };
    function* Returns() { yield 'Checked.'; return <Agent.Deny>No</Agent.Deny>; }
    export const trees = {
      generator: <><Returns /></>,
      html: <Agent.Deny>No <code>x</code></Agent.Deny>,
      throws: <Agent.Deny>No<Throws /></Agent.Deny>,
      rejects: <Agent.Deny>No<Rejects /></Agent.Deny>,
      hangs: <Agent.Deny>No<Hangs /></Agent.Deny>,
      spins: <Agent.Deny>No<Spins /></Agent.Deny>,
      exits: <Agent.Deny>No<Exits /></Agent.Deny>,
      object: <Agent.Deny>No{{ a: 1 }}</Agent.Deny>,
      instance: <Agent.Deny>No{new (class Secret {})()}</Agent.Deny>,
      sibling: <><Throws /><Agent.Deny>No</Agent.Deny></>,
      late: <><Throws /><Late /></>,
      misplaced: <><Agent.Continue>On</Agent.Continue><Agent.Deny>No</Agent.Deny></>,
      beside: <><Agent.Error>kaput</Agent.Error><Agent.Deny>No</Agent.Deny></>,
      nested: <Agent.Progress><Agent.Deny>No</Agent.Deny></Agent.Progress>,
      ask: <Agent.Ask>Sure?<Rejects /></Agent.Ask>,
      allow: <Agent.Allow><Throws /></Agent.Allow>,
      error: <Agent.Error>kaput</Agent.Error>,
      word: 'deny',
      native: JSON.stringify({ decision: 'block', reason: 'No' }),
      prose: 'Block comments are welcome.',
    };`,
    'src/events/prompt/submit/a.tsx': `import { trees } from '../../../broken';
    export const config = { timeout: 20 };
    export default ({ event }) => trees[event.prompt];`,
    'src/events/prompt/submit/b.tsx': `${imports}
    export default function* ({ event }) {
      if (event.prompt !== 'yields') return;
      yield <Agent.Deny>No</Agent.Deny>;
      throw new Error('kaput');
    }`,
    'src/events/prompt/submit/c.md': `
<If condition={event.prompt === 'markdown body'}><Agent.Deny>No {event.native.missing.field}</Agent.Deny></If>
<If condition={event.prompt === 'markdown rest'}><Agent.Deny>No</Agent.Deny>{event.native.missing.field}</If>`,
    'src/events/permission/request.tsx': `import { trees } from '../../broken';
    export const config = { timeout: 2, onError: 'continue', targets: ['claude'] };
    export default ({ event }) => trees[event.tool.command];`,
    'src/events/tool/before/strict.tsx': `import { trees } from '../../../broken';
    export const config = { commands: ['strict'] };
    export default ({ event }) => trees[event.tool.command.slice(7)];`,
    'src/events/tool/before/lax.tsx': `import { trees } from '../../../broken';
    export const config = { commands: ['lax'], onError: 'continue' };
    export default ({ event }) => trees[event.tool.command.slice(4)];`,

    'src/events/tool/before/rewrite-a.tsx': `${imports}
    export const config = { tools: ['shell'], rewrites: true };
    export default ({ event: { tool: { command } } }) => {
      if (command.includes('--force')) return <Agent.Deny>No force.</Agent.Deny>;
      if (command.includes('--quiet')) return <Agent.Ask>Quietly?</Agent.Ask>;
      if (command === 'own') return <Agent.Rewrite command="own --force" />;
      if (command === 'tick') return <Agent.Rewrite command="tock" />;
      if (command === 'safe -v') return <Agent.Allow />;
      if (command === 'trusted') return <><Agent.Rewrite command="trusted now" /><Agent.Allow /></>;
      if (command.includes('count')) return <Agent.Context>Saw {command}.</Agent.Context>;
    };`,
    'src/events/tool/before/rewrite-b.tsx': `${imports}
    export const config = { tools: ['shell'], rewrites: true };
    const long = { '-f': '--force', '-q': '--quiet', '-v': '--verbose', tock: 'tick' };
    export default async ({ event: { tool: { command } } }) => {
      if (!command.includes('count')) {
        return <Agent.Rewrite command={command.split(' ').map((word) => long[word] ?? word).join(' ')} />;
      }
      await (await agent()).state.dispatch('add', {});
      return <><Agent.Rewrite command={'time ' + command} /><Agent.Context>Timed {command}.</Agent.Context></>;
    };`,
    'src/events/session/start.tsx': `${imports}
    export default async () => String((await (await agent()).state.read()).revision);`,
    'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
    import { z } from 'zod';
    export default defineState({
      id: 'count', version: 1, lifetime: 'workspace-durable', schema: z.object({ count: z.number() }), initial: { count: 0 },
      events: { add: z.object({}) }, reduce(draft) { draft.count++; },
    });`,
  },
  { targets: ['claude', 'codex', 'gemini'] },
);

const sandbox = createSandbox();
beforeAll(() => project.build());
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

const on = (host = 'claude') => sandbox.plugin(host, project.root);
const shell = (command, host = 'claude') => on(host).fire(events.toolBefore({ shell: command }));

describe("a route that fails under onError 'continue'", () => {
  test.each([
    ['html', 'No x', '<code> is not part'],
    ['throws', 'No', 'kaput'],
    ['rejects', 'No', 'kaput'],
    ['exits', 'No', 'exited'],
    ['object', 'No', 'plain object'],
    ['instance', 'No', 'failed in'],
    ['sibling', 'No', 'kaput'],
    ['late', 'No', 'kaput'],
    ['misplaced', 'No', 'belongs on stop'],
    ['beside', 'No', 'kaput'],
    ['yields', 'No', 'kaput'],
    ['markdown body', 'Decided by src/events/prompt/submit/c.md.', 'field'],
    ['markdown rest', 'No', 'field'],
  ])('still denies: %s', async (prompt, reason, cause) => {
    const { decision, message } = await on().fire(events.promptSubmit(prompt));
    expect(decision).toEqual({ kind: 'deny', reason });
    expect(message).toContain(cause);
  });

  test('still denies when the reason hangs or spins past the timeout', async () => {
    const ask = (command) => on().fire({ name: 'permission/request', tool: { shell: command } });
    // Each of two renderers is started ahead, so that the timeout is the route's alone.
    await Promise.all(['late', 'late'].map(ask));
    for (const answer of await Promise.all(['hangs', 'spins'].map(ask))) {
      expect(answer).toMatchObject({ decision: { kind: 'deny' }, message: expect.stringContaining('timed out') });
    }
  });

  test('still asks, and never allows', async () => {
    expect((await shell('lax ask')).decision).toEqual({ kind: 'ask', reason: 'Sure?' });
    expect((await shell('lax allow')).decision).toBeUndefined();
    expect((await shell('strict ask')).decision.kind).toBe('deny');
  });
});

test.each([
  ['inside progress', 'nested'],
  ['that a nested generator returns', 'generator'],
])('a deny %s counts', async (_where, tree) => {
  expect((await shell(`lax ${tree}`)).decision).toEqual({ kind: 'deny', reason: 'No' });
});

test.each([
  ['error', 'kaput'],
  ['word', 'Return <Agent.Deny>'],
  ['native', 'Return <Agent.Deny>'],
])('%s follows onError', async (name, cause) => {
  const text = expect.stringContaining(cause);
  expect((await shell(`strict ${name}`)).decision).toEqual({ kind: 'deny', reason: text });
  expect(await shell(`lax ${name}`)).toMatchObject({ decision: undefined, context: undefined, message: text });
});

test('prose is context', async () => {
  expect(await shell('strict prose')).toMatchObject({ decision: undefined, context: 'Block comments are welcome.' });
});

describe('a route that may rewrite judges the final call', () => {
  test.each(['claude', 'codex', 'gemini'])("a later route's and its own, on %s", async (host) => {
    for (const command of ['push -f', 'own']) {
      expect(await shell(command, host)).toMatchObject({ decision: { kind: 'deny', reason: 'No force.' } });
    }
  });

  test('and may ask about it', async () => {
    expect(await shell('push -q')).toMatchObject({ decision: { kind: 'ask' }, input: { command: 'push --quiet' } });
  });

  test('and its Allow holds only for that call', async () => {
    expect(await shell('safe -v')).toMatchObject({ decision: undefined, input: { command: 'safe --verbose' } });
    expect(await shell('trusted')).toMatchObject({ decision: { kind: 'allow' }, input: { command: 'trusted now' } });
  });

  test('and fails if another has undone its rewrite', async () => {
    expect((await shell('tick')).decision).toEqual({ kind: 'deny', reason: expect.stringContaining('undid') });
  });

  test('but rewrites, speaks and commits once', async () => {
    const commits = async () => (await on().fire({ name: 'session/start' })).context;
    expect(await shell('count')).toMatchObject({
      input: { command: 'time count' },
      context: 'Saw time count.\n\nTimed count.',
    });
    expect(await commits()).toBe('1');
    await shell('count', 'gemini');
    expect(await commits()).toBe('2');
  });
});
