import type { TranscriptEntry, TranscriptReader } from '@agent-bundle/runtime/host';
import { blockEntries, entriesOf, noTranscriptPath, sumOf } from '../common/conversation.ts';
import { type Fields, fieldsOf } from '../common/fields.ts';
import { recordsBackward } from '../common/lines-backward.ts';
import { sessionSettings } from './session-settings.ts';

const tokenKinds = ['inputTokens', 'cacheReadTokens', 'outputTokens'];

/** A subagent has a file of its own, and a rewind starts another session. */
export const droidTranscript: TranscriptReader = ({ clue }) => {
  if (!clue) return noTranscriptPath;
  return {
    entries: () => entriesOf(recordsBackward(clue), read),
    usage: () => ({ tokens: sumOf(sessionSettings(clue).lastCallTokenUsage, tokenKinds) }),
  };
};

/** What only the model sees, or only the person, is Droid's own. */
function read({ type, message }: Fields): TranscriptEntry[] {
  const { visibility = 'both' } = fieldsOf(message);
  return type === 'message' && visibility === 'both' ? blockEntries(fieldsOf(message), /^<system-\w+>/) : [];
}
