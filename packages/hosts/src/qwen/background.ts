import type { Memos } from '@agent-bundle/runtime/host';
import { type Fields, fieldsOf, listOf, textOf } from '../common/fields.ts';
import { readEnd } from '../common/file-end.ts';

// After a turn, Qwen Code may run agents of its own, such as the one that updates memory. Their payloads have no
// agent's id. But they name the prompt of a turn that has stopped, and need no approval. The root's can too, if it is
// sent back to work, but only its calls are in the transcript. That is written late, so our own Continue is counted too.

const lastLinesBytes = 1024 * 1024;

function keyOf(native: Fields): string {
  return `stopped:qwen:${textOf(native.session_id)}:${textOf(native.prompt_id)}`;
}

export function noteStop(native: Fields, memos: Memos): void {
  if (native.prompt_id) memos.append(keyOf(native), 1);
}

export function noteSentBack(native: Fields, memos: Memos): void {
  if (native.prompt_id) memos.append(keyOf(native), -1);
}

/** The two notes of one stop come from hooks that run side by side, so only their sum counts. */
function hasStopped(native: Fields, memos: Memos): boolean {
  return memos.list<number>(keyOf(native)).reduce((sum, note) => sum + note, 0) > 0;
}

export function mayBeBackgroundAgent(native: Fields, memos: Memos): boolean {
  const call = textOf(native.tool_call_id ?? fieldsOf(listOf(native.tool_calls)[0]).tool_call_id);
  if (!call || native.agent_id || native.permission_mode !== 'yolo' || !hasStopped(native, memos)) return false;
  try {
    return !readEnd(textOf(native.transcript_path), 'tail', lastLinesBytes).includes(`"id":${JSON.stringify(call)}`);
  } catch {
    return true;
  }
}
