import type { TranscriptEntry, TranscriptReader, Usage } from '@agent-bundle/runtime/host';
import { branchBackward } from '../common/branch.ts';
import { entriesOf, latestUsage, numberOf, saidIn } from '../common/conversation.ts';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';

export const piTranscript: TranscriptReader = ({ clue, native }) => {
  if (!clue) return 'Pi keeps no file of this session.';
  const records = (): Iterable<Fields> => branchBackward(clue, { id: 'id', parent: 'parentId' });
  return {
    entries: () => entriesOf(records(), read),
    usage: () => ({ ...latestUsage(records(), readUsage), contextWindow: numberOf(native.context_window) }),
  };
};

function read({ type, message }: Fields): TranscriptEntry[] {
  const { role, content, toolName } = type === 'message' ? fieldsOf(message) : fieldsOf(undefined);
  if (role === 'toolResult') return [{ role: 'tool', text: saidIn(content), tool: textOf(toolName) }];
  return role === 'user' || role === 'assistant' ? [{ role, text: saidIn(content) }] : [];
}

function readUsage({ message }: Fields): Usage {
  const { role, usage } = fieldsOf(message);
  return { tokens: role === 'assistant' ? numberOf(fieldsOf(usage).totalTokens) : undefined };
}
