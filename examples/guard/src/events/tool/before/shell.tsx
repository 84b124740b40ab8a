import { Agent, agent, type EventProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { judgeCommand } from '../../../domain/verdict.ts';

export const config = { tools: ['shell'] } as const;

export default async function Shell({ event }: EventProps<'tool/before', typeof config>): Promise<ReactNode> {
  const { providers, settings } = await agent();
  const { finding } = await judgeCommand(event.tool.command, providers.place, settings);
  if (!finding) return null;
  const Decision = finding.decision === 'deny' ? Agent.Deny : Agent.Ask;
  return <Decision>{finding.reason}</Decision>;
}
