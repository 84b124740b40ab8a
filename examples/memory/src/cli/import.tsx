import { readFileSync } from 'node:fs';
import { Agent, type CliProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { oneLine } from '../one-line.ts';
import { mergeIndex, save, today } from '../store/memories.ts';
import { openStore } from '../store/open.ts';

export const config = {
  description: 'Add the memories of a file.',
  positionals: ['file'],
  providers: [],
  timeout: 300,
};

export const inputSchema = z.object({ file: z.string().describe('A JSON list of { text }, as export writes it.') });

const line = z.string().overwrite(oneLine).min(1).max(1000);
const notes = z.array(
  z.object({
    kind: z.enum(['decision', 'session']).default('decision'),
    text: line,
    paths: z.array(line).default([]),
    date: z.iso.date().default(today),
  }),
);

const notesFile = z
  .string()
  .transform((file, context): unknown => {
    try {
      const bytes = readFileSync(file);
      // Windows PowerShell saves UTF-16.
      return JSON.parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8', { fatal: true }).decode(bytes));
    } catch (error) {
      return context.addIssue(`It cannot be read as JSON. ${String(error)}`);
    }
  })
  .pipe(notes);

export default async function Import({ input: { file } }: CliProps<typeof inputSchema>): Promise<ReactNode> {
  const { data, error } = notesFile.safeParse(file);
  if (error) return <Agent.Error>{`Nothing was added from ${file}.\n${z.prettifyError(error)}`}</Agent.Error>;
  const { database } = await openStore();
  const added = database.transaction(() => {
    const stored = database.prepare<{ text: string }>('SELECT text FROM memories').all();
    const known = new Set(stored.map(({ text }) => text));
    const fresh = data.filter(({ text }) => !known.has(text) && known.add(text));
    for (const note of fresh) save(database, note);
    return fresh.length;
  });
  mergeIndex(database);
  return `Added ${added} of ${data.length}.`;
}
