import type { SentNotice } from '../../store/notices/handle.ts';
import { noticeStatus, type TraceEntry } from '../../wire/trace.ts';
import type { Scrub } from './scrub.ts';

/** A notice's entry. Its revision follows from its record, so every worker gives the same one. */
export function noticeEntry(notice: SentNotice, host: string, scrub: Scrub): TraceEntry {
  const { sender, recipient, state, deliveries, createdAt, text } = notice;
  const acknowledged = deliveries.filter((delivery) => delivery.state === 'acknowledged');
  return {
    kind: 'notice',
    ...noticeStatus(notice),
    revision: 1 + deliveries.length + acknowledged.length + Number(state === 'withdrawn'),
    at: createdAt,
    host: sender?.split(':')[0] ?? host,
    actor: sender === null ? null : { id: sender },
    text: scrub(text),
    timings: [],
    recipient,
  };
}
