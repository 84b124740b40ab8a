import { resolve } from 'node:path';
import { Agent, type ToolProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { describeDiffs } from '../../../coordination/diffs.ts';
import { worktree } from '../../../worktree.ts';

export const config = {
  description: 'Show what other branches, and the trunk, have changed in a file. Uncommitted work is included.',
  annotations: { readOnlyHint: true },
};

export const inputSchema = z.object({
  path: z.string().describe("A file or folder, from the worktree's root."),
  branch: z.string().optional().describe('Only this branch.'),
});

export default async function Diff({ input }: ToolProps<typeof inputSchema>): Promise<ReactNode> {
  const here = await worktree();
  if (!here) return <Agent.Error>This directory is not in a git repository.</Agent.Error>;
  const file = resolve(here.root, input.path);
  const path = file === here.root ? '' : here.locate(file)?.path;
  if (path === undefined) return <Agent.Error>{input.path} is not in this repository.</Agent.Error>;
  const { text, isError } = await describeDiffs(path, input.branch || undefined);
  return isError ? <Agent.Error>{text}</Agent.Error> : <Agent.Text>{text}</Agent.Text>;
}
