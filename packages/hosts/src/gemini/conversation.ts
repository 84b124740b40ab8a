import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Conversation, TranscriptEntry, TranscriptReader, TranscriptSource } from '@agent-bundle/runtime/host';
import { entriesOf, latestUsage, noTranscriptPath, numberOf, responseEntries, saidIn } from '../common/conversation.ts';
import { type Fields, fieldsOf, listOf, textOf } from '../common/fields.ts';
import { recordsBackward } from '../common/lines-backward.ts';

const hookContext = /<hook_context>[^<]*<\/hook_context>/g;

export const geminiTranscript: TranscriptReader = /* @__PURE__ */ Object.assign(ofRoot, { ofUnnamedAgent });

function ofRoot({ clue }: TranscriptSource): Conversation | string {
  if (!clue) return noTranscriptPath;
  return clue.endsWith('.json')
    ? 'This version of Gemini CLI writes an older format. Update it.'
    : conversationIn(clue);
}

/** A subagent's hooks look like its parent's. But each agent has a file, in which its call is open while they run. */
function ofUnnamedAgent({ clue, session, native }: TranscriptSource): Conversation | undefined {
  const folder = join(dirname(clue), session);
  if (!clue || !existsSync(folder)) return undefined;
  const isCall = ({ name }: Fields): boolean =>
    native.tool_name ? name === native.tool_name : textOf(name).startsWith('mcp_');
  const callers = [clue, ...readdirSync(folder).map((name) => join(folder, name))]
    .filter((file) => file.endsWith('.jsonl'))
    .map((file) => ({ file, calls: openCalls(file).filter(isCall) }))
    .filter(({ calls }) => calls.length > 0);
  const hasInput = ({ args }: Fields): boolean => isDeepStrictEqual(args, native.tool_input);
  const [caller, other] = callers.length > 1 ? callers.filter(({ calls }) => calls.some(hasInput)) : callers;
  return caller && !other ? conversationIn(caller.file) : undefined;
}

function openCalls(file: string): Fields[] {
  const [latest] = messagesIn(file);
  return listOf(latest?.toolCalls)
    .map(fieldsOf)
    .filter(({ result }) => !result);
}

function conversationIn(file: string): Conversation {
  return {
    entries: () => entriesOf(messagesIn(file), read),
    usage: () => latestUsage(messagesIn(file), ({ tokens }) => ({ tokens: numberOf(fieldsOf(tokens).total) })),
  };
}

/** The file is a log of changes, in which a message is written again whenever one of its calls moves on. */
function* messagesIn(file: string): Generator<Fields> {
  const seen = new Set<string>();
  let rewoundTo = '';
  let isCopy = false;
  for (const record of recordsBackward(file)) {
    const id = textOf(record.id);
    // A compaction writes a summary and copies of the turns that it keeps, and then removes the old ones.
    if (fieldsOf(record.$patch).removeIds) isCopy = true;
    else if (!id || record.model) isCopy = false;
    rewoundTo ||= textOf(record.$rewindTo);
    if (id && !rewoundTo && !isCopy && !seen.has(id)) yield record;
    if (id === rewoundTo) rewoundTo = '';
    seen.add(id);
  }
}

function read({ type, content, displayContent, toolCalls }: Fields): TranscriptEntry[] {
  if (type === 'user') {
    const text = saidIn(displayContent ?? content, /^<session_context>/);
    return [{ role: 'user', text: text.replace(hookContext, '').trim() }];
  }
  if (type !== 'gemini') return [];
  // A result is here before it is in a message of its own. The results of calls in one batch may each hold all.
  const results = listOf(toolCalls)
    .map(fieldsOf)
    .flatMap(({ id, result }) => responseEntries(listOf(result).filter((part) => answers(fieldsOf(part), id))));
  return [{ role: 'assistant', text: saidIn(content) }, ...results];
}

function answers({ functionResponse }: Fields, call: unknown): boolean {
  return (fieldsOf(functionResponse).id ?? call) === call;
}
