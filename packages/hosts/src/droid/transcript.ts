import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { actorId, anonymous, type Identity, known, rootIdentity, subagentIdentity } from '@agent-bundle/runtime/host';
import { contentText, type Fields, fieldsOf, jsonLines, textOf } from '../common/fields.ts';
import { readEnd } from '../common/file-end.ts';

// A subagent is a session of its own, whose payloads look like a root's. Only its transcript names its parent.

const firstLineBytes = 16 * 1024;
const lastLinesBytes = 1024 * 1024;
const maxDepth = 16;

/** The session that started this one, which is empty for a root. It throws if the transcript does not say. */
function callerIn(transcript: string): string {
  const first = fieldsOf(JSON.parse(readEnd(transcript, 'head', firstLineBytes).split('\n', 1)[0]!));
  if (first.type !== 'session_start') throw new Error('The transcript does not begin with its session.');
  return textOf(first.callingSessionId);
}

/** Transcripts are sorted by the directory in which each session began. */
function transcriptOf(session: string, beside: string): string {
  const name = `${session}.jsonl`;
  const usual = join(dirname(beside), name);
  if (existsSync(usual)) return usual;
  const all = dirname(dirname(beside));
  const others = readdirSync(all).map((folder) => join(all, folder, name));
  return others.find(existsSync) ?? usual;
}

export function isSubagent(native: Fields): boolean {
  try {
    return Boolean(native.calling_session_id || callerIn(textOf(native.transcript_path)));
  } catch {
    return false;
  }
}

export function identify(native: Fields): Identity {
  const [own, transcript] = [textOf(native.session_id), textOf(native.transcript_path)];
  const unknown = (): Identity => anonymous("Droid's transcripts do not say whether this is a subagent, or whose.");
  const above: string[] = [];
  try {
    for (let caller = callerIn(transcript); caller; caller = callerIn(transcriptOf(caller, transcript))) {
      if (above.push(caller) > maxDepth) return unknown();
    }
  } catch {
    return unknown();
  }
  const session = above.pop();
  if (!session) return rootIdentity('droid', own);
  return subagentIdentity('droid', session, own, known(actorId('droid', session, above[0]), 'derived'));
}

/** No payload holds what the agent said last. */
export function lastMessageOf(native: Fields): string {
  try {
    // The first line is the session's own, or cut.
    const lines = jsonLines(readEnd(textOf(native.transcript_path), 'tail', lastLinesBytes).replace(/^[^\n]*/, ''));
    const last = lines.map(({ message }) => fieldsOf(message)).findLast(({ role }) => role === 'assistant');
    return contentText(last?.content);
  } catch {
    return '';
  }
}
