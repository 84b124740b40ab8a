import type { AgentEvent, Memos } from '@agent-bundle/runtime/host';

// One read may raise `preToolUse` and then `beforeReadFile`, or only the second. Routes should judge it once.

/** The second hook follows at once. A later one may be of another read. */
const longestGapMs = 10_000;

function keyOf(event: AgentEvent): string | undefined {
  if (event.name !== 'tool/before' || event.tool.name !== 'Read') return undefined;
  const { conversation_id, generation_id } = event.native;
  return `read:cursor:${JSON.stringify([conversation_id, generation_id, event.tool.files.map(({ path }) => path)])}`;
}

export function notePassedRead(event: AgentEvent, memos: Memos): void {
  const key = event.native.hook_event_name === 'preToolUse' && keyOf(event);
  if (key) memos.set(key, Date.now());
}

/** Whether routes have just let this read pass. Each pass counts once. */
export function takePassedRead(event: AgentEvent, memos: Memos): boolean {
  const key = keyOf(event);
  const at = key && memos.get<number>(key);
  if (!at) return false;
  memos.delete(key);
  return event.native.hook_event_name === 'beforeReadFile' && Date.now() - at < longestGapMs;
}
