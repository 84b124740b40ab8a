// The workbench runs this in a browser, so it does no I/O and imports nothing of Node's.
import type { TraceEntry } from '@agent-bundle/runtime/client';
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
  let end = 0;
  let version = 0;

  const start = (): number => Math.max(0, end - capacity);
  const at = (position: number): TraceEntry | undefined =>
    position >= start() && position < end ? ring[position % capacity] : undefined;

  return {
    put(entry) {
      const known = positions.get(entry.id);
      const slot = (known ?? end) % capacity;
      const replaced = ring[slot];
      if (known !== undefined && entry.revision <= replaced!.revision) return false;
      if (known === undefined) {
        if (replaced) positions.delete(replaced.id);
        positions.set(entry.id, end++);
      }
      ring[slot] = entry;
      tree.add(entry);
      if (replaced) tree.remove(replaced);
      version++;
      return true;
    },
    get: (id) => at(positions.get(id) ?? -1),
    get start() {
      return start();
    },
    get end() {
      return end;
    },
    at,
    positionOf: (id) => positions.get(id),
    get version() {
      return version;
    },
    actors: tree.list,
  };
}

/**
 * Whether an entry is by an actor, or is a notice to it.
 *
 * @example
 * if (involves(entry, 'codex:session-1')) filtered.put(entry);
 */
export function involves(entry: TraceEntry, actorId: string): boolean {
  return participants(entry).includes(actorId);
}

/** The ids of an entry's actor and, for a notice, of those it is to. */
export function participants(entry: TraceEntry): string[] {
  const ids = entry.actor ? [entry.actor.id] : [];
  if (entry.kind !== 'notice') return ids;
  return [...ids, ...('actorId' in entry.recipient ? [entry.recipient.actorId] : []), ...entry.deliveredTo];
}
