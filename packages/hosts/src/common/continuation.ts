import type { HookCall, Memos, Outcome } from '@agent-bundle/runtime/host';
import { type Fields, textOf } from './fields.ts';

// Some hosts send the reason to continue back as a prompt, joined with those of other hooks, and do not mark it.

function keyOf(host: string, native: Fields): string {
  return `continuation:${host}:${textOf(native.session_id ?? native.sessionId ?? native.conversation_id)}`;
}

export function noteContinuation(host: string, { event }: HookCall, { decision }: Outcome, memos: Memos): void {
  if (decision?.kind === 'continue' && event.name === 'stop') memos.set(keyOf(host, event.native), decision.reason);
}

/** Whether a prompt holds the reason that was noted. Only the next prompt can. */
export function takeContinuation(host: string, prompt: string, native: Fields, memos: Memos): boolean {
  const reason = memos.get<string>(keyOf(host, native));
  memos.delete(keyOf(host, native));
  return reason !== undefined && prompt.includes(reason);
}
