import type { EventProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { afterEdit } from '../../coordination/edits.ts';
import { observe } from '../../coordination/observe.ts';
import { scanAfterShell } from '../../coordination/scans.ts';
import { Warnings } from '../../coordination/warnings.tsx';

export const config = { tools: ['edit', 'shell'], timeout: 10 } as const;

export default async function AfterTool({ event }: EventProps<'tool/after', typeof config>): Promise<ReactNode> {
  const { tool } = event;
  if (tool.kind === 'edit') return <Warnings texts={await afterEdit(tool.files, tool.ok)} />;
  await observe({ activity: 'ran a shell command' });
  scanAfterShell(tool.command);
  return null;
}
