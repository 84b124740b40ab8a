import { Agent, agent, type EventProps } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { judgeReads, judgeSearch } from '../../../domain/verdict.ts';

export const config = { tools: ['read'] } as const;

export default async function Read({ event }: EventProps<'tool/before', typeof config>): Promise<ReactNode> {
  // What a glob picks out is judged by the lines that the search would print.
  const tool = { ...event.tool, files: event.tool.files.filter(({ via }) => via !== 'glob') };
  const paths = tool.files.map(({ path }) => path);
  const { place } = (await agent()).providers;
  const finding = judgeReads(paths, place) ?? (await judgeSearch(tool, place));
  return finding ? <Agent.Deny>{finding.reason}</Agent.Deny> : null;
}
