import { Agent, agent, type ToolProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { z } from 'zod';

export const config = {
  description: 'Erase a recorded decision for good.',
  annotations: { destructiveHint: true, idempotentHint: true, openWorldHint: false },
  providers: [],
};

export const inputSchema = z.object({ id: z.int().describe('The number that remember or search gave.') });

export default async function Forget({ input: { id } }: ToolProps<typeof inputSchema>): Promise<ReactNode> {
  const { state } = await agent();
  const known = (await state.read()).state.decisions.some((decision) => decision.id === id);
  if (known) await state.dispatch('forgotten', { id });
  // History still holds the text. This runs for an unknown id too, so that a retry finishes an interrupted call.
  await state.compact();
  return known ? <Agent.Text>Forgot #{id}.</Agent.Text> : <Agent.Error>There is no decision #{id}.</Agent.Error>;
}
