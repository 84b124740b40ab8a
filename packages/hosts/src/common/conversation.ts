// The pieces from which a host's `transcript` is made.
import type { TranscriptEntry, Usage } from '@agent-bundle/runtime/host';
import { contentText, type Fields, fieldsOf, listOf, textOf } from './fields.ts';

export const noTranscriptPath = 'The host names no file for it.';

/** Reads each record, last first. `read` gives one record's entries in the order in which they were said. */
export function* entriesOf(
  records: Iterable<Fields>,
  read: (record: Fields) => TranscriptEntry[],
): Generator<TranscriptEntry> {
  for (const record of records) yield* read(record).toReversed();
}

/** The usage of the latest record that tells any. */
export function latestUsage(records: Iterable<Fields>, read: (record: Fields) => Usage | undefined): Usage {
  for (const record of records) {
    const usage = read(record);
    if (usage?.tokens) return usage;
  }
  return { tokens: 0 };
}

export function numberOf(value: unknown): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

export function sumOf(counts: unknown, keys: string[]): number {
  return keys.reduce((sum, key) => sum + (numberOf(fieldsOf(counts)[key]) ?? 0), 0);
}

/** Up to the last end tag, since a reminder may quote one. What follows in the same part is the person's. */
const leadingReminders = /^<system-reminder>[^]*<\/system-reminder>\s*/;

/** The text of a message's parts, without the model's thoughts and the parts that the host has added. */
export function saidIn(content: unknown, added?: RegExp): string {
  const parts = typeof content === 'string' ? [{ text: content }] : listOf(content).map(fieldsOf);
  const texts = parts.map(({ text, thought, type }: Fields) => (thought || type === 'reasoning' ? '' : textOf(text)));
  const own = added ? texts.map((text) => text.replace(leadingReminders, '')) : texts;
  return own.filter((text) => text && !added?.test(text)).join('\n');
}

/** A message of Anthropic's API, which several hosts store. */
export function blockEntries({ role, content, id }: Fields, added: RegExp): TranscriptEntry[] {
  const tools = listOf(content)
    .map(fieldsOf)
    .flatMap((block): TranscriptEntry[] => {
      if (block.type === 'tool_use') return [{ role: 'call', call: textOf(block.id), tool: textOf(block.name) }];
      if (block.type !== 'tool_result') return [];
      return [{ role: 'tool', text: contentText(block.content), call: textOf(block.tool_use_id) }];
    });
  if (role === 'assistant') return [{ role, text: saidIn(content), id: textOf(id) }, ...tools];
  return role === 'user' ? [...tools, { role, text: saidIn(content, added) }] : [];
}

/** The results among the parts of a message of Google's API. */
export function responseEntries(parts: unknown): TranscriptEntry[] {
  return listOf(parts).flatMap((part): TranscriptEntry[] => {
    const { name, response } = fieldsOf(fieldsOf(part).functionResponse);
    const { output, error } = fieldsOf(response);
    return name ? [{ role: 'tool', text: contentText(output ?? error ?? response), tool: textOf(name) }] : [];
  });
}
