/** A plugin's hook that says "Call", then the value of an expression. */
export const route = (revision: string): Record<string, string> => ({
  'src/events/tool/before.tsx': `import { Agent, agent } from '@agent-bundle/runtime';
export const config = { tools: ['shell'] };
export default async function Count({ event }) {
  const { state } = await agent();
  const [program] = event.tool.command.split(' ');
  return <Agent.Context>Call {${revision}}.</Agent.Context>;
}
`,
});

/** The files of a plugin whose hook makes one commit. */
export const stateful = {
  ...route(`(await state.dispatch('ran', { program })).revision`),
  'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
import { z } from 'zod';
export default defineState({
  id: 'calls', version: 1, lifetime: 'workspace-durable',
  schema: z.record(z.string(), z.number()), initial: {},
  events: { ran: z.object({ program: z.string() }) },
  reduce: (draft, { payload: { program } }) => void (draft[program] = (draft[program] ?? 0) + 1),
});
`,
};
