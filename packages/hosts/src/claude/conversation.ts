import type { TranscriptEntry, TranscriptReader, Usage } from '@agent-bundle/runtime/host';
import { branchBackward } from '../common/branch.ts';
import { blockEntries, entriesOf, latestUsage, noTranscriptPath } from '../common/conversation.ts';
import { numberOf, saidIn, sumOf } from '../common/conversation.ts';
import { type Fields, fieldsOf } from '../common/fields.ts';

/** What Claude Code says in the person's name. */
const added = /^(<(system-reminder|task-notification|local-command-\w+|bash-std\w+)>|\[Request interrupted by user)/;
const tokenKinds = ['input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens', 'output_tokens'];

export const claudeTranscript: TranscriptReader = ({ clue, agent, native }) => {
  if (!clue) return noTranscriptPath;
  const file = agent ? `${clue.replace(/\.jsonl$/, '')}/subagents/agent-${agent}.jsonl` : clue;
  const records = (): Iterable<Fields> =>
    branchBackward(file, {
      id: 'uuid',
      parent: 'parentUuid',
      isForeign: ({ isSidechain }) => !agent && isSidechain === true,
      // Its `logicalParentUuid` may name a record that was never written.
      continues: ({ subtype }) => subtype === 'compact_boundary',
      opensBranch: ({ type, message }) => type === 'user' && saidIn(fieldsOf(message).content) !== '',
    });
  return {
    entries: () => entriesOf(records(), read),
    usage: () => ({
      ...latestUsage(records(), readUsage),
      contextWindow: numberOf(fieldsOf(native.context_window).context_window_size),
    }),
  };
};

function read(record: Fields): TranscriptEntry[] {
  const [message, attachment] = [fieldsOf(record.message), fieldsOf(record.attachment)];
  // What the person types while the agent works.
  if (attachment.type === 'queued_command' && attachment.commandMode === 'prompt' && !attachment.isMeta) {
    return [{ role: 'user', text: saidIn(attachment.prompt, added) }];
  }
  if (record.type !== 'user' && record.type !== 'assistant') return [];
  if (record.isMeta || record.isCompactSummary || message.model === '<synthetic>') return [];
  return blockEntries({ ...message, role: record.type, content: asTyped(message.content) }, added);
}

/** A slash command is stored as a few elements. */
function asTyped(content: unknown): unknown {
  const text = saidIn(content);
  if (!/^<command-(name|message)>/.test(text)) return content;
  const part = (name: string): string => new RegExp(`<${name}>([^]*?)</${name}>`).exec(text)?.[1] ?? '';
  return `${part('command-name')} ${part('command-args')}`.trim();
}

function readUsage({ type, message, compactMetadata }: Fields): Usage {
  if (type === 'assistant') return { tokens: sumOf(fieldsOf(message).usage, tokenKinds) };
  return { tokens: numberOf(fieldsOf(compactMetadata).postTokens) };
}
