import { z } from 'zod';
import type { TraceEntry } from '../trace/model.ts';

/** The dispatcher cuts a text at 4,000 characters, and says so. Wrapping a far longer one would stall the screen. */
const text = z.string().max(5000);
const timed = z.object({ ms: z.number() });

const common = z.object({
  id: text,
  revision: z.number(),
  at: z.number(),
  host: text,
  actor: z.object({ id: text, parent: text.nullish() }).nullable(),
  text,
  timings: z.array(timed.extend({ event: text, routes: z.array(timed.extend({ file: text })) })),
  about: text.optional(),
});

const entry: z.ZodType<TraceEntry> = z.discriminatedUnion('kind', [
  common.extend({ kind: z.literal('session'), event: text }),
  common.extend({ kind: z.literal('prompt'), synthetic: z.boolean() }),
  common.extend({
    kind: z.literal('tool'),
    name: text,
    toolKind: z.enum(['shell', 'read', 'edit', 'mcp', 'agent', 'other']),
    state: z.enum(['running', 'passed', 'asked', 'denied', 'done', 'failed']),
    output: text.optional(),
  }),
  common.extend({ kind: z.literal('decision'), decision: z.enum(['deny', 'ask', 'allow', 'continue', 'rewrite']) }),
  common.extend({ kind: z.literal('context'), audience: z.enum(['model', 'person']) }),
  common.extend({
    kind: z.literal('notice'),
    state: z.enum(['pending', 'attempted', 'acknowledged', 'expired', 'withdrawn', 'unavailable']),
    recipient: z.union([z.object({ actorId: text }), z.object({ sessionId: text }), z.object({ worktree: text })]),
    deliveredTo: z.array(text),
  }),
  common.extend({ kind: z.literal('error'), where: text }),
]);

/** Reads one line of a recording, or throws what is wrong with it. */
export function readEntry(line: string): TraceEntry {
  const { data, error } = entry.safeParse(JSON.parse(line));
  if (data) return data;
  const { path, message } = error.issues[0]!;
  throw new Error(path.length > 0 ? `"${path.join('.')}": ${message}` : message);
}
