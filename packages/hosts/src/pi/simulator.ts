import { join } from 'node:path';
import type { EventName } from '@agent-bundle/runtime/host';
import type { Fields } from '../common/fields.ts';
import { hostProcess } from '../common/module-callers.ts';
import { moduleSimulator } from '../common/module-simulation.ts';
import type { Call } from '../driver.ts';
import type { EventSpec, Simulator, ToolUse } from '../simulator.ts';
import { entryFile } from './layout.ts';
import { piMcpToolName } from './tools.ts';

export function toCall(use: ToolUse): Call {
  if ('shell' in use) return { name: 'bash', input: { command: use.shell } };
  if ('read' in use) return { name: 'read', input: { path: use.read } };
  if ('write' in use) return { name: 'write', input: { path: use.write, content: use.content } };
  if ('edit' in use)
    return { name: 'edit', input: { path: use.edit, edits: [{ oldText: use.from, newText: use.to }] } };
  if ('native' in use) return { name: use.native, input: use.input };
  const [server = '', tool = ''] = use.mcp.split('/');
  return { name: piMcpToolName(server, tool), input: use.input ?? {} };
}

function fieldsOfEvent({ name, source, ...spec }: EventSpec): Fields | undefined {
  const blocks = (text = ''): Fields[] => [{ type: 'text', text }];
  const compaction = { reason: source === 'manual' ? source : 'threshold', willRetry: false };
  const byEvent: Partial<Record<EventName, Fields>> = {
    'session/start': { reason: source === 'clear' ? 'new' : (source ?? 'startup'), has_history: source === 'resume' },
    'session/end': { reason: spec.reason ?? 'quit' },
    'prompt/submit': { text: spec.prompt ?? '', source: 'interactive' },
    'tool/after': { content: blocks(spec.output), isError: spec.ok === false },
    stop: { outcome: 'completed', continued: spec.continued ?? false, last_content: blocks(spec.lastMessage) },
    'compact/before': compaction,
    'compact/after': compaction,
  };
  return byEvent[name];
}

/** Pi has no subagents, so every event is the root's. */
export const piSimulator: Simulator = {
  ...moduleSimulator({
    entry: entryFile,
    player: join(import.meta.dirname, 'player.js'),
    toolOf: ({ toolName }) => toolName,
  }),
  raise(spec, { cwd, session, transcripts, callId }, nativeEvent) {
    const call = spec.tool && toCall(spec.tool);
    const payload = {
      type: nativeEvent,
      cwd,
      session_id: session,
      session_file: join(transcripts, `${session}.jsonl`),
      ...hostProcess(),
      ...(call && { toolName: call.name, toolCallId: callId, input: call.input }),
      ...fieldsOfEvent(spec),
      ...spec.native,
    };
    return { nativeEvent, payload, files: {} };
  },
};
