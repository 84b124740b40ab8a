import type { EventName, EventSupport } from '@agent-bundle/runtime/host';
import { noteContinuation, takeContinuation } from '../common/continuation.ts';
import { type Fields, textOf } from '../common/fields.ts';
import type { Codec } from '../host.ts';
import { encodeAnswer } from './answer.ts';
import { cursorCapabilities } from './capabilities.ts';
import { readPayload, readTool, workspaceOf } from './payload.ts';
import { notePassedRead, takePassedRead } from './reads.ts';
import { identify, watchSubagents } from './subagents.ts';
import { cursorMcpToolName } from './tools.ts';

function wasCutShort({ status }: Fields): boolean {
  return status === 'aborted' || status === 'error';
}

function supportOf(name: EventName, native: Fields): EventSupport {
  const usual = cursorCapabilities.events[name]!;
  if (name === 'agent/stop' && wasCutShort(native)) return { ...usual, decisions: [] };
  return { ...usual, ...usual.except?.[textOf(native.hook_event_name)] };
}

export const cursorCodec: Codec = {
  readTool,
  watch: watchSubagents,
  encode: encodeAnswer,

  decode(name, native, { memos, env }) {
    if (name === 'stop' && wasCutShort(native)) return { skip: 'The turn was interrupted, or it failed.' };
    if (name === 'tool/after' && native.failure_type === 'permission_denied') return { skip: 'The call never ran.' };
    const cwd = workspaceOf(native, env);
    const event = readPayload(name, native, cwd);
    if (takePassedRead(event, memos)) return { skip: 'Routes have judged this read.' };
    if (event.name === 'prompt/submit') {
      event.synthetic = takeContinuation('cursor', event.prompt, native, memos);
    }
    return {
      event,
      cwd,
      ...identify(name, native, memos),
      callId: textOf(native.tool_use_id) || undefined,
      transcript: textOf(native.transcript_path),
      continued: Number(native.loop_count) > 0,
      support: supportOf(name, native),
      join: { key: textOf(native.tool_name) },
    };
  },

  answered(call, outcome, memos) {
    noteContinuation('cursor', call, outcome, memos);
    if (!outcome.decision) notePassedRead(call.event, memos);
  },

  // No id is documented in an MCP call, so its tool and its arguments pair it with its hook.
  identifyCaller: ({ server, tool }) => ({ key: cursorMcpToolName('', server, tool) }),

  disableHint: () =>
    'run "agent-bundle uninstall --host cursor" in its project. If it came from a marketplace, remove it in Cursor.',
};
