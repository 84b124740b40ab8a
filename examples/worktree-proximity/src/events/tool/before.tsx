import { Agent, type EventProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { beforeEdit } from '../../coordination/edits.ts';
import { observe } from '../../coordination/observe.ts';

// This plugin only warns, so a fault in it must never hold up a call.
export const config = { tools: ['edit', 'shell'], onError: 'continue', timeout: 10 } as const;

export default async function BeforeTool({ event }: EventProps<'tool/before', typeof config>): Promise<ReactNode> {
  if (event.tool.kind === 'edit') {
    const warning = await beforeEdit(event.tool.files);
    return warning ? <Agent.Warning>{warning}</Agent.Warning> : null;
  }
  // The command itself is not kept: it may hold a secret.
  await observe({ activity: 'running a shell command', occasion: 'shell' });
  return null;
}
