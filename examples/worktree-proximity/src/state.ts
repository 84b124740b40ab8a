import { defineState } from '@agent-bundle/runtime/state';
import { z } from 'zod';
import { finishSession, finishStandIn, recordSighting, startShellCall, succeed } from './domain/agents.ts';
import { edit, pieceUpdate, recordEdits, recordPiece } from './domain/pieces.ts';
import { recordTold, toldUpdate } from './domain/telling.ts';
import { overlap, participant, sighting, topology, workspace } from './domain/topology.ts';
import { fromFirstVersion } from './migration.ts';

export default defineState({
  id: 'topology',
  version: 2,
  lifetime: 'workspace-durable',
  schema: topology,
  initial: { agents: {}, pieces: {}, told: {}, overlaps: {}, home: null },
  migrations: { 2: fromFirstVersion },
  events: {
    observed: z.object({
      agent: sighting,
      edits: z.array(edit),
      occasion: z.enum(['shell', 'clear', 'exit']).nullable(),
    }),
    surveyed: pieceUpdate,
    removed: z.object({ pieces: z.array(z.string()), machines: z.array(z.string()) }),
    judged: z.object({ machine: z.string(), overlaps: z.array(overlap) }),
    told: toldUpdate,
    /** This clone's state goes on in another clone's store, or in its own again. */
    moved: z.object({ home: workspace.nullable() }),
    joined: z.object({ agents: z.array(participant) }),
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
        return recordEdits(draft, payload.edits, agent.id, agent.seenAt);
      }
      case 'surveyed':
        return recordPiece(draft, payload);
      case 'removed':
        for (const id of payload.pieces) delete draft.pieces[id];
        for (const machine of payload.machines) delete draft.overlaps[machine];
        return;
      case 'judged':
        draft.overlaps[payload.machine] = payload.overlaps;
        return;
      case 'told':
        return recordTold(draft, payload);
      case 'moved':
        draft.home = payload.home;
        return;
      case 'joined':
        for (const agent of payload.agents) draft.agents[agent.id] ??= agent;
    }
  },
});
