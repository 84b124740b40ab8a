import { agent } from '@agent-bundle/runtime';
import { sessionKey } from '../../recall.ts';
import { sumUp } from '../../summary.ts';

export const config = { providers: [] };

export default async function End(): Promise<null> {
  const { defer, settings } = await agent();
  const session = sessionKey();
  // A host waits a second or two for this hook, and a model takes longer. Nobody is left to tell of a failure but the log.
  if (session && settings.summarize) defer((context) => sumUp(session, context).catch(console.error));
  return null;
}
