import { defineState } from '@agent-bundle/runtime/state';
import { z } from 'zod';

/** Counts each writer's commits, and refuses one that skips or repeats a number. */
export const tally = defineState({
  id: 'tally',
  version: 1,
  lifetime: 'workspace-durable',
  schema: z.record(z.string(), z.number()),
  initial: {},
  events: { counted: z.object({ writer: z.string(), count: z.number(), ballast: z.string().optional() }) },
  reduce(draft, { payload: { writer, count } }) {
    if (count !== (draft[writer] ?? 0) + 1) throw new Error(`${writer} went from ${draft[writer]} to ${count}`);
    draft[writer] = count;
  },
});
