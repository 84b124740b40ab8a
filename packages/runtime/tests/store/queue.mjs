import { defineState } from '@agent-bundle/runtime/state';
import { z } from 'zod';

/** Step `n` of a history in which a list and a map change in every way. */
export function advance(state, n) {
  state.queue.push({ n, text: `größe → ${n}` });
  if (n % 3 === 0) state.queue.shift();
  if (n % 7 === 0) state.queue.splice(1, 2, { n: -n, text: '' });
  if (n % 11 === 0) state.queue = state.queue.filter((item) => item.n % 2 === 0);
  state.byName[`k${n}`] = n;
  if (n % 2 === 0) delete state.byName[`k${n - 3}`];
}

export const queue = defineState({
  id: 'queue',
  version: 1,
  lifetime: 'workspace-durable',
  schema: z.object({
    queue: z.array(z.object({ n: z.number(), text: z.string() })),
    byName: z.record(z.string(), z.number()),
  }),
  initial: { queue: [], byName: {} },
  events: { advanced: z.number() },
  reduce: (draft, { payload }) => advance(draft, payload),
});
