import { channel } from 'node:diagnostics_channel';
import { log } from '../log.ts';

const warnings = channel('agent-bundle:store-warning');

/** Tells the person of something that fails no call, such as state that was left behind. */
export function warnOfStore(text: string): void {
  log(`warning ${text}`);
  warnings.publish(text);
}

export function onStoreWarning(listener: (text: string) => void): void {
  warnings.subscribe((text) => listener(text as string));
}
