import type { EventProps } from '@agent-bundle/runtime';
import { observe } from '../../coordination/observe.ts';
import { CLEARED } from '../../domain/agents.ts';

export default async function SessionEnd({ event }: EventProps<'session/end'>): Promise<null> {
  // Subagents in the background outlive a `/clear`.
  if (event.reason === 'clear') await observe({ status: 'finished', activity: CLEARED });
  else await observe({ status: 'finished', activity: 'finished', occasion: 'exit' });
  return null;
}
