import type { EventProps } from '@agent-bundle/runtime';
import { recall } from '../../recall.ts';
import { aboutPrompt } from '../../search/search.ts';
import { openStore } from '../../store/open.ts';

export const config = { providers: [] };

export default async function Prompt({ event }: EventProps<'prompt/submit'>): Promise<string | null> {
  if (event.synthetic) return null;
  const { database } = await openStore();
  return recall(database, aboutPrompt(database, event.prompt), 1200);
}
