import type { AgentEvent, EventName, HookCall, Known, Tool, ToolResult } from '@agent-bundle/runtime/host';
import { anonymous, isWakePrompt, localPaths, rootIdentity, subagentIdentity } from '@agent-bundle/runtime/host';
import { type Fields, fieldsOf, requiredText, textOf } from './fields.ts';

/** The parts of a payload that hosts do not spell alike. */
export interface EventReaders {
  readTool(name: string, input: Fields, cwd: string): Tool;
  readResult(native: Fields, tool: Tool): ToolResult;
  isSynthetic(prompt: string, native: Fields): boolean;
}

/** Reads the payload fields that Claude Code introduced and other hosts adopted. */
export function readEvent(name: EventName, native: Fields, readers: EventReaders): AgentEvent {
  const cwd = readCwd(native);
  const tool = (): Tool => readers.readTool(requiredText(native, 'tool_name'), fieldsOf(native.tool_input), cwd);
  const agentType = textOf(native.agent_type);
  const lastMessage = textOf(native.last_assistant_message);
  switch (name) {
    case 'session/start':
      return { name, cwd, native, source: textOf(native.source) };
    case 'session/end':
      return { name, cwd, native, reason: textOf(native.reason) };
    case 'prompt/submit': {
      const prompt = requiredText(native, 'prompt');
      return { name, cwd, native, prompt, synthetic: readers.isSynthetic(prompt, native) || isWakePrompt(prompt) };
    }
    case 'tool/before':
    case 'permission/request':
      return { name, cwd, native, tool: tool() };
    case 'tool/after': {
      const call = tool();
      return { name, cwd, native, tool: { ...call, ...readers.readResult(native, call) } };
    }
    case 'agent/start':
      return { name, cwd, native, agentType };
    case 'agent/stop':
      return { name, cwd, native, agentType, lastMessage };
    case 'stop':
      return { name, cwd, native, lastMessage };
    case 'compact/before':
    case 'compact/after':
      return { name, cwd, native, source: textOf(native.trigger) };
    case 'notification':
      return { name, cwd, native, message: textOf(native.message) };
    default:
      return { name, cwd, native };
  }
}

/** Spelled as the paths of the event's files are, so that they compare. */
export function readCwd(native: Fields): string {
  const cwd = requiredText(native, 'cwd');
  const { ignoresCase, trueSpelling, resolve, fromShell } = localPaths;
  return ignoresCase ? trueSpelling(resolve(fromShell(cwd), ''), cwd) : cwd;
}

/** Finds a subagent's parent, as an actor id. */
export type ParentFinder = (session: string, agent: string, native: Fields) => Known<string>;

/** Adds the ids that a payload gives to its event. A host whose payloads name no subagent needs no `findParent`. */
export function toHookCall(host: string, event: AgentEvent, findParent?: ParentFinder): HookCall {
  const { native } = event;
  const [session, agent] = [textOf(native.session_id), textOf(native.agent_id)];
  const call = {
    event,
    callId: textOf(native.tool_use_id) || undefined,
    continued: native.stop_hook_active === true,
    transcript: textOf(native.transcript_path),
  };
  if (!session) return { ...call, ...anonymous("The host's payload has no session id.") };
  if (!agent || !findParent) return { ...call, ...rootIdentity(host, session) };
  return { ...call, ...subagentIdentity(host, session, agent, findParent(session, agent, native)) };
}
