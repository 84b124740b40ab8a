import type { EventProps } from '@agent-bundle/runtime';
import { observe } from '../../coordination/observe.ts';
import { surveyAllLater } from '../../coordination/surveys.ts';

export default async function SessionStart({ event }: EventProps<'session/start'>): Promise<null> {
  // Compaction starts a session again in the middle of its work.
  if (event.source === 'compact') return null;
  await observe({ status: 'idle', activity: 'started', occasion: event.source === 'clear' ? 'clear' : undefined });
  surveyAllLater();
  return null;
}
