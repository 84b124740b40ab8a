import type { TraceEntry } from '@agent-bundle/runtime/client';

export interface ActorNode {
  id: string;
  host: string;
  /** Null for a root, and absent while no entry has told. */
  parent?: string | null;
  /** How many of its ancestors are listed above it. */
  depth: number;
  /** A subagent's type, once it has been seen to start. */
  agentType?: string;
  /** `idle` is between turns. */
  status: 'active' | 'idle' | 'ended';
  entries: number;
}

export interface ActorTree {
  add(entry: TraceEntry): void;
  /** An actor goes with the last of its entries. */
  remove(entry: TraceEntry): void;
  list(): readonly ActorNode[];
}

type Actor = Omit<ActorNode, 'depth'>;

const statusAfter: Record<string, Actor['status']> = { stop: 'idle', 'agent/stop': 'ended', 'session/end': 'ended' };

export function createActorTree(): ActorTree {
  const actors = new Map<string, Actor>();
  let listed: ActorNode[] | undefined;

  return {
    add(entry) {
      if (!entry.actor) return;
      const { id, parent } = entry.actor;
      const actor = actors.get(id) ?? { id, host: entry.host, status: 'active', entries: 0 };
      actors.set(id, actor);
      actor.entries++;
      actor.status = statusOf(entry) ?? actor.status;
      if (parent !== undefined) actor.parent = parent;
      if (entry.kind === 'session' && entry.event === 'agent/start') actor.agentType = entry.text;
      listed = undefined;
    },
    remove(entry) {
      const actor = entry.actor && actors.get(entry.actor.id);
      if (actor && --actor.entries === 0) actors.delete(actor.id);
      listed = undefined;
    },
    list: () => (listed ??= flatten(actors)),
  };
}

function statusOf(entry: TraceEntry): Actor['status'] | undefined {
  if (entry.kind === 'session')
    return entry.event === 'notification' ? undefined : (statusAfter[entry.event] ?? 'active');
  const isContinued = entry.kind === 'decision' && entry.decision === 'continue';
  return entry.kind === 'prompt' || entry.kind === 'tool' || isContinued ? 'active' : undefined;
}

function flatten(actors: Map<string, Actor>): ActorNode[] {
  const roots: Actor[] = [];
  const children = new Map<string, Actor[]>([...actors.keys()].map((id) => [id, []]));
  for (const actor of actors.values()) (children.get(actor.parent ?? '') ?? roots).push(actor);

  const nodes = new Map<string, ActorNode>();
  function visit(actor: Actor, depth: number): void {
    if (nodes.has(actor.id)) return;
    nodes.set(actor.id, { ...actor, depth });
    for (const child of children.get(actor.id)!) visit(child, depth + 1);
  }
  // After the roots come any actors that a faulty recording made their own ancestors.
  for (const actor of [...roots, ...actors.values()]) visit(actor, 0);
  return [...nodes.values()];
}
