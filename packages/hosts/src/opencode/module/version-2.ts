import { join } from 'node:path';
import type { Fields } from '../../common/fields.ts';
import type { LoadedPlugin } from '../../common/module.ts';
import { announcements } from '../events.ts';
import { askHost } from './ask-host.ts';
import { withContext } from './context-part.ts';
import { keepNotes, type Notes } from './notes.ts';
import { commandText, mayUse, type OwnData, type Part, pluginId, readParts, serverConfigs } from './parts.ts';
import { type Lists, serversReady } from './servers-ready.ts';
import { type Sessions, type ToolCall, trackSessions } from './sessions.ts';

// The little of version 2's API that is used here.

type Content = string | { type: string; text?: string }[];

export interface ToolEvent {
  tool: string;
  sessionID: string;
  agent: string;
  id: string;
  messageID: string;
  input: unknown;
  result?: { content?: Content; output?: unknown; metadata?: { exit?: unknown; status?: unknown } };
  error?: Error;
}

export interface Evaluation {
  sessionID: string;
  action: string;
  resources: string[];
  source?: { id?: string };
  effect: 'allow' | 'ask' | 'deny';
  message?: string;
  /** Left by the first of our plugins that answers in the person's place, so that the others still get their say. */
  wouldAsk?: true;
}

export interface SessionEvent {
  sessionID: string;
  agent: string;
  prompt: { text: string };
  tools: Fields;
}

export interface Announcement {
  type: string;
  location?: { directory: string };
  data: Fields & { sessionID: string };
}

interface Editor {
  get(name: string): unknown;
  set(name: string, value: object): void;
  add(value: object): void;
  update(name: string, change: (value: object) => void): void;
}

type Hooks<Event> = (name: string, hook: (event: Event) => unknown) => Promise<unknown>;
type Domain = { transform(edit: (editor: Editor) => void): Promise<unknown> };
type OfSession<Answer> = (input: { sessionID: string } & Fields) => Promise<Answer>;

export interface Context extends Record<'skill' | 'command' | 'agent', Domain> {
  location: { directory: string };
  mcp: Domain & Lists['mcp'];
  tool: { hook: Hooks<ToolEvent> } & Lists['tool'];
  permission: { hook: Hooks<Evaluation>; assert: OfSession<void> };
  event: { subscribe(options: { types: string[]; signal: AbortSignal }): AsyncIterable<Announcement> };
  session: {
    hook: Hooks<SessionEvent>;
    get: OfSession<{ parentID?: string; agent?: string }>;
    context: OfSession<{ type: string; content?: Content }[]>;
    prompt: OfSession<unknown>;
    synthetic: OfSession<unknown>;
  };
}

function textIn(content: Content = []): string {
  if (typeof content === 'string') return content;
  return content.flatMap(({ type, text }) => (type === 'text' ? [text] : [])).join('\n');
}

/** Registers with version 2, for one directory. Resolves to what it calls when it leaves there. */
export async function setUp(plugin: LoadedPlugin<OwnData>, host: Context): Promise<() => Promise<void>> {
  const agents = readParts(plugin, 'agent');
  const notes = keepNotes(plugin.name, (note) => host.session.synthetic(note));
  const sessions = trackSessions(plugin, {
    place: { version: 2, cwd: host.location.directory },
    agents,
    parentOf: async (sessionID) => (await host.session.get({ sessionID })).parentID ?? null,
    hasMessages: async (sessionID) => (await host.session.context({ sessionID })).some(({ type }) => type === 'user'),
    show: notes.add,
    wake: (sessionID, text) => host.session.prompt({ sessionID, text }),
  });
  const leaving = new AbortController();
  await hookTools(plugin, host, sessions, notes);
  // An error here would have OpenCode drop the whole plugin, and its guards with it.
  await Promise.allSettled([hookTurns(host, sessions, notes), addParts(plugin, host, agents)]);
  listen(host, sessions, notes, leaving.signal).catch(() => {});
  return async () => {
    leaving.abort();
    await sessions.end();
    await notes.flush();
  };
}

function callOf({ sessionID, id, tool, input }: ToolEvent): ToolCall {
  return { session: sessionID, id, tool, input };
}

async function hookTools(plugin: LoadedPlugin, host: Context, sessions: Sessions, notes: Notes): Promise<void> {
  const ownQuestion = pluginId(plugin.name);

  /** A question of our own, because a tool may run without asking for any permission. */
  async function ask({ sessionID, agent, messageID, id }: ToolEvent, reason: string): Promise<void> {
    const source = { type: 'tool', messageID, id };
    try {
      await host.permission.assert({ sessionID, agent, source, action: ownQuestion, resources: [reason], save: [] });
    } catch (error) {
      throw new Error(`${reason}\nThis was not approved. ${(error as Error).message ?? ''}`.trim(), { cause: error });
    }
  }

  await host.tool.hook('execute.before', async (event) => {
    sessions.of(event.sessionID).agent = event.agent;
    const { decision, input } = await sessions.before(callOf(event)).finally(() => notes.flush(event.sessionID));
    if (input) event.input = input;
    if (decision?.kind === 'ask') await ask(event, decision.reason);
  });

  await host.tool.hook('execute.after', async (event) => {
    const { result, error } = event;
    const whole =
      result?.content ?? (typeof result?.output === 'string' ? result.output : JSON.stringify(result?.output));
    const text = error ? error.message : textIn(whole);
    const { exit, status } = result?.metadata ?? {};
    const ok = error ? false : status === 'running' ? undefined : event.tool !== 'shell' || exit === 0;
    const { output, context } = await sessions.after(callOf(event), { tool_output: text, ok });
    await notes.flush(event.sessionID);
    if (output === undefined && !context) return;
    if (error) {
      const message = [output ?? text, context].filter(Boolean).join('\n\n');
      event.error = new (error.constructor as new (fields: object) => Error)({ message });
      return;
    }
    const kept = output === undefined && Array.isArray(whole) ? whole : [{ type: 'text', text: output ?? text }];
    const content = withContext(kept, context);
    // The code of `execute` gets `output`, and the model `content`.
    event.result = { ...result, content, ...(output !== undefined && { output }) };
  });

  await host.permission.hook('evaluate', async (event) => {
    const { action, source } = event;
    if (action === ownQuestion) return Object.assign(event, { effect: 'ask', message: event.resources[0] });
    const wouldAsk = event.effect === 'ask' || (event.effect === 'allow' && event.wouldAsk);
    // Another plugin's question is for the person.
    if (!wouldAsk || action.startsWith(pluginId(''))) return;
    const open = sessions.of(event.sessionID).calls.filter(({ id }) => id === source?.id);
    // Of its own accord, `execute` asks only to fetch.
    const calls = open.filter(({ tool }) => tool !== 'execute' || action === 'webfetch');
    const isAllowed = calls.length > 0 && calls.every(({ allowed }) => allowed);
    const decision = isAllowed ? { kind: 'allow', reason: '' } : await sessions.permit(calls);
    if (decision) Object.assign(event, { effect: decision.kind, message: decision.reason, wouldAsk: true });
  });
}

async function hookTurns(host: Context, sessions: Sessions, notes: Notes): Promise<void> {
  await host.session.hook('prompt', async ({ sessionID, prompt }) => {
    sessions.of(sessionID).agent = (await askHost(() => host.session.get({ sessionID })))?.agent;
    const text = await sessions.prompt(sessionID, prompt.text, false).finally(() => notes.flush(sessionID));
    if (text) await host.session.synthetic({ sessionID, text, resume: false });
  });

  await host.session.hook('experimental.idle', async ({ sessionID }) => {
    const text = await sessions.stop(sessionID, async () => {
      const messages = await host.session.context({ sessionID });
      return textIn(messages.findLast(({ type }) => type === 'assistant')?.content);
    });
    if (text !== undefined) await host.session.synthetic({ sessionID, text });
  });

  await host.session.hook('compaction', ({ sessionID }) => sessions.compacting(sessionID));
}

async function addParts(plugin: LoadedPlugin<OwnData>, host: Context, agents: Part[]): Promise<void> {
  const [skills, commands] = [readParts(plugin, 'skill'), readParts(plugin, 'command')];
  await host.mcp.transform((servers) => {
    for (const [name, server, execution] of serverConfigs(plugin.data)) {
      // By default its tools would be hidden behind `execute`, where the model gets only what its code returns.
      if (!servers.get(name))
        servers.set(name, { ...server, codemode: false, timeout: execution ? { execution } : {} });
    }
  });
  let ready: Promise<void> | undefined;
  await host.session.hook('prompt', () => (ready ??= serversReady(host, plugin.data.toolServers)));
  await host.skill.transform((editor) => {
    for (const { name, description, body } of skills) {
      editor.add({ id: name, name, description, content: body, path: join(plugin.root, 'skills', name, 'SKILL.md') });
    }
  });
  await host.command.transform((editor) => {
    for (const command of commands) {
      const execute = async ({ prompt, ...rest }: Pick<SessionEvent, 'sessionID' | 'prompt'>): Promise<void> =>
        void (await host.session.prompt({ ...prompt, ...rest, text: commandText(command, prompt.text) }));
      editor.add({ name: command.name, description: command.description, execute });
    }
  });
  await host.agent.transform((editor) => {
    for (const { name, description, body } of agents) {
      editor.update(name, (agent) => void Object.assign(agent, { mode: 'subagent', description, system: body }));
    }
  });
  // Rules would not do: the person's own come after an agent's, and could give it the tools back.
  await host.session.hook('context', ({ agent, tools }) => {
    const own = agents.find(({ name }) => name === agent);
    for (const tool of Object.keys(tools)) if (!mayUse(own, tool, plugin.data)) delete tools[tool];
  });
}

async function listen(host: Context, sessions: Sessions, notes: Notes, signal: AbortSignal): Promise<void> {
  const [started, ended] = ['session.compaction.started', 'session.compaction.ended'];
  const types = [started, ended, 'session.execution.succeeded', ...announcements.both, ...announcements[2]];
  for await (const { type, location, data } of host.event.subscribe({ types, signal })) {
    // Every directory of a server hears an announcement that names none.
    if (location ? location.directory !== host.location.directory : !sessions.has(data.sessionID)) continue;
    if (type === started || type === ended) sessions.of(data.sessionID).trigger = data.reason as string;
    await (type === ended ? sessions.compacted(data.sessionID) : sessions.announce(type, data));
    if (type.startsWith('session.execution.')) await notes.flush(data.sessionID);
  }
}
