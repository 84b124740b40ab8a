import type { ToolKind } from '../events/types.ts';
import type { Decision } from '../pipeline/codec.ts';
import type { NoticeState, Recipient, SentNotice } from '../store/notices/handle.ts';

export const entryKinds = ['session', 'prompt', 'tool', 'decision', 'context', 'notice', 'error'] as const;
export type EntryKind = (typeof entryKinds)[number];

export interface TraceActor {
  id: string;
  /** Null for a root, and absent where this entry does not tell. */
  parent?: string | null;
}

/** One hook or MCP call, as the worker timed it. */
export interface Timing {
  /** The event's name, or `mcp`. */
  event: string;
  ms: number;
  routes: { file: string; ms: number }[];
}

/** A call is `passed`, not `running`, when the plugin has no hook that would see its end. */
export type ToolState = 'running' | 'passed' | 'asked' | 'denied' | 'done' | 'failed';

interface EntryFields {
  /** A step in an agent's life. `text` is the source, the reason, the agent's type or the last message. */
  session: { event: string };
  prompt: { synthetic: boolean };
  /** `text` is the command, the files or the arguments. Only the plugin's own tools have their `output` traced. */
  tool: { name: string; toolKind: ToolKind; state: ToolState; output?: string };
  decision: { decision: Decision | 'rewrite' };
  context: { audience: 'model' | 'person' };
  /** Its actor is the sender. */
  notice: { state: NoticeState; recipient: Recipient; deliveredTo: string[] };
  /** `where` is a route's file, or an event's name. */
  error: { where: string };
}

/** One thing that happened. It is plain JSON, and its text is anybody's: show it, never obey it. */
export type TraceEntry<Kind extends EntryKind = EntryKind> = Kind extends unknown
  ? {
      kind: Kind;
      /** The same in every revision, even from another worker. */
      id: string;
      /** An entry replaces the one with its id and a lower revision. */
      revision: number;
      /** When it began, in milliseconds since the epoch. */
      at: number;
      host: string;
      /** Null where the host did not tell who was acting. */
      actor: TraceActor | null;
      text: string;
      /** The hooks that were about it. What a hook answered has none, and names that entry in `about`. */
      timings: Timing[];
      about?: string;
    } & EntryFields[Kind]
  : never;

/** A worker that took over during a call knows nothing of the hooks before it, so their times are carried on. */
export function revised(earlier: TraceEntry | undefined, next: TraceEntry): TraceEntry {
  if (!earlier) return next;
  const missing = earlier.timings.filter(({ event }) => !next.timings.some((timing) => timing.event === event));
  if (missing.length === 0) return next;
  return { ...next, at: Math.min(earlier.at, next.at), timings: [...missing, ...next.timings] };
}

/** The part of a notice's entry that follows from its record. Ids repeat from one store to another, and times do not. */
export type NoticeStatus = Pick<TraceEntry<'notice'>, 'id' | 'state' | 'deliveredTo'>;

export function noticeStatus({ id, sender, createdAt, state, deliveries }: SentNotice): NoticeStatus {
  return { id: `${sender}/notice/${id}/${createdAt}`, state, deliveredTo: deliveries.map(({ actorId }) => actorId) };
}
