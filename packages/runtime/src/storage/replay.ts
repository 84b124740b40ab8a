import { randomUUID } from 'node:crypto';
import { toolOf } from '../events/rules.ts';
import { runningProvider } from '../renderer/providers.ts';
import type { RequestFacts } from '../renderer/scope.ts';

/** Names what a request does, so that the same event gives the same names when a host sends it again. */
export interface Replay {
  /** Later operations belong to this route or job. Counting by owner keeps names apart if a renderer is replaced. */
  enter(owner: string): void;
  /** The name of the next operation of this kind, or undefined if nothing could repeat it. */
  keyFor(operation: string): string | undefined;
}

/** A job shares its request with the route that deferred it. */
const requestIds = new WeakMap<RequestFacts, string>();

function idOf(request: RequestFacts): string {
  if (!requestIds.has(request)) requestIds.set(request, randomUUID());
  return requestIds.get(request)!;
}

export function createReplay(request: RequestFacts): Replay {
  const { host, actor, session, event, callId } = request;
  const counts = new Map<string, number>();
  let owner = '';
  return {
    enter: (name) => void (owner = name),
    keyFor(operation) {
      // A provider runs again for each job and in each new renderer, under whichever route needs it first.
      const provider = runningProvider();
      const call = (event && callId) ?? (provider && idOf(request));
      if (call === undefined) return undefined;
      const who = actor.available ? actor.value.id : [host, session.available && session.value.id];
      const kind = JSON.stringify([who, event?.name, call, event && toolOf(event)?.name, provider ?? owner, operation]);
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return `${kind}${counts.get(kind)}`;
    },
  };
}
