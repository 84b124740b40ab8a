import type { AgentEvent, EventName, ToolResult } from '@agent-bundle/runtime/host';
import { readCwd, toHookCall } from '../common/event.ts';
import { contentText, type Fields, fieldsOf, requiredText, textOf } from '../common/fields.ts';
import { moduleCallers } from '../common/module-callers.ts';
import { moduleAnswer } from '../common/module.ts';
import { describeTool } from '../common/tools.ts';
import type { Codec } from '../host.ts';
import { agentFolder, copiesFolder } from './layout.ts';
import { piMcpToolName, piTools } from './tools.ts';

const callers = moduleCallers(piMcpToolName, 'one');

/** A `codemode` script gets the whole output of a command, where the model gets only its end. */
function readResult({ content, structuredContent, parentToolCallId, isError }: Fields): ToolResult {
  const whole = parentToolCallId ? fieldsOf(structuredContent).output : undefined;
  return { output: typeof whole === 'string' ? whole : contentText(content), ok: isError !== true };
}

function sourceOf({ reason, has_history }: Fields): string {
  // Pi says "startup" under `--continue` too.
  if (reason === 'startup' && has_history) return 'resume';
  return reason === 'new' ? 'clear' : textOf(reason);
}

function readEvent(name: EventName, native: Fields): AgentEvent {
  const cwd = readCwd(native);
  switch (name) {
    case 'session/start':
      return { name, cwd, native, source: sourceOf(native) };
    case 'session/end':
      return { name, cwd, native, reason: textOf(native.reason) };
    case 'prompt/submit':
      return { name, cwd, native, prompt: requiredText(native, 'text'), synthetic: native.source === 'extension' };
    case 'tool/before':
    case 'tool/after': {
      const tool = describeTool(piTools, requiredText(native, 'toolName'), fieldsOf(native.input), cwd);
      if (name === 'tool/before') return { name, cwd, native, tool };
      return { name, cwd, native, tool: { ...tool, ...readResult(native) } };
    }
    case 'stop':
      return { name, cwd, native, lastMessage: contentText(native.last_content ?? '') };
    case 'compact/before':
    case 'compact/after':
      return { name, cwd, native, source: native.reason === 'manual' ? 'manual' : 'auto' };
    default:
      return { name, cwd, native } as AgentEvent;
  }
}

export const piCodec: Codec = {
  readTool: (name, input, cwd) => describeTool(piTools, name, input, cwd),

  decode(name, native) {
    if (name === 'stop' && native.outcome !== 'completed') return { skip: 'The turn failed or was interrupted.' };
    return {
      ...toHookCall('pi', readEvent(name, native)),
      callId: textOf(native.toolCallId) || undefined,
      transcript: textOf(native.session_file),
      continued: native.continued === true,
      join: callers.join(textOf(native.toolName), native),
    };
  },

  encode: moduleAnswer,
  identifyCaller: callers.identifyCaller,
  disableHint: (plugin) =>
    `run "pi remove \${PI_CODING_AGENT_DIR:-~/${agentFolder}}/${copiesFolder}/${plugin}", or switch it off in "pi config".`,
};
