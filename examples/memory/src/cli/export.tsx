import { existsSync, writeFileSync } from 'node:fs';
import { Agent, type CliProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { idsOf, memoriesOf } from '../store/memories.ts';
import { openStore } from '../store/open.ts';

export const config = { description: 'Write all memories to a new file.', positionals: ['file'], providers: [] };

export const inputSchema = z.object({ file: z.string().describe('A JSON file that does not exist yet.') });

export default async function Export({ input: { file } }: CliProps<typeof inputSchema>): Promise<ReactNode> {
  if (existsSync(file)) return <Agent.Error>{`${file} exists already. Name a new file.`}</Agent.Error>;
  const { database } = await openStore();
  const memories = memoriesOf(database, idsOf(database, 'SELECT id FROM memories ORDER BY id'));
  writeFileSync(file, `${JSON.stringify(memories, null, 2)}\n`, { flag: 'wx', mode: 0o600 });
  return `Wrote ${memories.length} to ${file}.`;
}
