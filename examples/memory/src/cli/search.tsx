import { Agent, type CliProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { asLine } from '../recall.ts';
import { search } from '../search/search.ts';
import { memoriesOf } from '../store/memories.ts';
import { openStore } from '../store/open.ts';

export const config = { description: 'Find memories, or list the newest.', positionals: ['words'], providers: [] };

export const inputSchema = z.object({
  words: z.array(z.string()).default([]).describe('Words or a path.'),
  limit: z.int().min(1).default(20).describe('How many to give at most.'),
});

export default async function Search({ input: { words, limit } }: CliProps<typeof inputSchema>): Promise<ReactNode> {
  const { database } = await openStore();
  const found = memoriesOf(database, search(database, words.join(' '), limit));
  return <Agent.Result value={found}>{found.map(asLine).join('\n') || 'No memory matches.'}</Agent.Result>;
}
