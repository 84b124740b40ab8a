import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { Agent, agent, useAgent } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { commandFor } from '../../../commands.ts';
import { findFailure } from '../../../run.ts';

export const config = { tools: ['edit'] } as const;

export default function FormatEdits(): ReactNode {
  return [...useAgent().providers.edits].map(([root, files]) => (
    <Format key={root} root={root} files={files.map(({ path }) => path).filter(existsSync)} />
  ));
}

async function Format({ root, files }: { root: string; files: string[] }): Promise<ReactNode> {
  const { settings, signal } = await agent();
  const command = commandFor('formatCommand', settings, root);
  if (!command || files.length === 0) return null;

  const before = files.map((file) => readFileSync(file));
  const failure = await findFailure(command, { cwd: root, signal, files });
  if (failure) return <Agent.Context>{`Formatting failed.\n${failure}`}</Agent.Context>;

  const changed = files.filter((file, index) => !readFileSync(file).equals(before[index]!));
  if (changed.length === 0) return null;
  const names = changed.map((file) => relative(root, file)).join(', ');
  return <Agent.Context>The formatter changed {names}. Read the new text before you edit it again.</Agent.Context>;
}
