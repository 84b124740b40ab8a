import { createHash } from 'node:crypto';
import type { AgentEvent, CommandCall, ToolResult } from '@agent-bundle/runtime/host';
import { type Fields, textOf } from '../common/fields.ts';
import { type ClaudeCall, claudeCalls } from './calls.ts';
import { commonEvents } from './events.ts';

/** One time that Claude Code would raise an event. */
export interface Occasion extends Pick<ClaudeCall, 'isGuess'> {
  payload: Fields;
}

/** What Claude Code would raise in place of a host's event. One call of a host may be many of its own. */
export function occasionsOf(call: CommandCall): Occasion[] {
  const { host, event, route, manifest, callId } = call;
  if (host === 'claude') return [{ payload: event.native }];
  // Claude Code raises nothing for what a hook or a parent agent says.
  if (event.name === 'prompt/submit' && event.synthetic) return [];
  const common = commonFields(call);
  if (!('tool' in event)) return [{ payload: { ...common, ...ownFields(event, call) } }];

  const { hooks, servers } = route.commandHooks!;
  const written = hooks.flatMap((hook) => [hook.matcher ?? '', hook.if ?? '']);
  const calls = claudeCalls(event.tool, event.name === 'tool/after', {
    host,
    plugin: manifest.plugin.name,
    servers,
    written,
  });
  return calls.map(({ name, input, isGuess }) => ({
    isGuess,
    payload: {
      ...common,
      tool_name: name,
      tool_input: input,
      ...(event.name !== 'permission/request' && { tool_use_id: useIdOf({ name, input }, callId) }),
      ...(event.name === 'tool/after' && resultFields({ name, input }, event.tool)),
    },
  }));
}

/** Scripts pair the events before and after a call by it. A part is told by what it is, as fewer are shown afterwards. */
function useIdOf({ name, input }: ClaudeCall, callId: string | undefined): string {
  const part = ['Read', 'Write', 'Edit'].includes(name) ? [input.file_path, input.old_string] : undefined;
  if (callId && !part) return callId;
  const hash = createHash('sha1').update(JSON.stringify([name, part ?? input]));
  return `${callId ?? 'call'}-${hash.digest('hex').slice(0, 12)}`;
}

function commonFields({ host, event, session, actor }: CommandCall): Fields {
  const { native } = event;
  const session_id = session.available ? session.value.id : '';
  const agent_id = actor.available ? actor.value.id.slice(`${host}:${session_id}:`.length) : '';
  return {
    session_id,
    transcript_path: textOf(native.transcript_path ?? native.transcriptPath),
    cwd: event.cwd,
    permission_mode: textOf(native.permission_mode) || 'default',
    hook_event_name: Object.keys(commonEvents).find((name) => commonEvents[name] === event.name),
    ...(agent_id && { agent_id, agent_type: textOf(native.agent_type) }),
  };
}

const endReasons = ['clear', 'resume', 'logout', 'prompt_input_exit'];

function ownFields(event: AgentEvent, { continued = false }: CommandCall): Fields {
  const { native } = event;
  switch (event.name) {
    case 'session/start':
      return { source: event.source || 'startup' };
    case 'session/end':
      return { reason: endReasons.includes(event.reason) ? event.reason : 'other' };
    case 'prompt/submit':
      return { prompt: event.prompt };
    case 'agent/start':
      return { agent_type: event.agentType };
    case 'agent/stop':
      return {
        agent_type: event.agentType,
        agent_transcript_path: textOf(native.agent_transcript_path),
        stop_hook_active: continued,
        last_assistant_message: event.lastMessage,
      };
    case 'stop':
      return { stop_hook_active: continued, last_assistant_message: event.lastMessage };
    case 'compact/before':
      return { trigger: event.source, custom_instructions: textOf(native.custom_instructions) || null };
    case 'compact/after':
      return { trigger: event.source, compact_summary: textOf(native.compact_summary) };
    case 'notification': {
      const type = textOf(native.notification_type);
      return { message: event.message, notification_type: type === 'ToolPermission' ? 'permission_prompt' : type };
    }
    default:
      return {};
  }
}

function resultFields(call: ClaudeCall, { ok, output }: ToolResult): Fields {
  if (ok === false) return { hook_event_name: 'PostToolUseFailure', error: output, is_interrupt: false };
  return { tool_response: responseOf(call, output) };
}

/** Each tool has its own shape of result. */
function responseOf({ name, input }: ClaudeCall, text: string): unknown {
  const filePath = input.file_path;
  const lines = text.split('\n');
  const blocks = [{ type: 'text', text }];
  switch (name) {
    case 'Bash':
      return { stdout: text, stderr: '', interrupted: false, isImage: false };
    case 'Read':
      return { type: 'text', file: { filePath, content: text, numLines: lines.length } };
    case 'Write':
      return { type: 'create', filePath, content: input.content, structuredPatch: [] };
    case 'Edit': {
      const { old_string: oldString, new_string: newString, replace_all: replaceAll } = input;
      return { filePath, oldString, newString, replaceAll, structuredPatch: [], userModified: false };
    }
    case 'Grep':
      return { mode: 'content', content: text, numLines: lines.length, filenames: [] };
    case 'Glob':
      return { filenames: lines.filter(Boolean), numFiles: lines.filter(Boolean).length, truncated: false };
    case 'Agent':
      return { status: 'completed', prompt: input.prompt, content: blocks };
    case 'WebFetch':
      return { url: input.url, result: text };
    default:
      return name.startsWith('mcp__') ? blocks : text;
  }
}
