import { observe } from '../../coordination/observe.ts';
import { scanLater } from '../../coordination/scans.ts';

export default async function AgentStart(): Promise<null> {
  await observe({ activity: 'started' });
  scanLater();
  return null;
}
