import type { EventProps } from '@agent-bundle/runtime';
import { afterEdit } from '../../coordination/edits.ts';
import { observe } from '../../coordination/observe.ts';
import { surveyAfterShell } from '../../coordination/surveys.ts';

export const config = { tools: ['edit', 'shell'], timeout: 10 } as const;

export default async function AfterTool({ event }: EventProps<'tool/after', typeof config>): Promise<null> {
  const { tool } = event;
  if (tool.kind === 'edit') await afterEdit(tool.files, tool.ok);
  else {
    await observe({ activity: 'ran a shell command' });
    surveyAfterShell(tool.command);
  }
  return null;
}
