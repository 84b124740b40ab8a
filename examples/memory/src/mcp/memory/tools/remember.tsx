import { Agent, agent, type ToolProps } from '@agent-bundle/runtime';
import { pathWithin, resolvePath } from '@agent-bundle/runtime/paths';
import type { ReactNode } from 'react';
import { z } from 'zod';

export const config = {
  description: 'Record a decision about this repository, with its reason, for later sessions. Never record a secret.',
  annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false },
  providers: [],
};

const oneLine = z.string().overwrite((text) => text.replace(/\s+/g, ' ').trim());

export const inputSchema = z.object({
  text: oneLine.min(1).max(1000).describe('The decision and why it was made.'),
  paths: z
    .array(oneLine.max(300))
    .max(10)
    .default([])
    .describe("The files or folders that it is about, from the repository's root. Leave out if it holds everywhere."),
});

export default async function Remember({ input }: ToolProps<typeof inputSchema>): Promise<ReactNode> {
  const { state, workspace } = await agent();
  const root = workspace.available ? workspace.value.root : process.cwd();
  const paths = input.paths.flatMap((path) => pathWithin(root, resolvePath(root, path)) ?? []);
  const outside = input.paths.find((path) => pathWithin(root, resolvePath(root, path)) === undefined);
  if (outside) return <Agent.Error>{outside} is outside the repository.</Agent.Error>;

  const date = new Date().toISOString().slice(0, 10);
  const saved = await state.dispatch('remembered', { text: input.text, paths: paths.includes('') ? [] : paths, date });
  const { id } = saved.state.decisions.find(({ text }) => text === input.text)!;
  return <Agent.Text>Remembered as #{id}.</Agent.Text>;
}
