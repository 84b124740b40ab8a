import { channel } from 'node:diagnostics_channel';
import { log } from '../../platform/log.ts';

const warnings = channel('agent-bundle:store-warning');
const told = new Set<string>();

/** Tells the person of something that fails no call, such as state that was left behind. Each text once. */
export function warnOfStore(text: string): void {
  if (told.has(text)) return;
  told.add(text);
  warn(text);
}

/** The same, however often it has been said. */
export function warn(text: string): void {
  log(`warning ${text}`);
  warnings.publish(text);
}

/** Returns the function that stops listening. */
export function onStoreWarning(listener: (text: string) => void): () => void {
  const receive = (text: unknown): void => listener(text as string);
  warnings.subscribe(receive);
  return () => void warnings.unsubscribe(receive);
}
