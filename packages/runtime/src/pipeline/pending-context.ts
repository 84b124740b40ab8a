import { joinParagraphs } from '../document/nodes.ts';
import type { Tool } from '../events/types.ts';
import type { Memos } from './memos.ts';
import { cut } from './adapt.ts';

/** Context that an event could not carry, kept for the same agent's next event that can. */
export interface PendingContext {
  take(): string | undefined;
  add(context: string): void;
}

/** An agent that has no id is told apart by its `call`, so that none gets what is pending for another. */
export function pendingContext(memos: Memos, agentKey: string, call?: Tool): PendingContext {
  // The other files depend on what is on disk, which the call may change.
  const paths = call?.files.flatMap(({ path, via }) => (via ? [] : path));
  const callKey = call ? JSON.stringify([call.name, call.command, paths]) : '';
  const key = `pending:${agentKey}${callKey}`;
  return {
    take() {
      const context = memos.get<string>(key);
      if (context) memos.delete(key);
      return context;
    },
    add: (context) => memos.set(key, cut(joinParagraphs([memos.get<string>(key), context]))),
  };
}
