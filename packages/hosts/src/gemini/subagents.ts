import { type EventName, isRootEvent, type Memos } from '@agent-bundle/runtime/host';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { subagentTool } from './tools.ts';

// A subagent's hooks look exactly like its parent's. All that sets them apart is the open call that runs it.

/** A call that runs a subagent has opened, or closed. */
type Mark = [task: string, step: 1 | -1];

function keyOf(native: Fields): string {
  return `subagents:gemini:${textOf(native.session_id)}`;
}

/** Counts the calls that run a subagent. One that fails or is refused never closes, so a new turn starts afresh. */
export function watchSubagents(event: EventName, native: Fields, memos: Memos): void {
  if (event === 'prompt/submit') return memos.delete(keyOf(native));
  if (native.tool_name !== subagentTool) return;
  // Loaded here, because every cold start loads this module and few need a hash.
  const { hash } = process.getBuiltinModule('node:crypto');
  const task = hash('sha256', textOf(fieldsOf(native.tool_input).prompt), 'base64url');
  memos.append(keyOf(native), [task, event === 'tool/before' ? 1 : -1] satisfies Mark);
}

export function mayBeSubagent(event: EventName, native: Fields, memos: Memos): boolean {
  // A subagent cannot start another.
  if (isRootEvent(event) || native.tool_name === subagentTool) return false;
  // Hooks run side by side, so marks come in any order. One that is lost can upset only the count of its own task.
  const open = new Map<string, number>();
  for (const [task, step] of memos.list<Mark>(keyOf(native))) open.set(task, (open.get(task) ?? 0) + step);
  return [...open.values()].some((count) => count > 0);
}
