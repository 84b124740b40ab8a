import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { TranscriptEntry, TranscriptReader, Usage } from '@agent-bundle/runtime/host';
import { entriesOf, latestUsage, numberOf, sumOf } from '../common/conversation.ts';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { recordsBackward } from '../common/lines-backward.ts';
import { eventsFile } from './folders.ts';

/** The clue is the time of the hook, whose own start is recorded too. */
export const copilotTranscript: TranscriptReader = ({ clue, session, agent, native }) => {
  const file = textOf(native.transcriptPath) || eventsFile(session);
  return {
    entries: () => entriesOf(eventsOf(file, agent), read),
    usage: () => latestUsage(eventsOf(file, agent), readUsage),
    // Before a prompt the agent was idle, and a new session has no file until its first one.
    isBehind: () => !('prompt' in native || 'source' in native) && endsBefore(file, Number(clue)),
  };
};

/** It writes its events in batches. */
function endsBefore(file: string, time: number): boolean {
  const [latest] = recordsBackward(file);
  return latest ? Date.parse(textOf(latest.timestamp)) < time : existsSync(dirname(file));
}

/** All of a session's agents write to one file. */
function* eventsOf(file: string, agent: string | undefined): Generator<Fields> {
  for (const event of recordsBackward(file)) {
    if (textOf(event.agentId) !== (agent ?? '')) continue;
    if (agent && event.type === 'subagent.started') return;
    yield event;
  }
}

function read({ type, data, agentId }: Fields): TranscriptEntry[] {
  const { content, source, toolCallId, toolName, result, error } = fieldsOf(data);
  switch (type) {
    case 'user.message': {
      // A subagent's task comes from its parent. Any other source is Copilot CLI itself.
      const isOwn = !source || source === 'user' || (agentId && textOf(source).startsWith('agent-'));
      return isOwn ? [{ role: 'user', text: textOf(content) }] : [];
    }
    case 'assistant.message':
      return [{ role: 'assistant', text: textOf(content) }];
    case 'tool.execution_start':
      return [{ role: 'call', call: textOf(toolCallId), tool: textOf(toolName) }];
    case 'tool.execution_complete':
      return [
        { role: 'tool', text: textOf(fieldsOf(result).content ?? fieldsOf(error).message), call: textOf(toolCallId) },
      ];
    default:
      return [];
  }
}

function readUsage({ type, data }: Fields): Usage | undefined {
  const usage = fieldsOf(fieldsOf(data).usage);
  if (type !== 'session.usage_record' || !textOf(usage.interactionType).startsWith('conversation-')) return undefined;
  return { tokens: sumOf(usage, ['inputTokens', 'outputTokens']), contextWindow: numberOf(usage.maxPromptTokens) };
}
