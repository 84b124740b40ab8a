import { defineState } from '@agent-bundle/runtime/state';
import { z } from 'zod';

const source = z.object({ path: z.string(), root: z.string() });
const session = z.object({
  id: z.string(),
  /** What was edited since the tests last passed. */
  untested: z.array(source),
  /** What has been said of skipped steps. */
  told: z.array(z.string()),
});

const maxSessions = 50;

export default defineState({
  id: 'gate',
  version: 1,
  lifetime: 'workspace-durable',
  schema: z.object({ sessions: z.array(session) }),
  initial: { sessions: [] },
  events: {
    edited: z.object({ id: z.string(), sources: z.array(source) }),
    passed: z.object({ id: z.string(), sources: z.array(source) }),
    told: z.object({ id: z.string(), text: z.string() }),
  },
  reduce({ sessions }, { name, payload }) {
    if (!sessions.some(({ id }) => id === payload.id)) sessions.push({ id: payload.id, untested: [], told: [] });
    if (sessions.length > maxSessions) sessions.shift();
    const own = sessions.find(({ id }) => id === payload.id)!;
    if (name === 'told') return void own.told.push(payload.text);
    own.untested = own.untested.filter(({ path }) => !payload.sources.some((each) => each.path === path));
    if (name === 'edited') own.untested.push(...payload.sources);
  },
});
