import { participants, type TraceEntry } from '../../../trace/model.ts';
import { shortActor } from '../parts/format.ts';

/** What is empty lets everything through. */
export interface Filter {
  actor: string;
  kind: string;
  /** Each of its words must be somewhere in the entry. */
  search: string;
}

export const noFilter: Filter = { actor: '', kind: '', search: '' };

/** A call's word for the same thing, so that one search finds both. */
const otherWords: Record<string, string> = { deny: 'denied', ask: 'asked', error: 'failed' };

export function matcherOf({ actor, kind, search }: Filter): (entry: TraceEntry) => boolean {
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  return (entry) => {
    if ((actor && !participants(entry).includes(actor)) || (kind && entry.kind !== kind)) return false;
    const text = words.length > 0 ? searchedText(entry) : '';
    return words.every((word) => text.includes(word));
  };
}

function searchedText(entry: TraceEntry): string {
  const status = statusOf(entry) ?? '';
  const actors = participants(entry).flatMap((id) => [id, shortActor(id)]);
  const parts = [entry.host, ...actors, entry.kind, headlineOf(entry), entry.text, status, otherWords[status]];
  return parts.join(' ').toLowerCase();
}

/** What stands before an entry's text. */
export function headlineOf(entry: TraceEntry): string {
  switch (entry.kind) {
    case 'session':
      return entry.event;
    case 'tool':
      return entry.name;
    case 'context':
      return `for the ${entry.audience}`;
    case 'notice':
      return `to ${shortActor(Object.values(entry.recipient)[0]!)}`;
    case 'error':
      return entry.where;
    default:
      return '';
  }
}

export function statusOf(entry: TraceEntry): string | undefined {
  if ('state' in entry) return entry.state;
  return entry.kind === 'decision' ? entry.decision : entry.kind === 'error' ? 'error' : undefined;
}
