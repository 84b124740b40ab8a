import { Agent, useAgent, type EventProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { judgeCommand } from '../../../domain/verdict.ts';

export const config = { tools: ['shell'] } as const;

export default function Shell({ event }: EventProps<'tool/before', typeof config>): ReactNode {
  const finding = judgeCommand(event.tool.command, useAgent().providers.place);
  if (!finding) return null;
  const Decision = finding.decision === 'deny' ? Agent.Deny : Agent.Ask;
  return <Decision>{finding.reason}</Decision>;
}
