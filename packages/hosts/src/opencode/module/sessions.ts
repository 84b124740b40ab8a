import type { Outcome } from '@agent-bundle/runtime/host';
import type { Fields } from '../../common/fields.ts';
import type { LoadedPlugin } from '../../common/module.ts';
import { allAnnouncements, playedEvent, raised } from '../events.ts';
import { askHost } from './ask-host.ts';
import { lineages } from './lineage.ts';
import { mayUse, type OwnData, type Part } from './parts.ts';

/** What differs by version in the sessions of one directory. */
export interface Directory {
  /** The fields of every payload. */
  place: { version: 1 | 2; cwd: string; worktree?: string; headless?: boolean };
  /** The plugin's agents that OpenCode has taken. */
  agents: Part[];
  parentOf(session: string): Promise<string | null>;
  hasMessages(session: string): Promise<boolean>;
  show(message: string, session: string): void;
  /** Starts a turn of an idle session. */
  wake(session: string, prompt: string): Promise<unknown>;
}

export interface ToolCall {
  session: string;
  id: string;
  tool: string;
  input: unknown;
  /** A route has approved it beforehand. */
  allowed?: boolean;
  /** Why a route has refused it the permission that it needed. */
  refusal?: string;
}

export interface Session {
  agent?: string;
  /** Its start has been raised, and no end or compaction since. */
  started?: boolean;
  /** The context from its start, until a prompt takes that to the model. */
  opening?: string;
  compacted?: boolean;
  /** What set off its latest compaction. */
  trigger?: string;
  /** A route has sent it back to work since its last prompt. */
  continued?: boolean;
  /** Those that guards have let through, and that have not ended. The calls inside `execute` may share its id. */
  calls: ToolCall[];
}

/** The common events, from what either version tells. Only `prompt` and `before` reject, to deny. */
export interface Sessions {
  of(session: string): Session;
  has(session: string): boolean;
  isSubagent(session: string): Promise<boolean>;
  /** Resolves to the context for it. */
  prompt(session: string, prompt: string, synthetic: boolean): Promise<string>;
  before(call: ToolCall): Promise<Outcome>;
  /** OpenCode would ask the person about these calls. */
  permit(calls: ToolCall[]): Promise<Outcome['decision']>;
  after(call: ToolCall, result: { tool_output: string; ok: boolean | undefined; announced?: true }): Promise<Outcome>;
  /** Resolves to the reason to go on, if a route has one. `last` gives nothing for a turn that was cut short. */
  stop(session: string, last: () => Promise<string | undefined>): Promise<string | undefined>;
  compacting(session: string): Promise<void>;
  compacted(session: string): Promise<void>;
  announce(type: string, data: Fields): Promise<void>;
  end(): Promise<void>;
}

export function trackSessions(plugin: LoadedPlugin<OwnData>, directory: Directory): Sessions {
  const { place, show } = directory;
  const lineageOf = lineages(directory.parentOf);
  const played = Reflect.get(globalThis, playedEvent) as Fields | undefined;
  const sessions = new Map<string, Session>();
  const of = (id: string): Session => sessions.get(id) ?? sessions.set(id, { calls: [] }).get(id)!;
  const isSubagent = async (id: string): Promise<boolean> => (await lineageOf(id)).agent_id !== undefined;
  const hears = (event: string): boolean => plugin.hears(event) && (!played || played.hook_event_name === event);
  plugin.connect(place.cwd);

  async function raise(event: string, id: string, fields: Fields = {}): Promise<Outcome> {
    if (!hears(event)) return {};
    const who = { ...(await lineageOf(id)), agent_type: sessions.get(id)?.agent };
    const payload = { hook_event_name: event, ...place, ...who, ...fields, ...played };
    // A prompt that a route denies rejects, which is no reason to stop waiting.
    const wake = (prompt: string): void => void directory.wake(id, prompt).catch(() => {});
    const outcome = await plugin.raise(event, payload, { cwd: place.cwd, tool: fields.tool_name as string, wake });
    if (outcome.message) show(outcome.message, id);
    return outcome;
  }

  function raiseCall(event: string, { session, id, tool, input }: ToolCall, fields?: Fields): Promise<Outcome> {
    return raise(event, session, { tool_name: tool, tool_input: input, tool_use_id: id, ...fields });
  }

  async function start(id: string): Promise<void> {
    const session = of(id);
    session.started = true;
    if (!hears(raised.sessionStart)) return;
    const isResumed = await askHost(() => directory.hasMessages(id));
    const source = session.compacted ? 'compact' : isResumed ? 'resume' : 'startup';
    session.opening = (await raise(raised.sessionStart, id, { source })).context;
  }

  async function end(id: string, reason: string): Promise<void> {
    const { started, compacted } = of(id);
    if ((started || compacted) && !(await isSubagent(id))) await raise(raised.sessionEnd, id, { reason });
    sessions.delete(id);
  }

  return {
    of,
    has: (id) => sessions.has(id),
    isSubagent,

    async prompt(id, prompt, synthetic) {
      const session = of(id);
      if (!synthetic) session.continued = false;
      if (await isSubagent(id)) return (synthetic ? undefined : (await raise(raised.subagentStart, id)).context) ?? '';
      if (!session.started) await start(id);
      const { decision, context } = await raise(raised.prompt, id, { prompt, synthetic });
      if (decision?.kind === 'deny') {
        // OpenCode shows only that the prompt failed.
        show(decision.reason, id);
        throw new Error(decision.reason);
      }
      const { opening } = session;
      session.opening = undefined;
      return [opening, context].filter(Boolean).join('\n\n');
    },

    async before(call) {
      const session = of(call.session);
      const agent = directory.agents.find(({ name }) => name === session.agent);
      if (!mayUse(agent, call.tool, plugin.data)) throw new Error(`The agent ${agent!.name} has no ${call.tool} tool.`);
      const outcome = await raiseCall(raised.toolBefore, call);
      const { decision, input = call.input } = outcome;
      if (decision?.kind === 'deny') throw new Error(decision.reason);
      session.calls.push({ ...call, input, allowed: decision?.kind === 'allow' });
      return outcome;
    },

    async permit(calls) {
      const outcomes = await Promise.all(calls.map((call) => raiseCall(raised.permission, call)));
      const denial = outcomes.find(({ decision }) => decision?.kind === 'deny');
      for (const call of calls) call.refusal = denial?.decision!.reason;
      return (denial ?? (outcomes.every(({ decision }) => decision) ? outcomes[0] : undefined))?.decision;
    },

    async after(call, result) {
      const { calls } = of(call.session);
      const alike = calls.filter(({ id, tool }) => id === call.id && tool === call.tool);
      const ended = alike.find(({ input }) => input === call.input) ?? alike[0];
      if (ended) calls.splice(calls.indexOf(ended), 1);
      const nested = calls.some(({ id, tool }) => tool === 'execute' && `${call.id}/`.startsWith(`${id}/`));
      // Version 2 would tell the model only that the tool failed.
      if (ended?.refusal !== undefined) return { output: ended.refusal };
      return raiseCall(raised.toolAfter, call, { ...result, nested });
    },

    async stop(id, last) {
      const session = of(id);
      session.calls = [];
      if (!hears(raised.idle) && !hears(raised.subagentStop)) return undefined;
      const [{ session_id, agent_id }, message] = [await lineageOf(id), await askHost(last)];
      // Without its lineage, a subagent's end could pass for the session's.
      if (!session_id || message === undefined) return undefined;
      const fields = { last_assistant_message: message, stop_hook_active: session.continued === true };
      const { decision } = await raise(agent_id ? raised.subagentStop : raised.idle, id, fields);
      session.continued = decision?.kind === 'continue';
      return session.continued ? decision!.reason : undefined;
    },

    compacting: async (id) => void (await raise(raised.compacting, id, { trigger: of(id).trigger })),

    async compacted(id) {
      Object.assign(of(id), { started: false, compacted: true });
      await raise(raised.compacted, id, { trigger: of(id).trigger });
    },

    async announce(type, data) {
      const id = typeof data.sessionID === 'string' ? data.sessionID : '';
      if (allAnnouncements.includes(type)) await raise(type, id, { data });
      if (type === 'session.deleted') await end(id, 'deleted');
    },

    end: async () => void (await Promise.all([...sessions.keys()].map((id) => end(id, 'other')))),
  };
}
