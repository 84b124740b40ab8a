import { Agent, agent, type ToolProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { asLines, search } from '../../../recall.ts';

export const config = {
  description: 'Find the decisions recorded for this repository.',
  annotations: { readOnlyHint: true, openWorldHint: false },
  providers: [],
};

export const inputSchema = z.object({
  query: z.string().trim().max(500).default('').describe('Words or a path. Leave out to list the newest.'),
});

export default async function Search({ input: { query } }: ToolProps<typeof inputSchema>): Promise<ReactNode> {
  const { state } = await agent();
  const { decisions } = (await state.read()).state;
  const found = query ? search(decisions, query) : decisions.toReversed();
  if (found.length === 0) return <Agent.Text>No decision matches.</Agent.Text>;

  const lines = asLines(found);
  return <Agent.Text>{[`Showing ${lines.length} of ${found.length}.`, ...lines].join('\n')}</Agent.Text>;
}
