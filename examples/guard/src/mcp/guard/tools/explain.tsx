import { Agent, agent, type ToolProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { judgeCommand } from '../../../domain/verdict.ts';

export const config = {
  description: 'Say what the guard would do with a shell command, and why, without running it.',
  annotations: { readOnlyHint: true },
};

export const inputSchema = z.object({ command: z.string().describe('The whole command line.') });

const OUTCOMES = {
  deny: 'The guard would stop this command.',
  ask: 'The guard would ask the user first.',
  pass: 'The guard has no objection.',
};

export default async function Explain({ input }: ToolProps<typeof inputSchema>): Promise<ReactNode> {
  const { finding } = await judgeCommand(input.command, (await agent()).providers.place);
  const decision = finding?.decision ?? 'pass';
  return (
    <Agent.Result value={{ decision, rule: finding?.rule ?? null, command: input.command }}>
      <Agent.Text>{OUTCOMES[decision]}</Agent.Text>
      {finding && <Agent.Text>{finding.reason}</Agent.Text>}
    </Agent.Result>
  );
}
