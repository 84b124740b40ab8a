import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { Agent, agent, useAgent } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import type { Command } from '../../../languages/language.ts';
import { run } from '../../../run.ts';
import { Skipped } from '../../../skipped.tsx';
import { formatSteps, type Source } from '../../../steps.ts';

export const config = { tools: ['edit'] } as const;

export default function FormatEdits(): ReactNode {
  const { providers, settings } = useAgent();
  const written = providers.edits.filter(({ path }) => existsSync(path));
  return formatSteps(written, settings).map(({ action, sources }, index) =>
    'skipped' in action ? (
      <Skipped key={index} what="nothing is formatted" why={action.skipped} folder={action.folder} sources={sources} />
    ) : (
      <Format key={index} command={action} sources={sources} />
    ),
  );
}

async function Format({ command, sources }: { command: Command; sources: Source[] }): Promise<ReactNode> {
  const { signal } = await agent();
  const files = sources.map(({ path }) => path);
  const before = files.map((file) => readFileSync(file));
  const { failure } = await run(command, signal, files);
  if (failure) return <Agent.Context>{`Formatting failed.\n${failure}`}</Agent.Context>;

  const changed = sources.filter(({ path }, index) => !readFileSync(path).equals(before[index]!));
  if (changed.length === 0) return null;
  const names = changed.map(({ root, path }) => relative(root, path)).join(', ');
  return <Agent.Context>The formatter changed {names}. Read the new text before you edit it again.</Agent.Context>;
}
