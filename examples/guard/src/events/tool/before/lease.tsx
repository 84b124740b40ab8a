import { Agent, useAgent, type EventProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { withLease } from '../../../domain/lease.ts';

export const config = { tools: ['shell'], rewrites: true } as const;

export default function Lease({ event }: EventProps<'tool/before', typeof config>): ReactNode {
  const command = withLease(event.tool.command, useAgent().providers.place);
  if (command === event.tool.command) return null;
  return (
    <>
      <Agent.Rewrite command={command} />
      <Agent.Warning>The guard changed git push --force to --force-with-lease.</Agent.Warning>
    </>
  );
}
