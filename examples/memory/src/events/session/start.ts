import { agent, type EventProps } from '@agent-bundle/runtime';
import { recall, startAfresh } from '../../recall.ts';
import { aboutPaths } from '../../search/search.ts';
import { idsOf } from '../../store/memories.ts';
import { openStore } from '../../store/open.ts';

const general = `SELECT id FROM memories WHERE paths = '[]' AND kind = ? ORDER BY id DESC LIMIT ?`;

export default async function Start({ event }: EventProps<'session/start'>): Promise<string | null> {
  const { providers } = await agent();
  const { database } = await openStore();
  if (event.source !== 'resume') startAfresh(database);
  const ids = [
    ...idsOf(database, general, 'session', 1),
    ...aboutPaths(database, providers.focus, 50),
    ...idsOf(database, general, 'decision', 50),
  ];
  return recall(database, ids, 4000);
}
