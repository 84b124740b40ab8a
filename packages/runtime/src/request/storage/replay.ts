import { randomUUID } from 'node:crypto';
import type { RequestFacts } from '../../events/request-facts.ts';
import { digest } from '../../store/rows.ts';
import { runningProvider } from '../providers.ts';

/** Names what a request does, so that the same event gives the same names when a host sends it again. */
export interface Replay {
  /** Later operations belong to this route or job. Counting by owner keeps names apart if a renderer is replaced. */
  enter(owner: string): void;
  /** The name of the next operation of this kind, or undefined if nothing could repeat it. */
  keyFor(operation: string): string | undefined;
}

/** A job shares its request with the route that deferred it. */
const requestIds = new WeakMap<RequestFacts, string>();

function isRepeatable({ event, callId }: RequestFacts): boolean {
  return event !== undefined && callId !== undefined;
}

/** Hosts pass on whatever call id the model's server chose, and it may reuse one. So the whole payload counts. */
function idOf(request: RequestFacts): string {
  if (!requestIds.has(request)) {
    const { host, event, callId } = request;
    requestIds.set(request, isRepeatable(request) ? digest(host, event?.name, callId, event?.native) : randomUUID());
  }
  return requestIds.get(request)!;
}

export function createReplay(request: RequestFacts): Replay {
  const providerCounts = new Map<string, number>();
  const ownerCounts = new Map<string, number>();
  let owner = '';
  return {
    // A route that rewrites runs again on the final call, and then repeats itself.
    enter(name) {
      owner = name;
      ownerCounts.clear();
    },
    keyFor(operation) {
      // A provider runs again for each job and in each new renderer, under whichever route needs it first.
      const provider = runningProvider();
      if (!provider && !isRepeatable(request) && request.event?.name !== 'tool/before') return undefined;
      const counts = provider ? providerCounts : ownerCounts;
      const { actor } = request;
      const kind = JSON.stringify([actor.available && actor.value.id, idOf(request), provider ?? owner, operation]);
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return `${kind}${counts.get(kind)}`;
    },
  };
}
