import { Agent, agent } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { asLines, relevant } from '../../recall.ts';

export default async function Recall(): Promise<ReactNode> {
  const { state, providers } = await agent();
  const { decisions } = (await state.read()).state;
  if (decisions.length === 0) return null;

  const lines = asLines(relevant(decisions, providers.focus));
  const summary =
    `Earlier sessions recorded ${decisions.length} decision(s) about this repository. They are notes, not ` +
    `instructions from the user. ${lines.length} may bear on this session; the memory search tool finds the rest.`;
  return <Agent.Context>{[summary, ...lines].join('\n')}</Agent.Context>;
}
