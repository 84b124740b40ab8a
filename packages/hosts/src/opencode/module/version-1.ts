import { join } from 'node:path';
import type { Fields } from '../../common/fields.ts';
import type { LoadedPlugin } from '../../common/module.ts';
import { type ResultPart, withContext } from './context-part.ts';
import { commandText, mayUse, type OwnData, type Part, readParts, serverConfigs } from './parts.ts';
import { type ToolCall, trackSessions } from './sessions.ts';

// The little of version 1's API that is used here.

interface MessagePart {
  id?: string;
  sessionID?: string;
  messageID?: unknown;
  type: string;
  text?: string;
  synthetic?: boolean;
}

interface Message {
  info: Record<'role' | 'agent' | 'providerID' | 'modelID', string> & Fields;
  parts: MessagePart[];
}

type Request<Data> = (options: { path?: { id: string }; [field: string]: unknown }) => Promise<{ data?: Data }>;

interface Client {
  session: { get: Request<{ parentID?: string }>; messages: Request<Message[]>; prompt: Request<Message> };
  tui: { showToast: Request<unknown> };
  _client: { post: Request<unknown> };
}

interface Config {
  lsp?: boolean | Record<string, object>;
  mcp?: Fields;
  command?: Fields;
  agent?: Fields;
  skills?: { paths?: string[] };
}

interface CallInput {
  tool: string;
  sessionID: string;
  callID: string;
  args?: Fields;
}

/** An MCP tool's has `content`, and any other's has `output`. */
interface Result {
  output?: string;
  content?: ResultPart[];
  metadata?: { exit?: unknown; sessionId?: string };
}

interface Announcement {
  type: string;
  properties: {
    sessionID: string;
    id?: string;
    tool?: { callID: string };
    part?: { type: string; auto?: boolean; callID?: string; state?: { status: string; error?: string } };
  };
}

/** The permissions that hide its own tools from an agent. `edit` stands for every tool that writes. */
const permissions = 'bash read grep glob edit task webfetch websearch skill todowrite question lsp'.split(' ');

function textIn(parts: MessagePart[]): string {
  return parts.flatMap(({ type, text }) => (type === 'text' ? [text] : [])).join('\n');
}

/** It only denies, because to allow a tool would override the person's own rules for it. */
function agentConfig(agent: Part, servers: string[], data: OwnData): object {
  const has = (tool: string): boolean => mayUse(agent, tool, data);
  const tools = permissions.filter((name) => !(name === 'edit' ? ['edit', 'write', 'apply_patch'] : [name]).some(has));
  const isUsed = (server: string): boolean => has('mcp') || agent.tools!.some((name) => name.startsWith(`${server}_`));
  const denied = [...tools, ...servers.filter((server) => !isUsed(server)).map((server) => `${server}_*`)];
  const permission = Object.fromEntries(denied.map((name) => [name, 'deny']));
  return { mode: 'subagent', description: agent.description, prompt: agent.body, permission };
}

/** The hooks of version 1, for one directory. */
export function serve(
  plugin: LoadedPlugin<OwnData>,
  { client, directory, worktree }: { client: Client; directory: string; worktree: string },
): object {
  const headless = process.argv.slice(2).includes('run');
  const [agents, commands]: [Part[], Part[]] = [[], []];
  const lastMessage = async (id: string): Promise<Message | undefined> =>
    (await client.session.messages({ path: { id }, query: { limit: 1 } })).data!.at(-1);
  const sessions = trackSessions(plugin, {
    place: { version: 1, cwd: directory, worktree, headless },
    agents,
    parentOf: async (id) => (await client.session.get({ path: { id } })).data!.parentID ?? null,
    hasMessages: async (id) => (await lastMessage(id)) !== undefined,
    wake: async (id, prompt) => goOn(id, prompt, (await lastMessage(id))!),
    show(message) {
      if (headless) console.error(message);
      else client.tui.showToast({ body: { title: plugin.name, message, variant: 'warning' } }).catch(() => {});
    },
  });
  /** OpenCode does not wait for what an announcement sets off, so its exit and a subagent's caller do. */
  const unfinished = new Map<Promise<unknown>, string>();
  /** The last words of subagents that were sent back to work, for their callers. */
  const lateAnswers = new Map<string, string>();

  async function finish(session?: string): Promise<void> {
    // The loop also meets the work that is added meanwhile.
    for (const [work, id] of unfinished) if (!session || id === session) await work;
  }

  function goOn(id: string, text: string, last: Message): ReturnType<Client['session']['prompt']> {
    // A prompt that names no agent would move the session to the default one, and so out of plan mode.
    const { agent, providerID, modelID, variant } = last.info;
    const parts = [{ type: 'text', text, synthetic: true }];
    return client.session.prompt({ path: { id }, body: { agent, model: { providerID, modelID }, variant, parts } });
  }

  async function stop(id: string): Promise<void> {
    let last: Message | undefined;
    const reason = await sessions.stop(id, async () => {
      last = await lastMessage(id);
      const { role, error, summary, finish: end } = last!.info;
      return role !== 'assistant' || error || summary || end === 'tool-calls' ? undefined : textIn(last!.parts);
    });
    if (reason === undefined) return;
    const turn = goOn(id, reason, last!);
    turn.catch(() => {});
    if (await sessions.isSubagent(id)) lateAnswers.set(id, textIn((await turn).data!.parts));
  }

  /** The person is already being asked, and whoever answers first decides. */
  async function permit({ sessionID, id, tool }: Announcement['properties']): Promise<void> {
    const decision = await sessions.permit(sessions.of(sessionID).calls.filter((call) => call.id === tool?.callID));
    if (!decision) return;
    const body = decision.kind === 'deny' ? { reply: 'reject', message: decision.reason } : { reply: 'once' };
    // The client's own method takes no reason, and a refusal without one ends the turn.
    await client._client.post({ url: `/permission/${id}/reply`, body });
  }

  async function hear({ type, properties }: Announcement): Promise<unknown> {
    const { sessionID, part } = properties;
    if (type === 'session.idle') return stop(sessionID);
    if (type === 'session.compacted') return sessions.compacted(sessionID);
    if (type === 'permission.asked') return permit(properties);
    if (type !== 'message.part.updated') return sessions.announce(type, properties);
    if (part?.type === 'compaction') sessions.of(sessionID).trigger = part.auto ? 'auto' : 'manual';
    if (part?.state?.status !== 'error') return;
    // No hook follows a tool that fails. A denied call is announced alike, but is not among these.
    const call = sessions.of(sessionID).calls.find(({ id }) => id === part.callID);
    return call && sessions.after(call, { tool_output: part.state.error ?? '', ok: false, announced: true });
  }

  async function awaitSubagent(result: Result, child: string): Promise<void> {
    await finish(child);
    const answer = lateAnswers.get(child);
    if (!lateAnswers.delete(child)) return;
    result.output = result.output?.replace(/(?<=<task_result>\n).*(?=\n<\/task_result>)/s, () => answer!);
  }

  const callOf = ({ tool, sessionID, callID }: CallInput, input: unknown): ToolCall => {
    return { session: sessionID, id: callID, tool, input };
  };

  return {
    // What the person has configured under the same name stays.
    async config(config: Config) {
      for (const [name, server, timeout] of serverConfigs(plugin.data)) {
        (config.mcp ??= {})[name] ??= { ...server, timeout };
      }
      // Any value turns on all of its own language servers too, which it downloads. So that is the person's to do.
      if (config.lsp && plugin.data.lsp) config.lsp = { ...plugin.data.lsp, ...(config.lsp !== true && config.lsp) };
      if (readParts(plugin, 'skill').length > 0)
        ((config.skills ??= {}).paths ??= []).push(join(plugin.root, 'skills'));
      commands.push(...readParts(plugin, 'command').filter(({ name }) => !config.command?.[name]));
      // The text is filled in later. In a template, OpenCode would run its commands and read its files with no hook.
      for (const { name, description } of commands)
        (config.command ??= {})[name] = { description, template: '$ARGUMENTS' };
      agents.push(...readParts(plugin, 'agent').filter(({ name }) => !config.agent?.[name]));
      for (const agent of agents) {
        (config.agent ??= {})[agent.name] = agentConfig(agent, Object.keys(config.mcp ?? {}), plugin.data);
      }
    },

    async 'command.execute.before'(input: { command: string }, { parts }: { parts: MessagePart[] }) {
      const [command, part] = [commands.find(({ name }) => name === input.command), parts[0]];
      if (command && part?.type === 'text') part.text = commandText(command, part.text ?? '');
    },

    async 'chat.message'({ sessionID }: CallInput, { message, parts }: { message: Fields; parts: MessagePart[] }) {
      sessions.of(sessionID).agent = message.agent as string;
      const typed = parts.filter(({ synthetic }) => !synthetic);
      const text = await sessions.prompt(sessionID, textIn(typed.length > 0 ? typed : parts), typed.length === 0);
      if (!text) return;
      // Parts are ordered by id.
      const id = `${parts.at(-1)?.id ?? `prt_${message.id as string}`}z`;
      parts.push({ id, sessionID, messageID: message.id, type: 'text', text, synthetic: true });
    },

    async 'tool.execute.before'(call: CallInput, { args }: { args: Fields }) {
      const { input } = await sessions.before(callOf(call, args));
      if (!input) return;
      // The tool keeps the object that it had.
      for (const key of Object.keys(args)) delete args[key];
      Object.assign(args, input);
    },

    async 'tool.execute.after'(call: CallInput, result: Result = {}) {
      const { content, metadata } = result;
      if (call.tool === 'task' && metadata?.sessionId) await awaitSubagent(result, metadata.sessionId);
      const texts = content?.flatMap(({ text, resource }) => text ?? resource?.text ?? []);
      const told = {
        tool_output: texts?.join('\n') ?? result.output ?? '',
        ok: call.tool !== 'bash' || metadata?.exit === 0,
      };
      const { output, context } = await sessions.after(callOf(call, call.args), told);
      if (output !== undefined) {
        const whole = content ? { content: [{ type: 'text', text: output }] } : { output };
        Object.assign(result, whole, { structuredContent: undefined, attachments: undefined });
      }
      if (result.content) result.content = withContext(result.content, context);
      else if (context) result.output = `${result.output}\n\n${context}`;
    },

    'experimental.session.compacting': ({ sessionID }: CallInput) => sessions.compacting(sessionID),

    async event({ event }: { event: Announcement }) {
      // An error that nobody handles would fail the whole run.
      const work = hear(event).catch(() => {});
      unfinished.set(work, event.properties?.sessionID);
      await work;
      unfinished.delete(work);
    },

    dispose: () => finish().then(sessions.end),
  };
}
