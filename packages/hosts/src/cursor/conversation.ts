import type { TranscriptEntry, TranscriptReader } from '@agent-bundle/runtime/host';
import { entriesOf, noTranscriptPath, numberOf, saidIn } from '../common/conversation.ts';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { recordsBackward } from '../common/lines-backward.ts';

/** Cursor documents only the path. A line is taken to be a role and a message of blocks. */
export const cursorTranscript: TranscriptReader = ({ clue, agent, native }) => {
  const file = agent ? textOf(native.agent_transcript_path) : clue;
  if (!file) return noTranscriptPath;
  if (!file.endsWith('.jsonl')) return 'This version of Cursor writes it as prose.';
  return {
    entries: () => entriesOf(recordsBackward(file), read),
    // Only the payload of a compaction has these.
    usage: () => ({ tokens: numberOf(native.context_tokens), contextWindow: numberOf(native.context_window_size) }),
  };
};

function read({ role, message }: Fields): TranscriptEntry[] {
  const text = saidIn(fieldsOf(message).content);
  if (role === 'user') return [{ role, text: /<user_query>([^]*)<\/user_query>/.exec(text)?.[1]?.trim() ?? text }];
  return role === 'assistant' ? [{ role, text }] : [];
}
