import { Agent, inWorkspace, type ToolProps } from '@agent-bundle/runtime';
import { pathWithin, resolvePath } from '@agent-bundle/runtime/paths';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { oneLine } from '../../../one-line.ts';
import { save, today } from '../../../store/memories.ts';
import { openStore } from '../../../store/open.ts';

export const config = {
  description: 'Record a decision about this repository, with its reason, for later sessions. Never record a secret.',
  annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false },
  providers: [],
};

const line = z.string().max(10_000).overwrite(oneLine);

export const inputSchema = z.object({
  text: line.min(1).max(1000).describe('The decision and why it was made.'),
  paths: z
    .array(line.max(300))
    .max(10)
    .default([])
    .describe("The files or folders that it is about, from the repository's root. Leave out if it holds everywhere."),
});

export default async function Remember({ input }: ToolProps<typeof inputSchema>): Promise<ReactNode> {
  const { database, top, own, isShared } = await openStore();
  const placed = (path: string): string | undefined => pathWithin(top, resolvePath(own, path));
  const outside = input.paths.find((path) => placed(path) === undefined);
  if (outside) return <Agent.Error>{outside} is outside the repository.</Agent.Error>;

  const paths = input.paths.flatMap((path) => placed(path) ?? []);
  const note = { text: input.text, paths: paths.includes('') ? [] : paths, date: today() };
  if (isShared) {
    // Other machines get it from the state, and so does this one.
    await inWorkspace(top, ({ state }) => state.dispatch('remembered', note));
    await openStore();
  }
  return <Agent.Text>Remembered as #{save(database, { ...note, kind: 'decision' })}.</Agent.Text>;
}
