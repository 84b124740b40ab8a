import { defineState, type Frozen } from '@agent-bundle/runtime/state';
import { z } from 'zod';

const note = z.object({
  text: z.string(),
  /** Files and folders, relative to the repository. None means that it holds everywhere. */
  paths: z.array(z.string()),
  date: z.iso.date(),
});
const decision = note.extend({ id: z.int() });

export type Decision = Frozen<z.infer<typeof decision>>;

/** What the first release stored, and what a team shares through PostgreSQL. `store/carry.ts` brings it into the database. */
export default defineState({
  id: 'decisions',
  version: 1,
  lifetime: 'workspace-durable',
  schema: z.object({ lastId: z.int(), decisions: z.array(decision) }),
  initial: { lastId: 0, decisions: [] },
  events: { remembered: note, forgotten: z.object({ id: z.int() }) },
  reduce(draft, event) {
    if (event.name === 'forgotten') {
      draft.decisions = draft.decisions.filter(({ id }) => id !== event.payload.id);
      return;
    }
    const known = draft.decisions.find(({ text }) => text === event.payload.text);
    if (known) Object.assign(known, event.payload);
    else draft.decisions.push({ id: ++draft.lastId, ...event.payload });
  },
});
