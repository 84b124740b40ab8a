import type { EventName, Identity, Memos } from '@agent-bundle/runtime/host';
import { actorId, anonymous, isRootEvent, known, rootIdentity } from '@agent-bundle/runtime/host';
import { subagentIdentity, unavailable } from '@agent-bundle/runtime/host';
import { type Fields, textOf } from '../common/fields.ts';

// Nothing marks a subagent's calls. They may carry its parent's conversation id, or one of their own.
// So a call is a root's only while no subagent that could have made it is at work.

/** A subagent has started or stopped. A stop may name neither it nor its parent. */
interface Mark {
  starts: boolean;
  agent: string;
  parent: string;
  conversation: string;
  at: number;
}

/** One that is refused never stops. A new prompt is no proof of its end, because it may run in the background. */
const longestRunMs = 4 * 60 * 60_000;
const unmarked = 'A subagent is running, and Cursor does not say which agent this is.';

const marksKey = (native: Fields): string => `subagents:cursor:${JSON.stringify(native.workspace_roots)}`;
const promptedKey = (conversation: string): string => `prompted:cursor:${conversation}`;

function markOf(event: EventName, native: Fields): Mark {
  const conversation = textOf(native.conversation_id);
  const [agent, parent] = [textOf(native.subagent_id), textOf(native.parent_conversation_id) || conversation];
  return { starts: event === 'agent/start', agent, parent, conversation, at: Date.now() };
}

export function watchSubagents(event: EventName, native: Fields, memos: Memos): void {
  const mark = markOf(event, native);
  if (event === 'prompt/submit') return memos.set(promptedKey(mark.conversation), true);
  // Not on a stop, whose routes run side by side with this and still need its start.
  if (mark.starts && running(memos.list(marksKey(native))).length === 0) memos.delete(marksKey(native));
  memos.append(marksKey(native), mark);
}

function running(marks: Mark[]): Mark[] {
  const open: Mark[] = [];
  for (const mark of marks) {
    if (mark.starts) open.push(mark);
    else {
      const index = open.findIndex((each) => isOwnedBy(each, mark.parent) || each.parent === mark.parent);
      if (index >= 0) open.splice(index, 1);
    }
  }
  return open.filter(({ at }) => Date.now() - at < longestRunMs);
}

function isOwnedBy(mark: Mark, conversation: string): boolean {
  return conversation === mark.agent || conversation === mark.conversation;
}

export function identify(event: EventName, native: Fields, memos: Memos): Identity {
  const { agent, parent, conversation } = markOf(event, native);
  if (!conversation) return anonymous("The host's payload has no conversation id.");
  if (isRootEvent(event)) return rootIdentity('cursor', conversation);
  const marks = memos.list<Mark>(marksKey(native));
  // This stop may already have been counted.
  const candidates = event === 'agent/stop' ? marks.filter(({ starts }) => starts) : running(marks);
  const others = candidates.filter((each) => !agent || each.agent !== agent);
  const starter = others.find((each) => each.parent === parent || isOwnedBy(each, parent))?.parent;
  // Only a root is prompted.
  if (!starter && others.length > 0 && !memos.get(promptedKey(parent))) return anonymous(unmarked);

  const session = starter ?? parent;
  const root = rootIdentity('cursor', session);
  if (agent) {
    const parentId = starter ? unavailable(unmarked) : known(actorId('cursor', session), 'native');
    return subagentIdentity('cursor', session, agent, parentId);
  }
  if (event.startsWith('agent/')) return { ...root, actor: unavailable('Cursor does not say which subagent this is.') };
  return starter ? { ...root, actor: unavailable(unmarked) } : root;
}
