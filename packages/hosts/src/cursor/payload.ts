import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { type AgentEvent, type EventName, localPaths, type Tool, type ToolResult } from '@agent-bundle/runtime/host';
import { readEvent } from '../common/event.ts';
import { contentText, type Fields, fieldsOf, listOf, textOf } from '../common/fields.ts';
import { describeTool } from '../common/tools.ts';
import { cursorTools } from './tools.ts';

/** Where the agent works. A hook may start anywhere, and `cwd` is empty, or the folder that one command asks for. */
export function workspaceOf(native: Fields, env: NodeJS.ProcessEnv): string {
  const [roots, cwd] = [listOf(native.workspace_roots).map(textOf).map(localPaths.fromShell), textOf(native.cwd)];
  const around = roots.find((root) => root && cwd && localPaths.within(root, cwd) !== undefined);
  return around || roots[0] || env.CURSOR_PROJECT_DIR || cwd || homedir();
}

export function readPayload(name: EventName, native: Fields, workspace: string): AgentEvent {
  const { file_path } = native;
  const common = {
    ...native,
    cwd: resolve(workspace, textOf(native.cwd)),
    agent_type: native.subagent_type,
    last_assistant_message: native.summary,
    // Cursor does not say why a session starts.
    source: 'startup',
    tool_input: parsed(native.tool_input),
    ...(native.hook_event_name === 'beforeReadFile' && { tool_name: 'Read', tool_input: { file_path } }),
  };
  if (name === 'tool/before' && common.tool_input && typeof common.tool_input === 'string') {
    throw new Error('The host\'s payload has no JSON object in "tool_input".');
  }
  const event = { ...readEvent(name, common, { readTool, readResult, isSynthetic: () => false }), native };
  if ('tool' in event && event.tool.kind === 'shell') {
    const { cwd, working_directory } = event.tool.input;
    event.cwd = resolve(event.cwd, textOf(cwd) || textOf(working_directory));
  }
  return event;
}

export function readTool(name: string, input: Fields, cwd: string): Tool {
  return describeTool(cursorTools, name, input, cwd);
}

function readResult(native: Fields, { kind }: Tool): ToolResult {
  if (native.hook_event_name === 'postToolUseFailure') return { ok: false, output: textOf(native.error_message) };
  const { output, exitCode, content, isError } = fieldsOf(parsed(native.tool_output));
  const whole = contentText(native.tool_output);
  if (kind === 'mcp' && Array.isArray(content)) return { ok: isError !== true, output: contentText(content) };
  if (kind !== 'shell') return { ok: true, output: whole };
  return {
    ok: exitCode === undefined ? undefined : exitCode === 0,
    output: typeof output === 'string' ? output : whole,
  };
}

/** Cursor sends some objects as JSON text. Any other text stays as it is. */
function parsed(value: unknown): unknown {
  try {
    return typeof value === 'string' && /^\s*\{/.test(value) ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}
