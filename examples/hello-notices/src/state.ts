import { defineState } from '@agent-bundle/runtime/state';
import { z } from 'zod';

const edit = z.object({ file: z.string(), actorId: z.string() });

/** Who last edited each file. All worktrees of a repository share it, on every host. */
export default defineState({
  id: 'edits',
  version: 1,
  lifetime: 'workspace-durable',
  schema: z.object({ edits: z.array(edit) }),
  initial: { edits: [] },
  events: { edited: edit },
  reduce(draft, { payload }) {
    const last = draft.edits.find(({ file }) => file === payload.file);
    if (last) last.actorId = payload.actorId;
    else draft.edits.push(payload);
  },
});
