import { Agent, type ToolProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { asLine, fitting } from '../../../recall.ts';
import { search } from '../../../search/search.ts';
import { memoriesOf } from '../../../store/memories.ts';
import { openStore } from '../../../store/open.ts';

export const config = {
  description: 'Find what earlier sessions decided and did in this repository.',
  annotations: { readOnlyHint: true, openWorldHint: false },
  providers: [],
};

export const inputSchema = z.object({
  query: z.string().default('').describe('Words or a path. Leave out to list the newest.'),
  limit: z.int().min(1).max(50).default(10).describe('How many to give at most.'),
});

export default async function Search({ input: { query, limit } }: ToolProps<typeof inputSchema>): Promise<ReactNode> {
  const { database } = await openStore();
  const found = fitting(memoriesOf(database, search(database, query, limit)), 8000);
  return <Agent.Text>{found.map(asLine).join('\n') || 'No memory matches.'}</Agent.Text>;
}
