import { defineState } from '@agent-bundle/runtime/state';
import { z } from 'zod';
import { finishSession, finishStandIn, recordSighting, startShellCall, succeed } from './domain/agents.ts';
import { changeUpdate, dropChanges, recordChanges, worktreeOf } from './domain/changes.ts';
import { recordOverlaps } from './domain/overlaps.ts';
import { overlap, sighting, topology } from './domain/topology.ts';

const changes = z.array(changeUpdate);

export default defineState({
  id: 'topology',
  version: 1,
  lifetime: 'workspace-durable',
  schema: topology,
  initial: { agents: {}, worktrees: {}, overlaps: {} },
  events: {
    observed: z.object({ agent: sighting, changes, occasion: z.enum(['shell', 'clear', 'exit']).nullable() }),
    scanned: z.object({
      worktree: z.string(),
      head: z.string().nullable(),
      branch: z.string().nullable().optional(),
      at: z.number(),
      changes,
      dropped: z.array(z.string()),
    }),
    parsed: changeUpdate,
    removed: z.object({ worktrees: z.array(z.string()) }),
    judged: z.record(z.string(), overlap.nullable()),
  },
  reduce(draft, { name, payload }) {
    switch (name) {
      case 'observed': {
        const { agent, occasion } = payload;
        if (occasion === 'clear') succeed(draft, agent);
        recordSighting(draft, agent);
        if (occasion === 'shell') startShellCall(draft, agent);
        if (occasion === 'exit') finishSession(draft, agent.session);
        if (agent.identified) finishStandIn(draft, agent.session);
        return recordChanges(draft, payload.changes);
      }
      case 'scanned':
        Object.assign(worktreeOf(draft, payload.worktree), { head: payload.head, branch: payload.branch ?? null });
        dropChanges(draft, payload.worktree, payload.dropped, payload.at);
        return recordChanges(draft, payload.changes);
      case 'parsed':
        return recordChanges(draft, [payload]);
      case 'removed':
        for (const root of payload.worktrees) delete draft.worktrees[root];
        return;
      case 'judged':
        return recordOverlaps(draft, payload);
    }
  },
});
