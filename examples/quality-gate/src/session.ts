// What the gate remembers of a session. Where the store cannot be used, it forgets and goes on.
import { type AgentContext, agent } from '@agent-bundle/runtime';
import type { Source } from './steps.ts';

function idOf({ host, session }: AgentContext): string {
  return session.available ? `${host}:${session.value.id}` : host;
}

async function remembered(): Promise<{ untested: readonly Source[]; told: readonly string[] }> {
  const context = await agent();
  const found = await context.state.read().catch(console.error);
  return found?.state.sessions.find(({ id }) => id === idOf(context)) ?? { untested: [], told: [] };
}

export async function untested(): Promise<readonly Source[]> {
  return (await remembered()).untested;
}

export async function record(event: 'edited' | 'passed', sources: readonly Source[]): Promise<void> {
  const context = await agent();
  if (sources.length === 0) return;
  await context.state.dispatch(event, { id: idOf(context), sources: [...sources] }).catch(console.error);
}

/** True the first time that a session asks with this text. */
export async function isNews(text: string): Promise<boolean> {
  const context = await agent();
  if ((await remembered()).told.includes(text)) return false;
  await context.state.dispatch('told', { id: idOf(context), text }).catch(console.error);
  return true;
}
