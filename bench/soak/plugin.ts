/** A guard, a counter per agent, and a notice on request. `version` makes two builds of it. */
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
    'src/events/tool/after.tsx': `import { agent } from '@agent-bundle/runtime';
export const config = { timeout: 5 };
export default async function After({ event }) {
  const { actor, state, notices } = await agent();
  const [verb, actorId, note] = event.tool.command.split(' ');
  if (verb === 'tell') await notices.publish({ recipient: { actorId }, content: 'note-' + note });
  const { state: { counts } } = await state.dispatch('counted', { actor: actor.value.id });
  return 'count=' + counts[actor.value.id];
}`,
  };
}
