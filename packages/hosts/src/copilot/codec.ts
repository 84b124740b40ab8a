import type { EventName, HookCall, Tool, ToolResult } from '@agent-bundle/runtime/host';
import { jsonAnswer } from '../common/answer.ts';
import { noteContinuation, takeContinuation } from '../common/continuation.ts';
import { readEvent } from '../common/event.ts';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';
import type { Codec } from '../host.ts';
import { encodeAnswer } from './answer.ts';
import { copilotCapabilities } from './capabilities.ts';
import { identify, type Ids, noteSubagent, readIds } from './identity.ts';
import { readTool } from './tools.ts';
import { readLastMessage } from './transcript.ts';

/** The key of `_meta` under which the hook before an MCP call tells the server who makes it, and where. */
export const callerTag = 'agent-bundle/caller';

const exitLine = /\n?<shellId: [^\n]* completed with exit code (-?\d+)>$/;

/** A payload under the names that other hosts share. */
function inCommonTerms(name: EventName, native: Fields): Fields {
  const args = native.toolArgs ?? native.toolInput;
  return {
    ...native,
    // A request for permission calls an MCP tool `server/tool`.
    tool_name: typeof native.toolName === 'string' ? native.toolName.replace('/', '-') : undefined,
    tool_input: typeof args === 'string' ? textInput(native.toolName, args) : args,
    agent_type: native.agentType ?? native.agentName,
    last_assistant_message: native.response,
    source: name === 'session/start' && native.source === 'new' ? 'startup' : native.source,
  };
}

function textInput(tool: unknown, input: string): Fields {
  if (tool === 'apply_patch' || input === '') return input ? { input } : {};
  throw new Error(`The arguments of this call to ${textOf(tool)} are not an object.`);
}

/** A command that fails is a success to Copilot CLI, with its exit code in the last line. */
function readResult({ error, toolResult }: Fields, { kind }: Tool): ToolResult {
  if (error !== undefined) return { ok: false, output: textOf(error) };
  const text = textOf(fieldsOf(toolResult).textResultForLlm);
  if (kind !== 'shell') return { ok: true, output: text };
  const code = exitLine.exec(text)?.[1];
  return { ok: code === undefined ? undefined : code === '0', output: text.replace(exitLine, '') };
}

export const copilotCodec: Codec = {
  readTool,
  watch: (_event, native, memos) => noteSubagent(native, memos),

  decode(name, native, { memos, env }) {
    if (name === 'stop' && native.agentId) return { skip: 'A subagent raises agentStop as well as subagentStop.' };
    const isSynthetic = (prompt: string): boolean =>
      Boolean(native.agentId) ||
      takeContinuation('copilot', prompt, native, memos) ||
      prompt.startsWith('<system_notification>');
    const event = { ...readEvent(name, inCommonTerms(name, native), { readTool, readResult, isSynthetic }), native };
    const call: HookCall = {
      event,
      ...identify(readIds(native, memos, env)),
      cwd: event.cwd,
      transcript: String(native.timestamp),
      continued: native.stop_hook_active === true,
    };
    if (event.name === 'stop') call.complete = async () => void (event.lastMessage = await readLastMessage(native));
    if (name === 'tool/after' && native.error !== undefined) {
      const { except, ...usual } = copilotCapabilities.events[name]!;
      call.support = { ...usual, ...except!.postToolUseFailure };
    }
    return call;
  },

  answered: (call, outcome, memos) => noteContinuation('copilot', call, outcome, memos),
  encode: encodeAnswer,

  tagCall({ event: { native, cwd }, session, transcript }) {
    const ids = {
      session: session.available ? session.value.id : '',
      agent: native.agentId,
      parent: native.parentAgentId,
    };
    // The answer replaces what earlier hooks have put there.
    return jsonAnswer({ metaToUse: { ...fieldsOf(native._meta), [callerTag]: { ...ids, cwd, transcript } } });
  },

  identifyCaller({ meta }) {
    const { session, agent, parent, cwd, transcript } = fieldsOf(meta[callerTag]);
    const ids: Ids = { session: textOf(session), agent: textOf(agent), parent: textOf(parent) };
    return { identity: identify(ids), cwd: textOf(cwd) || undefined, transcript: textOf(transcript) };
  },

  disableHint: (plugin) => `run "copilot plugin disable ${plugin}@${plugin}-local", or use /plugin.`,
};
