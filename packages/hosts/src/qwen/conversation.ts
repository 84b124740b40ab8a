import type { TranscriptEntry, TranscriptReader, Usage } from '@agent-bundle/runtime/host';
import { branchBackward } from '../common/branch.ts';
import { entriesOf, latestUsage, noTranscriptPath, numberOf, responseEntries, saidIn } from '../common/conversation.ts';
import { type Fields, fieldsOf } from '../common/fields.ts';
import { agentRecord } from './parent.ts';

const added = /^<(qwen:[\w-]+|system-reminder|task-notification)>/;

export const qwenTranscript: TranscriptReader = ({ clue, session, agent, native }) => {
  if (!clue) return noTranscriptPath;
  const file = agent ? agentRecord(clue, session, agent).replace(/\.meta\.json$/, '.jsonl') : clue;
  const records = (): Iterable<Fields> => branchBackward(file, { id: 'uuid', parent: 'parentUuid' });
  return {
    entries: () => entriesOf(records(), read),
    usage: () => latestUsage(records(), readUsage),
    // It raises a stop before it has written the last message.
    isBehind() {
      if (!native.last_assistant_message) return false;
      const [latest] = entriesOf(records(), read);
      return latest !== undefined && !(latest.role === 'assistant' && latest.text);
    },
  };
};

function read({ type, message, provenance = 'real_user' }: Fields): TranscriptEntry[] {
  const { parts } = fieldsOf(message);
  if (type === 'assistant') return [{ role: 'assistant', text: saidIn(parts) }];
  if (type === 'user' && provenance === 'real_user') return [{ role: 'user', text: saidIn(parts, added) }];
  return type === 'tool_result' ? responseEntries(parts) : [];
}

function readUsage({ usageMetadata, contextWindowSize }: Fields): Usage {
  return { tokens: numberOf(fieldsOf(usageMetadata).totalTokenCount), contextWindow: numberOf(contextWindowSize) };
}
