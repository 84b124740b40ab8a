import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { TranscriptEntry, TranscriptReader, TranscriptSource, Usage } from '@agent-bundle/runtime/host';
import { homeOf } from '@agent-bundle/runtime/platform';
import { entriesOf, latestUsage, noTranscriptPath, numberOf, saidIn } from '../common/conversation.ts';
import { contentText, type Fields, fieldsOf, listOf, textOf } from '../common/fields.ts';
import { recordsBackward } from '../common/lines-backward.ts';

/** What Codex says in the person's name, for versions that do not give each part's kind. */
const added =
  /^(# AGENTS\.md instructions|<(environment_context|user_instructions|hook_prompt|turn_aborted|subagent_notification|skill)\b)/;

export const codexTranscript: TranscriptReader = (source) => {
  const file = fileOf(source);
  if (!file) return noTranscriptPath;
  return {
    entries: () => withoutUndone(file),
    usage: () => latestUsage(recordsBackward(file), readUsage),
  };
};

function fileOf({ clue, native, session, agent, pluginRoot }: TranscriptSource): string | undefined {
  // On SubagentStop, `transcript_path` is the parent's.
  if (native.hook_event_name) return textOf(native.agent_transcript_path) || clue;
  // An MCP call names only its thread, and a server is not told CODEX_HOME. But an installed plugin lies in it.
  const homes = [process.env.CODEX_HOME, join(pluginRoot, '../../../../..'), join(homeOf(process.env), '.codex')];
  return homes.map((home) => home && findThread(home, agent ?? session)).find(Boolean);
}

/** Threads are sorted by the local day on which they began, and their ids begin with that time. */
function findThread(home: string, thread: string): string | undefined {
  const began = Number.parseInt(thread.replace('-', '').slice(0, 12), 16);
  for (const day of [0, -1, 1]) {
    const date = new Date(began + day * 86_400_000).toJSON()?.slice(0, 10) ?? '';
    const folder = join(home, 'sessions', ...date.split('-'));
    const name = existsSync(folder) && readdirSync(folder).findLast((each) => each.endsWith(`${thread}.jsonl`));
    if (name) return join(folder, name);
  }
  return undefined;
}

/** A rollback leaves its turns in the file, and says how many they were. */
function* withoutUndone(file: string): Generator<TranscriptEntry> {
  let undone = 0;
  for (const record of recordsBackward(file)) {
    const { type, num_turns: turns } = fieldsOf(record.payload);
    if (type === 'thread_rolled_back') undone += numberOf(turns) ?? 0;
    for (const entry of entriesOf([record], read)) {
      if (undone === 0) yield entry;
      else if (entry.role === 'user' && entry.text) undone--;
    }
  }
}

function read({ type, payload, metadata }: Fields): TranscriptEntry[] {
  if (type !== 'response_item' || fieldsOf(metadata).compaction_output) return [];
  const item = fieldsOf(payload);
  const [kind, call] = [textOf(item.type), textOf(item.call_id)];
  if (kind.endsWith('_call_output')) return [{ role: 'tool', text: contentText(item.output), call }];
  if (kind.endsWith('_call')) return [{ role: 'call', call, tool: nameOf(item) }];
  if (kind !== 'message') return [];
  if (item.role === 'assistant') return [{ role: 'assistant', text: saidIn(item.content) }];
  if (item.role !== 'user') return [];
  const kinds = listOf(fieldsOf(item.internal_chat_message_metadata_passthrough).content_item_kinds);
  const own = listOf(item.content).filter((_, index) => /^(user\.|unknown$|$)/.test(textOf(kinds[index])));
  return [{ role: 'user', text: saidIn(own, added) }];
}

function nameOf({ name, namespace }: Fields): string {
  return textOf(namespace).startsWith('mcp__') ? `${textOf(namespace)}__${textOf(name)}` : textOf(name);
}

function readUsage({ payload }: Fields): Usage {
  const { last_token_usage: last, model_context_window: window } = fieldsOf(fieldsOf(payload).info);
  return { tokens: numberOf(fieldsOf(last).total_tokens), contextWindow: numberOf(window) };
}
