/** A guard, two counters for each agent, a service, a command line and a notice on request. `version` makes two builds of it. */
export function soakFiles(version: number): Record<string, string> {
  return {
    'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
import { z } from 'zod';
export default defineState({
  id: 'soak', version: 1, lifetime: 'workspace-durable',
  schema: z.object({ counts: z.record(z.string(), z.number()) }), initial: { counts: {} },
  events: { counted: z.object({ actor: z.string() }) },
  reduce(draft, { payload: { actor } }) { draft.counts[actor] = (draft.counts[actor] ?? 0) + 1; },
});`,
    'src/events/tool/before.tsx': `import { Agent } from '@agent-bundle/runtime';
export const config = { tools: ['shell'], timeout: 5 };
export default ({ event }) => event.tool.command === 'forbidden' && <Agent.Deny>Refused by build ${version}.</Agent.Deny>;`,
    'src/rows.ts': `import { openDatabase } from '@agent-bundle/runtime/database';
export const openRows = () => openDatabase('rows', { migrations: ['CREATE TABLE rows (actor); CREATE INDEX actors ON rows (actor)'] });
export const countRows = (database, id) => database.prepare('SELECT count(*) AS n FROM rows WHERE actor = ?').get(id).n;`,
    'src/services/place.ts': `import { basename } from 'node:path';
export default ({ root }) => ({ folder: () => basename(root) });`,
    'src/cli/rows.tsx': `import { z } from 'zod';
import { countRows, openRows } from '../rows.ts';
export const config = { description: 'Counts rows.', positionals: ['id'] };
export const inputSchema = z.object({ id: z.string() });
export default async ({ input }) => String(countRows(await openRows(), input.id));`,
    'src/events/tool/after.tsx': `import { agent } from '@agent-bundle/runtime';
import { countRows, openRows } from '../../rows.ts';
export const config = { timeout: 5 };
export default async function After({ event }) {
  const { actor, state, notices, services } = await agent();
  const { id } = actor.value;
  const [verb, actorId, note] = event.tool.command.split(' ');
  if (verb === 'service') return 'reply=' + (await services.place.folder());
  if (verb === 'database') {
    const database = await openRows();
    database.prepare('INSERT INTO rows VALUES (?)').run(id);
    return 'reply=' + countRows(database, id);
  }
  if (verb === 'tell') await notices.publish({ recipient: { actorId }, content: 'note-' + note });
  return 'reply=' + (await state.dispatch('counted', { actor: id })).state.counts[id];
}`,
  };
}
