import type { EventProps } from '@agent-bundle/runtime';
import { observe } from '../../coordination/observe.ts';
import { scanAllLater } from '../../coordination/scans.ts';

export default async function SessionStart({ event }: EventProps<'session/start'>): Promise<null> {
  // Compaction starts a session again in the middle of its work.
  if (event.source === 'compact') return null;
  await observe({ status: 'idle', activity: 'started', occasion: event.source === 'clear' ? 'clear' : undefined });
  scanAllLater();
  return null;
}
