import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type EventSpec, type Host, toolsOfKind } from '@agent-bundle/hosts';
import { type EventName, type EventSupport, isStopEvent, takesDecision, type Tool } from '@agent-bundle/runtime/host';
import { removePath } from '@agent-bundle/runtime/platform';
import type { HookResult, SimulatedPlugin } from '../../simulate/plugin.ts';
import type { Say, Seen } from './probe.ts';

/** The probe plugin, built for a host and run in a scratch repository. */
export interface Subject {
  host: Host;
  plugin: SimulatedPlugin<string>;
  cwd: string;
  /** The events that the host declares. */
  events: [EventName, EventSupport][];
  /** Raises an event, by default in a new session. A tool event is about a shell command unless it names a tool. */
  fire(event: EventSpec, say?: Say, session?: string): Promise<HookResult & Partial<Seen>>;
}

const children = 'Said by the probe.';
const call: EventSpec = { name: 'tool/before', tool: { shell: 'true' } };

function assertHas(text: string | undefined, part: string, what: string): void {
  assert.ok(text?.includes(part), `${what} is ${JSON.stringify(text)}, which lacks ${JSON.stringify(part)}.`);
}

/** For every host. */
export const hostChecks: Record<string, (subject: Subject) => Promise<void>> = {
  async 'each event reaches its route, and a silent route changes nothing'({ events, fire, cwd }) {
    for (const [name] of events) {
      const result = await fire({ name, prompt: children }, undefined, 'known');
      const { event, session, decision, context, input, output } = result;
      assert.deepEqual([event?.name, event?.cwd], [name, cwd], `${name} did not reach its route in ${cwd}.`);
      assert.ok(!(decision ?? context ?? input ?? output), `${name} has an effect that no route asked for.`);
      if (session?.available) assert.equal(session.value.id, 'known');
      if (event?.name === 'prompt/submit') assert.equal(event.prompt, children);
    }
  },

  async 'each declared decision arrives, and any other falls back safely'({ events, fire }) {
    for (const [name, { decisions }] of events) {
      const verdicts = takesDecision(name) ? (['Deny', 'Ask', 'Allow'] as const) : [];
      for (const element of isStopEvent(name) ? (['Continue'] as const) : verdicts) {
        // On permission/request the host is about to ask anyway.
        const fallback = element === 'Ask' && name !== 'permission/request' ? 'deny' : undefined;
        const expected = decisions.find((kind) => kind === element.toLowerCase()) ?? fallback;
        const { decision } = await fire({ name }, [element, { children }]);
        const kind = decision?.kind;
        assert.equal(kind, expected, `<Agent.${element}> on ${name} gives ${kind}, not ${expected}.`);
        if (decision && expected !== 'allow') assertHas(decision.reason, children, `The reason on ${name}`);
      }
    }
  },

  async 'context arrives where it is declared, and otherwise waits'({ host, events, fire }) {
    for (const [name, support] of events.filter(([event]) => !isStopEvent(event))) {
      const { context, decision } = await fire({ name }, ['Context', { children }], name);
      assert.equal(decision, undefined, `Context on ${name} is taken for a decision.`);
      if (support.context) assertHas(context, children, `The context on ${name}`);
      else if (name === 'tool/before' && host.capabilities.events['tool/after']?.context) {
        const after = await fire({ name: 'tool/after' }, undefined, name);
        assertHas(after.context, children, 'The context after the call');
      }
    }
  },

  async 'a rewrite arrives where it is declared, and otherwise falls back safely'({ host, fire }) {
    const { 'tool/before': before, 'tool/after': after } = host.capabilities.events;
    if (before) {
      const { input, decision } = await fire(call, ['Rewrite', { command: 'echo new' }]);
      const expected = before.rewrite ? ['echo new', undefined] : [undefined, 'deny'];
      assert.deepEqual([input?.command, decision?.kind], expected);
    }
    if (after) {
      const { output, context } = await fire({ name: 'tool/after', output: 'old' }, ['Rewrite', { output: children }]);
      if (after.rewrite || after.context) assertHas(after.rewrite ? output : context, children, 'The new output');
    }
  },

  async 'an MCP call is answered, and its caller is never mistaken'({ host, plugin, cwd }) {
    const scene = { plugin: 'probe', session: 'caller', cwd, callId: 'call', transcripts: cwd };
    const { session, actor } = JSON.parse((await plugin.call('probe/who', {}, scene)).text) as Seen;
    // A call's id alone tells nothing, so this looks for what differs between sessions.
    const metaOf = (id: string): string => JSON.stringify(host.simulator.callMeta({ ...scene, session: id }));
    const isTold = host.capabilities.mcp.joinsThroughHook || metaOf('caller') !== metaOf('other');
    if (isTold) assert.ok(session.available, 'The session is unknown.');
    if (session.available) assert.equal(session.value.id, 'caller');
    if (actor.available) assert.equal(actor.value.id, `${host.name}:caller`);
  },
};

/** For a host that has `tool/before`. */
export const guardChecks: typeof hostChecks = {
  async 'a tool call has its kind, command and files'({ host, fire, cwd }) {
    const toolOf = async (tool: EventSpec['tool']): Promise<Tool> => {
      const { event } = await fire({ ...call, tool });
      assert.ok(event && 'tool' in event, `${JSON.stringify(tool)} did not reach a route that selects its kind.`);
      return event.tool;
    };
    const shell = await toolOf({ shell: 'git status' });
    assert.deepEqual([shell.kind, shell.command], ['shell', 'git status']);
    assert.equal((await toolOf({ mcp: 'probe/who' })).kind, 'mcp');
    for (const use of [
      { read: 'a.txt' },
      { write: 'a.txt', content: 'new' },
      { edit: 'a.txt', from: 'old', to: 'new' },
    ]) {
      const [kind, op] = 'read' in use ? ['read', 'read'] : ['edit', 'write'];
      if (toolsOfKind(host.tools, kind).length === 0) continue;
      const tool = await toolOf(use);
      // Some hosts read text through the shell.
      if (kind === 'read' && tool.kind === 'shell') assertHas(tool.command, 'a.txt', 'The command that reads');
      else assert.deepEqual([tool.kind, tool.files[0]?.path, tool.files[0]?.op], [kind, join(cwd, 'a.txt'), op]);
    }
  },

  async 'a guard that fails, or cannot read its payload, denies'({ plugin, fire }) {
    assert.equal((await fire(call, ['Error', { children }])).decision?.kind, 'deny', 'A failed guard let the call go.');
    for (const payload of ['', '{}', '{"cut off']) {
      const { decision } = await plugin.send(call, payload);
      assert.equal(decision?.kind, 'deny', `The payload '${payload}' let the call go.`);
    }
  },

  async 'a payload is never run as a script'({ plugin, fire, cwd }) {
    const script = `touch '${join(cwd, 'ran')}'`;
    await fire({ ...call, tool: { shell: `$(${script})` } });
    await plugin.send(call, `${script}\n`);
    assert.ok(!existsSync(join(cwd, 'ran')), 'A shell ran the payload.');
  },

  async 'an answer is ASCII, and keeps its text'({ fire }) {
    const text = 'Ünï "cödé" \\ 😀';
    const { stdout, decision } = await fire(call, ['Deny', { children: text }]);
    assert.match(stdout, /^\p{ASCII}*$/u);
    assertHas(decision?.reason, text, 'The reason');
  },
};

/** For such a host that starts a command for each hook. */
export const commandChecks: typeof hostChecks = {
  async 'exit code 2 denies, as a hook that cannot start needs'({ host }) {
    const { decision } = host.simulator.readAnswer({ code: 2, stdout: '', stderr: children }, 'tool/before');
    assert.equal(decision?.kind, 'deny', 'Exit code 2 let the call go.');
  },
};

/** For such a host that loads a module. */
export const moduleChecks: typeof hostChecks = {
  async 'a guard whose worker cannot start denies'({ plugin, fire }) {
    removePath(join(plugin.root, 'runtime'));
    assert.equal((await fire(call)).decision?.kind, 'deny', 'A plugin without its code let the call go.');
  },
};
