// The workbench runs this in a browser, so it does no I/O and imports nothing of Node's.
import { revised, type TraceEntry } from '@agent-bundle/runtime/client';
import { type ActorNode, createActorTree } from './actors.ts';

export { entryKinds, type Timing, type TraceEntry } from '@agent-bundle/runtime/client';
export type { ActorNode };

/** The latest revision of the latest entries, in the order of their first arrival. */
export interface TraceModel {
  /** Adds an entry, or replaces an earlier revision in place. False if it is no newer, and nothing has changed. */
  put(entry: TraceEntry): boolean;
  get(id: string): TraceEntry | undefined;
  /** Entries are at positions `start` to `end - 1`. An entry keeps its position until it is dropped. */
  readonly start: number;
  readonly end: number;
  at(position: number): TraceEntry | undefined;
  positionOf(id: string): number | undefined;
  /** Rises with each change. */
  readonly version: number;
  /** The actors of its entries, each followed by its subagents. Its cost grows with actors, not entries. */
  actors(): readonly ActorNode[];
}

/**
 * Holds a trace for a view, and drops the oldest entry once it has `capacity`. Each operation takes constant time.
 *
 * @example
 * const model = createTraceModel();
 * entries.forEach(model.put);
 * const newest = model.at(model.end - 1);
 */
export function createTraceModel(capacity: number = 100_000): TraceModel {
  const ring: TraceEntry[] = [];
  const positions = new Map<string, number>();
  const tree = createActorTree();

  function at(position: number): TraceEntry | undefined {
    return position >= model.start && position < model.end ? ring[position % capacity] : undefined;
  }

  function put(entry: TraceEntry): boolean {
    const known = positions.get(entry.id);
    const slot = (known ?? model.end) % capacity;
    const replaced = ring[slot];
    if (known !== undefined && entry.revision <= replaced!.revision) return false;
    if (known === undefined) {
      if (replaced) positions.delete(replaced.id);
      positions.set(entry.id, model.end++);
      model.start = Math.max(0, model.end - capacity);
    }
    ring[slot] = known === undefined ? entry : revised(replaced, entry);
    tree.add(entry);
    if (replaced) tree.remove(replaced);
    model.version++;
    return true;
  }

  const get: TraceModel['get'] = (id) => at(positions.get(id) ?? -1);
  const positionOf: TraceModel['positionOf'] = (id) => positions.get(id);
  const model = { start: 0, end: 0, version: 0, put, get, at, positionOf, actors: tree.list };
  return model;
}

/** The ids of an entry's actor and, for a notice, of those it is to. */
export function participants(entry: TraceEntry): string[] {
  const ids = entry.actor ? [entry.actor.id] : [];
  if (entry.kind !== 'notice') return ids;
  return [...ids, ...('actorId' in entry.recipient ? [entry.recipient.actorId] : []), ...entry.deliveredTo];
}
