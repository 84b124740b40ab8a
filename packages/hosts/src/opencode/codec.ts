import type { AgentEvent, EventName, EventSupport } from '@agent-bundle/runtime/host';
import { actorId, known } from '@agent-bundle/runtime/host';
import { type ParentFinder, readEvent, toHookCall } from '../common/event.ts';
import { type Fields, textOf } from '../common/fields.ts';
import { moduleCallers } from '../common/module-callers.ts';
import { moduleAnswer } from '../common/module.ts';
import type { Codec } from '../host.ts';
import { opencodeCapabilities } from './capabilities.ts';
import { likelyPath } from './paths.ts';
import { opencodeMcpToolName, readOpencodeTool, scheduleTool } from './tools.ts';

/** Version 2 puts the caller's own session here, in an MCP call. Version 1 names no caller. */
export const sessionMeta = 'ai.opencode/sessionID';

/** The name of a plugin's file in OpenCode's `plugins` folder. */
export function installedName(plugin: string): string {
  return `${plugin}.agent-bundle.js`;
}

const callers = moduleCallers((server, tool) => opencodeMcpToolName('', server, tool), 'several');

const findParent: ParentFinder = (session, _agent, { parent_id }) =>
  known(actorId('opencode', session, parent_id === session ? undefined : textOf(parent_id)), 'native');

/** Reads a payload, with `input` in place of its tool's own after a rewrite. */
function readPayload(name: EventName, native: Fields, input?: Fields): AgentEvent {
  const [version, worktree] = [native.version, textOf(native.worktree) || undefined];
  const event = readEvent(name, native, {
    readTool: (tool, written, cwd) => readOpencodeTool(tool, input ?? written, { cwd, version, worktree }),
    readResult: ({ tool_output, ok }) => ({
      output: textOf(tool_output),
      ok: typeof ok === 'boolean' ? ok : undefined,
    }),
    isSynthetic: () => native.synthetic === true,
  });
  if ('tool' in event && event.tool.kind === 'shell' && event.tool.name !== scheduleTool) {
    event.cwd = likelyPath(textOf(event.tool.input.workdir), { cwd: event.cwd, version });
  }
  return event;
}

/** What takes effect for one call, where that is less than the table says. */
function narrowing(name: EventName, native: Fields): Partial<EventSupport> {
  const isFirst = native.version === 1;
  // A schedule has its commands elsewhere than a rewrite would put them.
  if (name === 'tool/before' && native.tool_name === scheduleTool) return { rewrite: false };
  if (name === 'tool/before' && isFirst) return { decisions: ['deny'] };
  // Version 1 only announces a failure, and the result of a call inside `execute` goes to its code.
  if (name === 'tool/after' && native.announced) return { context: false, rewrite: false };
  if (name === 'tool/after' && native.nested) return { context: false };
  // "opencode run" exits as soon as the session is idle.
  return name === 'stop' && isFirst && native.headless ? { decisions: [] } : {};
}

export const opencodeCodec: Codec = {
  readTool: (name, input, cwd) => readOpencodeTool(name, input, { cwd }),

  decode(name, native) {
    const ownSession = textOf(native.agent_id ?? native.session_id);
    return {
      ...toHookCall('opencode', readPayload(name, native), findParent),
      transcript: String(native.version),
      join: native.version === 2 ? { key: ownSession, shared: true } : callers.join(textOf(native.tool_name), native),
      support: { ...opencodeCapabilities.events[name]!, ...narrowing(name, native) },
      reread: (input) => readPayload(name, native, input),
    };
  },

  encode: moduleAnswer,

  identifyCaller(request) {
    const session = textOf(request.meta[sessionMeta]);
    return session ? { key: session, shared: true } : callers.identifyCaller(request);
  },

  disableHint: (plugin) =>
    `run "rm \${OPENCODE_CONFIG_DIR:-\${XDG_CONFIG_HOME:-~/.config}/opencode}/plugins/${installedName(plugin)}", and start OpenCode again.`,
};
