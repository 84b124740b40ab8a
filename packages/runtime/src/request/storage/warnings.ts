import { channel } from 'node:diagnostics_channel';
import { log } from '../../platform/log.ts';

const warnings = channel('agent-bundle:store-warning');
const told = new Set<string>();

/** Tells the person of something that fails no call, such as state that was left behind. Each text once. */
export function warnOfStore(text: string): void {
  if (told.has(text)) return;
  told.add(text);
  log(`warning ${text}`);
  warnings.publish(text);
}

export function onStoreWarning(listener: (text: string) => void): void {
  warnings.subscribe((text) => listener(text as string));
}
