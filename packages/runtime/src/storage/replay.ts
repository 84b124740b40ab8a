import { toolOf } from '../events/rules.ts';
import type { RequestFacts } from '../renderer/scope.ts';

/** Names what a request does, so that the same event gives the same names when a host sends it again. */
export interface Replay {
  /** Later operations belong to this route or job. Counting by owner keeps names apart if a renderer is replaced. */
  enter(owner: string): void;
  /** The name of the next operation of this kind, or undefined for an event that has no call id. */
  keyFor(operation: string): string | undefined;
}

export function createReplay({ host, actor, session, event, callId }: RequestFacts): Replay {
  const counts = new Map<string, number>();
  let owner = '';
  return {
    enter: (name) => void (owner = name),
    keyFor(operation) {
      if (!event || callId === undefined) return undefined;
      const who = actor.available ? actor.value.id : [host, session.available && session.value.id];
      const kind = JSON.stringify([who, event.name, callId, toolOf(event)?.name, owner, operation]);
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return `${kind}${counts.get(kind)}`;
    },
  };
}
