const imports = `import { Agent, agent } from '@agent-bundle/runtime';\nimport { z } from 'zod';\n`;

/** A plugin whose only code is a command line. */
export const cliPlugin = {
  'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
import { z } from 'zod';
export default defineState({
  id: 'notes', version: 1, lifetime: 'workspace-durable',
  schema: z.object({ notes: z.array(z.string()) }), initial: { notes: [] },
  events: { added: z.object({ text: z.string() }) },
  reduce: (draft, { payload }) => void draft.notes.push(payload.text),
});`,
  'src/providers/place.ts': 'export default () => process.cwd();',
  'src/cli/echo.tsx': `${imports}
export const config = { description: 'Says what it got.', positionals: ['text', 'rest'] };
export const inputSchema = z.object({
  text: z.string().describe('Any text.'),
  rest: z.array(z.number()).default([]),
  maxCount: z.int().min(-9).default(3).describe('How many.'),
  dryRun: z.boolean(),
  colour: z.boolean().default(true),
  tag: z.array(z.string()).optional(),
  level: z.enum(['low', 'high']).nullish(),
  filter: z.object({ a: z.number() }).optional(),
});
export default function Echo({ input }) {
  console.log('only for the log');
  return <Agent.Result value={input}>{input.text}</Agent.Result>;
}`,
  'src/cli/add.tsx': `${imports}
export const config = { description: 'Adds a note.', positionals: ['text'] };
export const inputSchema = z.object({ text: z.string() });
export default async function Add({ input }) {
  await (await agent()).state.dispatch('added', input);
  return 'Added.';
}`,
  'src/cli/list.tsx': `${imports}
export const config = { description: 'Lists the notes.', watch: 0.05 };
export default async function List() {
  const { state } = await (await agent()).state.read();
  return <Agent.Result value={state.notes}>Notes: {state.notes.join(', ')}</Agent.Result>;
}`,
  'src/services/clock.ts': 'export default async () => ({ tell: () => "noon" });',
  'src/cli/stock.tsx': `${imports}import { openDatabase } from '@agent-bundle/runtime/database';
export const config = { description: 'Asks a database and a service.' };
export default async function Stock() {
  const database = await openDatabase('stock', { migrations: ["CREATE TABLE stock (item); INSERT INTO stock VALUES ('tea')"] });
  return database.prepare('SELECT item FROM stock').get().item + ' at ' + (await (await agent()).services.clock.tell());
}`,
  'src/cli/whoami.tsx': `${imports}
export const config = { description: 'Says who asks.' };
export default async function Who() {
  const { actor, session, host, providers } = await agent();
  return <Agent.Json value={{ known: actor.available || session.available, host, cwd: providers.place, pid: process.pid }} />;
}`,
  'src/cli/fail.tsx': `${imports}
export const config = { description: 'Fails.', positionals: ['how'], timeout: 3 };
export const inputSchema = z.object({ how: z.enum(['error', 'throw', 'deny', 'flood']) });
export default function Fail({ input: { how } }) {
  if (how === 'throw') throw new Error('It broke.');
  if (how === 'flood') return 'line\\n'.repeat(200_000);
  return how === 'deny' ? <Agent.Deny>No.</Agent.Deny> : <Agent.Error>Nothing found.</Agent.Error>;
}`,
  'src/skills/notes/SKILL.md': `---\nname: notes\ndescription: Keeps notes.\n---\nRUN[{{cli}} echo from-skill] ROOT[{{pluginRoot}}]\n`,
  'src/commands/jot.md': `---\ndescription: Keeps a note.\n---\nRUN[{{cli}} echo from-command] ROOT[{{pluginRoot}}]\n`,
  'src/agents/clerk.md': `---\nname: clerk\ndescription: Keeps notes.\n---\nRUN[{{cli}} echo from-agent] ROOT[{{pluginRoot}}]\n`,
};
