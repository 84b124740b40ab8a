import { channel } from 'node:diagnostics_channel';
import type { SentNotice } from './handle.ts';

const changes = channel('agent-bundle:notice');

/** Tells this process that it has committed a change to a notice. */
export function announceNotice(notice: SentNotice): void {
  changes.publish(notice);
}

export function onNoticeChange(listener: (notice: SentNotice) => void): void {
  changes.subscribe((notice) => listener(notice as SentNotice));
}
