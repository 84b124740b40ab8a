import { closeSync, openSync, readSync } from 'node:fs';
import { actorId, type Known, known, unavailable } from '@agent-bundle/runtime/host';
import { type Fields, textOf } from '../common/fields.ts';

/** The ids come first on the transcript's first line, which goes on with the whole system prompt. */
const headBytes = 8192;

export function codexActorId(session: string, thread: string): string {
  return actorId('codex', session, thread === session ? undefined : thread);
}

/** No payload names a parent. The subagent's own transcript does. */
export function findCodexParent(session: string, _agent: string, native: Fields): Known<string> {
  // On SubagentStop, `transcript_path` is the parent's.
  const transcript = textOf(
    native.hook_event_name === 'SubagentStop' ? native.agent_transcript_path : native.transcript_path,
  );
  const [, parent] = /^[^\n]*?"parent_thread_id":\s*"([^"]+)"/.exec(readHead(transcript)) ?? [];
  if (!parent) return unavailable("Codex has not recorded this subagent's parent in its transcript.");
  return known(codexActorId(session, parent), 'derived');
}

function readHead(file: string): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const head = Buffer.allocUnsafe(headBytes);
    return head.toString('utf8', 0, readSync(descriptor, head));
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
