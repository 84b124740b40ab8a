import type { Identity, Known } from '@agent-bundle/runtime/host';
import { actorId, anonymous, known, rootIdentity, subagentIdentity, unavailable } from '@agent-bundle/runtime/host';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { readEnd } from '../common/file-end.ts';

/** The ids come first on the transcript's first line, which goes on with the whole system prompt. */
const headBytes = 8192;

function codexActorId(session: string, thread: string): string {
  return actorId('codex', session, thread === session ? undefined : thread);
}

/** No payload names a parent. The subagent's own transcript does. */
export function findCodexParent(session: string, _agent: string, native: Fields): Known<string> {
  // On SubagentStop, `transcript_path` is the parent's.
  const transcript = native.hook_event_name === 'SubagentStop' ? native.agent_transcript_path : native.transcript_path;
  const [, parent] = /^[^\n]*?"parent_thread_id":\s*"([^"]+)"/.exec(readHead(textOf(transcript))) ?? [];
  if (!parent) return unavailable("Codex has not recorded this subagent's parent in its transcript.");
  return known(codexActorId(session, parent), 'derived');
}

/** Who makes an MCP call. */
export function identifyThread(meta: Fields): Identity {
  const [session, thread] = [textOf(meta.sessionId), textOf(meta.threadId)];
  if (!session || !thread) return anonymous('Codex did not say who made this call.');
  if (thread === session) return rootIdentity('codex', session);
  const parentThread = textOf(fieldsOf(meta['x-codex-turn-metadata']).parent_thread_id);
  const parent = parentThread
    ? known(codexActorId(session, parentThread), 'native')
    : unavailable("Codex did not name this subagent's parent.");
  return subagentIdentity('codex', session, thread, parent);
}

function readHead(file: string): string {
  try {
    return readEnd(file, 'head', headBytes);
  } catch {
    return '';
  }
}
