import { observe } from '../coordination/observe.ts';
import { scanLater } from '../coordination/scans.ts';

export default async function Stop(): Promise<null> {
  await observe({ status: 'idle', activity: 'waiting for a prompt' });
  scanLater();
  return null;
}
