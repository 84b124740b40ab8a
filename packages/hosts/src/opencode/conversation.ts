import type { TranscriptEntry, TranscriptReader, Usage } from '@agent-bundle/runtime/host';
import { entriesOf, latestUsage, saidIn, sumOf } from '../common/conversation.ts';
import { type Fields, fieldsOf, listOf, textOf } from '../common/fields.ts';
import { openSessions, type Query } from './database.ts';

const pageSize = 40;

/** A page of a session's messages, newest first. Those from an undo's mark on stay in the table until the next prompt. */
const pages = {
  1: `SELECT data, data ->> 'role' AS role,
        (SELECT json_group_array(json(data)) FROM (SELECT data FROM part WHERE message_id = m.id ORDER BY id)) AS parts
      FROM message m
      WHERE session_id = ? AND id < coalesce((SELECT revert ->> 'messageID' FROM session WHERE id = ?), '~')
      ORDER BY time_created DESC, id DESC LIMIT ${pageSize} OFFSET ?`,
  2: `SELECT data, type AS role,
        (SELECT json_group_array(json(data)) FROM (SELECT data FROM session_part WHERE message_id = m.id ORDER BY ordinal)) AS parts
      FROM session_message m
      WHERE session_id = ? AND id < coalesce((SELECT revert ->> 'messageID' FROM session_v2 WHERE id = ?), '~')
      ORDER BY seq DESC LIMIT ${pageSize} OFFSET ?`,
};

/** The clue is OpenCode's version. A subagent is a session of its own. */
export const opencodeTranscript: TranscriptReader = ({ clue, session, agent = session, pluginRoot }) => {
  const query = openSessions(pluginRoot);
  if (!query) return 'OpenCode keeps no database of its sessions here.';
  const messages = (): Iterable<Fields> => messagesOf(query, pages[clue === '2' ? 2 : 1], agent);
  return { entries: () => entriesOf(messages(), read), usage: () => latestUsage(messages(), readUsage) };
};

function* messagesOf(query: Query, page: string, session: string): Generator<Fields> {
  for (let offset = 0; ; offset += pageSize) {
    const rows = query(page, session, session, offset).map(fieldsOf);
    for (const { data, role, parts } of rows) {
      const message = fieldsOf(JSON.parse(textOf(data)));
      // Version 2 moves the parts into their message when that is whole.
      const apart = listOf(JSON.parse(textOf(parts)));
      if (message.summary !== true) yield { ...message, role, content: apart.length > 0 ? apart : message.content };
    }
    if (rows.length < pageSize) return;
  }
}

function read({ role, text, content }: Fields): TranscriptEntry[] {
  if (role !== 'user' && role !== 'assistant') return [];
  const parts = listOf(content).map(fieldsOf);
  const said = saidIn(text ?? parts.filter(({ type, synthetic }) => type === 'text' && !synthetic));
  return [{ role, text: said }, ...parts.flatMap(resultOf)];
}

function resultOf({ type, tool, name, state }: Fields): TranscriptEntry[] {
  const { status, output, content, error } = fieldsOf(state);
  if (type !== 'tool' || (status !== 'completed' && status !== 'error')) return [];
  const text = saidIn(output ?? content) || textOf(fieldsOf(error).message ?? error);
  return [{ role: 'tool', text, tool: textOf(tool ?? name) }];
}

function readUsage({ role, tokens }: Fields): Usage | undefined {
  if (role !== 'assistant') return undefined;
  return { tokens: sumOf(tokens, ['input', 'output', 'reasoning']) + sumOf(fieldsOf(tokens).cache, ['read', 'write']) };
}
