import { Agent, type ToolProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { forgetInStates } from '../../../store/carry.ts';
import { erase, remove } from '../../../store/memories.ts';
import { openStore } from '../../../store/open.ts';

export const config = {
  description: 'Erase a memory for good.',
  annotations: { destructiveHint: true, idempotentHint: true, openWorldHint: false },
  providers: [],
};

export const inputSchema = z.object({ id: z.int().describe('The number that remember or search gave.') });

export default async function Forget({ input: { id } }: ToolProps<typeof inputSchema>): Promise<ReactNode> {
  const { database, top } = await openStore();
  const known = remove(database, id);
  // These run for an unknown id too, so that a retry finishes an interrupted call.
  await forgetInStates(database, top, id);
  erase(database);
  return known ? <Agent.Text>Forgot #{id}.</Agent.Text> : <Agent.Error>There is no memory #{id}.</Agent.Error>;
}
