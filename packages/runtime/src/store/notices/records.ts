import { under } from '../driver.ts';
import { digest, sortable } from '../rows.ts';
import type { Notice, NoticeState, Recipient, SentNotice } from './handle.ts';
import type { Kept, Key, Span } from './transaction.ts';

/** How long a notice stays on record after it expires. */
export const retentionMs = 7 * 24 * 3600 * 1000;

/** Who is calling. An actor reads its own mailbox and those of its session and its worktree. */
export interface Member {
  readonly actorId: string;
  readonly sessionId?: string | undefined;
  readonly worktree?: string | undefined;
  /** What its worktree was called before the store was imported into a shared one. */
  readonly formerWorktree?: string | undefined;
}

export type Delivery =
  | { readonly actorId: string; readonly state: 'leased'; readonly token: string; readonly until: number }
  | SentNotice['deliveries'][number];

export interface NoticeRecord extends Omit<Notice, 'state'>, Kept {
  readonly deliveries: readonly Delivery[];
  readonly exportable?: boolean | undefined;
  readonly withdrawal?: { readonly sender: string | null; readonly retraction: string | undefined };
}

export interface Mailbox extends Kept {
  /** The position of its newest notice. */
  readonly last: number;
  /** Its actor or session has ended, and has not come back. */
  readonly closed?: boolean;
}

export function mailboxOf(recipient: Recipient): string {
  return digest(recipient).slice(0, 16);
}

export function mailboxesOf({ actorId, sessionId, worktree, formerWorktree }: Member): string[] {
  const worktrees = [worktree, formerWorktree].map((name) => name !== undefined && { worktree: name });
  const groups = [sessionId !== undefined && { sessionId }, ...worktrees];
  return [{ actorId }, ...groups.filter((group) => group !== false)].map(mailboxOf);
}

/** An id is a position and a mailbox, so it leads straight to its record and sorts by age. */
export function noticeId(mailbox: string, position: number): string {
  return `${sortable(position)}-${mailbox}`;
}

export function parseId(id: string): { mailbox: string; position: number } {
  const [, position = '0', mailbox = ''] = /^(\d{16})-([0-9a-f]{16})$/.exec(id) ?? [];
  return { mailbox, position: Number(position) };
}

export const keys = {
  mailbox: (mailbox: string): Key<Mailbox> => `ledger/mailbox/${mailbox}`,
  /** Nothing up to the position `settled` of a mailbox is still owed to this actor. */
  cursor: (mailbox: string, actorId: string): Key<{ settled: number }> => `ledger/cursor/${mailbox}/${digest(actorId)}`,
  notice(id: string): Key<NoticeRecord> {
    const { mailbox, position } = parseId(id);
    return `ledger/notice/${mailbox}/${sortable(position)}`;
  },
  dedupe: (dedupeKey: string, mailbox: string): Key<{ id: string }> => `ledger/dedupe/${digest(dedupeKey)}/${mailbox}`,
  sent: (sender: string, id: string): Key<{ id: string }> => `ledger/sent/${digest(sender)}/${id}`,
  claim: (name: string): Key<{ token: string; at: number }> => `ledger/claim/${digest(name)}`,
  outcome: (operation: string): Key<{ result: unknown }> => `ledger/outcome/${digest(operation)}`,
};

export const spans = {
  everyMailbox: under('ledger/mailbox/'),
  everyCursor: under('ledger/cursor/'),
  everyNotice: under('ledger/notice/') as Span<NoticeRecord>,
  notices: (mailbox: string, after: number): Span<NoticeRecord> => ({
    from: keys.notice(noticeId(mailbox, after + 1)),
    to: under(`ledger/notice/${mailbox}/`).to,
  }),
  dedupe: (dedupeKey: string): Span<{ id: string }> => under(keys.dedupe(dedupeKey, '')),
  sent: (sender: string): Span<{ id: string }> => under(keys.sent(sender, '')),
};

export function stands(notice: NoticeRecord, now: number): boolean {
  return !notice.withdrawal && now < notice.expiresAt;
}

/** Whether a notice in one of an actor's mailboxes is meant for it. */
export function addresses({ recipient, sender }: NoticeRecord, actorId: string): boolean {
  return 'actorId' in recipient || sender !== actorId;
}

export function deliveryTo(notice: NoticeRecord, actorId: string): Delivery | undefined {
  return notice.deliveries.find((delivery) => delivery.actorId === actorId);
}

export function withDelivery(notice: NoticeRecord, actorId: string, delivery: Delivery | undefined): NoticeRecord {
  const others = notice.deliveries.filter((other) => other.actorId !== actorId);
  return { ...notice, deliveries: delivery ? [...others, delivery] : others };
}

export function told({ deliveries }: NoticeRecord): SentNotice['deliveries'] {
  return deliveries.filter((delivery) => delivery.state !== 'leased');
}

export function toNotice(record: NoticeRecord, state: NoticeState): Notice {
  const {
    deliveries: _deliveries,
    withdrawal: _withdrawal,
    exportable: _exportable,
    keepUntil: _keepUntil,
    ...notice
  } = record;
  return { ...notice, state };
}

export function byAge(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : 1;
}
