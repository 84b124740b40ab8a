import { revised, type TraceEntry } from './trace.ts';

export interface TraceViewer {
  /** Asks for one more batch, which is sent as soon as there is anything in it. */
  pull(): void;
  detach(): void;
}

export interface TraceBuffer {
  get(id: string): TraceEntry | undefined;
  /** Ignores an entry that is no newer than the one it holds. */
  put(entry: TraceEntry): void;
  /** Sends what was put to the viewers who have asked. */
  flush(): void;
  /** A viewer starts from the oldest entry still held. */
  attach(send: (entries: TraceEntry[]) => void): TraceViewer;
}

/** All that a viewer costs, however far behind it is: the ids of held entries that it has yet to see. */
interface Backlog {
  unseen: Set<string>;
  isWaiting: boolean;
  send(entries: TraceEntry[]): void;
}

const maxHeldEntries = 2000;
/** Small enough that encoding a batch holds up no hook. */
const maxBatchEntries = 100;

/** The latest revisions of the latest entries. */
export function createTraceBuffer(capacity: number = maxHeldEntries): TraceBuffer {
  const entries = new Map<string, TraceEntry>();
  const backlogs = new Set<Backlog>();

  function serve(backlog: Backlog): void {
    if (!backlog.isWaiting || backlog.unseen.size === 0) return;
    const batch: TraceEntry[] = [];
    for (const id of backlog.unseen) {
      backlog.unseen.delete(id);
      if (batch.push(entries.get(id)!) === maxBatchEntries) break;
    }
    backlog.isWaiting = false;
    backlog.send(batch);
  }

  return {
    get: (id) => entries.get(id),
    put(entry) {
      const earlier = entries.get(entry.id);
      if (entry.revision <= (earlier?.revision ?? 0)) return;
      entries.set(entry.id, revised(earlier, entry));
      for (const { unseen } of backlogs) unseen.add(entry.id);
      if (entries.size <= capacity) return;
      const oldest = entries.keys().next().value!;
      entries.delete(oldest);
      for (const { unseen } of backlogs) unseen.delete(oldest);
    },
    flush: () => backlogs.forEach(serve),
    attach(send) {
      const backlog: Backlog = { unseen: new Set(entries.keys()), isWaiting: false, send };
      backlogs.add(backlog);
      return {
        pull() {
          backlog.isWaiting = true;
          serve(backlog);
        },
        detach: () => void backlogs.delete(backlog),
      };
    },
  };
}
