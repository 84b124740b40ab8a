import { resolve } from 'node:path';
import type { AgentEvent, EventName } from '@agent-bundle/runtime/host';
import { joinParagraphs, unavailable } from '@agent-bundle/runtime/host';
import { jsonAnswer } from '../common/answer.ts';
import { noteContinuation, takeContinuation } from '../common/continuation.ts';
import { readEvent, toHookCall } from '../common/event.ts';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { hookJoin, processJoin } from '../common/process-join.ts';
import { describeTool } from '../common/tools.ts';
import type { Codec } from '../host.ts';
import { readResult } from './output.ts';
import { mayBeSubagent, watchSubagents } from './subagents.ts';
import { geminiMcpToolName, geminiTools } from './tools.ts';

/** Start-up context is put in front of the first prompt, with every "<" in it escaped. */
const startupContext = /^<hook_context>[^<]*<\/hook_context>\n\n/;

/** Reads a payload, with `input` in place of its tool's own after a rewrite. */
function readPayload(name: EventName, native: Fields, env: NodeJS.ProcessEnv, input?: Fields): AgentEvent {
  const transcript = typeof native.transcript_path === 'string' ? native.transcript_path : undefined;
  const event = readEvent(name, native, {
    readTool: (tool, written, cwd) => describeTool(geminiTools, tool, input ?? written, { cwd, transcript, env }),
    readResult,
    isSynthetic: () => false,
  });
  if ('tool' in event && event.tool.kind === 'shell') event.cwd = resolve(event.cwd, textOf(event.tool.input.dir_path));
  return event;
}

export const geminiCodec: Codec = {
  readTool: (name, input, cwd) => describeTool(geminiTools, name, input, { cwd }),
  watch: watchSubagents,

  decode(name, native, { memos, env }) {
    const event = readPayload(name, native, env);
    if (event.name === 'prompt/submit') {
      event.prompt = event.prompt.replace(startupContext, '');
      event.synthetic = takeContinuation('gemini', event.prompt, native, memos);
    } else if (event.name === 'stop') {
      event.lastMessage = textOf(native.prompt_response).replace(/^\[no response text\]$/, '');
    }
    const call = toHookCall('gemini', event);
    if (call.session.available && mayBeSubagent(name, native, memos)) {
      call.actor = unavailable('A subagent is running, and Gemini CLI does not say which agent this is.');
    }
    const { wait_for_previous: _, ...input } = fieldsOf(native.tool_input);
    const join = hookJoin(env, textOf(native.tool_name), true);
    return { ...call, join: join && { ...join, input }, reread: (other) => readPayload(name, native, env, other) };
  },

  answered(call, outcome, memos) {
    noteContinuation('gemini', call, outcome, memos);
    // No hook follows a denied call, so it ends here.
    if (outcome.decision && call.event.name === 'tool/before') watchSubagents('tool/after', call.event.native, memos);
  },

  encode({ decision, context, message, input, output }, { nativeEvent }) {
    // A new output is a "deny" of the old one, which also drops any context.
    const reason =
      output === undefined ? decision?.reason : joinParagraphs([output.trim() ? output : '(no output)', context]);
    if (reason !== undefined) return jsonAnswer({ decision: 'deny', reason, systemMessage: message });
    const specific = { hookEventName: nativeEvent, additionalContext: context, tool_input: input };
    return jsonAnswer({ systemMessage: message, hookSpecificOutput: (context ?? input) ? specific : undefined });
  },

  // A call holds no id. But one process has one session, and starts both the hook and the server.
  identifyCaller: ({ server, tool, hostPid }) => processJoin(hostPid, geminiMcpToolName('', server, tool), true),

  disableHint: (plugin) => `run "gemini extensions disable ${plugin}".`,
};
