import { entry, type Framable, frame } from './frame.ts';
import type { Recipient } from './handle.ts';
import {
  addresses,
  byAge,
  deliveryTo,
  keys,
  mailboxesOf,
  mailboxOf,
  type Member,
  type NoticeRecord,
  parseId,
  retentionMs,
  spans,
  stands,
  withDelivery,
} from './records.ts';
import { retract } from './sending.ts';
import type { Transaction } from './transaction.ts';

/** Notices reserved for one answer. It is plain data, so any process can confirm or release it. */
export interface Lease {
  readonly actorId: string;
  readonly token: string;
  readonly ids: readonly string[];
  /** The framed notices, ready for the model. */
  readonly text: string;
}

export interface LeaseTerms {
  /** How many characters the answer has left. */
  readonly room: number;
  /** After this long without a confirmation, the notices are pending again. */
  readonly seconds: number;
}

/** No answer has room for more notices than this. */
const maxCandidates = 100;

export async function lease(
  tx: Transaction,
  member: Member,
  token: string,
  { room, seconds }: LeaseTerms,
): Promise<Lease | undefined> {
  const { actorId } = member;
  const names = await openMailboxes(tx, member);
  const waiting: NoticeRecord[] = [];
  for (const name of names) waiting.push(...(await waitingIn(tx, name, actorId, token)));

  const ids: string[] = [];
  const shown: Framable[] = [];
  let left = room - frame([]).length;
  for (const notice of waiting.sort(byAge)) {
    // An id says nothing to a model. The inbox, which takes ids, shows them.
    const framable = { ...notice, id: undefined };
    const { length } = entry(framable, shown.at(-1));
    // Order is kept, except that a notice too long for even an empty answer does not hold up the rest.
    if (length > left && shown.length > 0) break;
    if (length > left) continue;
    const until = tx.now + seconds * 1000;
    tx.put(keys.notice(notice.id), withDelivery(notice, actorId, { actorId, state: 'leased', token, until }));
    ids.push(notice.id);
    shown.push(framable);
    left -= length;
  }
  return ids.length > 0 ? { actorId, token, ids, text: frame(shown) } : undefined;
}

export async function hasWake(tx: Transaction, member: Member): Promise<boolean> {
  const { actorId } = member;
  for (const name of await openMailboxes(tx, member)) {
    const [mailbox, { settled } = { settled: 0 }] = await tx.get(keys.mailbox(name), keys.cursor(name, actorId));
    if (settled >= (mailbox?.last ?? 0)) continue;
    for await (const notice of tx.scan(spans.notices(name, settled))) {
      if (notice.wake && isOwed(notice, actorId, tx.now) && !leaseOf(notice, actorId, tx.now)) return true;
    }
  }
  return false;
}

/** Counts even after the lease has lapsed: the actor was told, however late. */
export async function confirm(tx: Transaction, { actorId, ids }: Pick<Lease, 'actorId' | 'ids'>): Promise<void> {
  for (const notice of await tx.get(...ids.map(keys.notice))) {
    if (notice && !wasTold(notice, actorId)) await markTold(tx, notice, actorId, 'attempted');
  }
}

export async function release(tx: Transaction, { actorId, token, ids }: Omit<Lease, 'text'>): Promise<void> {
  for (const notice of await tx.get(...ids.map(keys.notice))) {
    const delivery = notice && deliveryTo(notice, actorId);
    if (notice && delivery?.state === 'leased' && delivery.token === token) {
      tx.put(keys.notice(notice.id), withDelivery(notice, actorId, undefined));
    }
  }
}

export async function acknowledge(tx: Transaction, member: Member, id: string): Promise<boolean> {
  const { actorId } = member;
  const [notice] = await tx.get(keys.notice(id));
  if (!notice) return false;
  const delivery = deliveryTo(notice, actorId);
  const inInbox =
    stands(notice, tx.now) && mailboxesOf(member).includes(parseId(id).mailbox) && addresses(notice, actorId);
  if (!inInbox && !wasTold(notice, actorId)) return false;
  if (delivery?.state !== 'acknowledged') await markTold(tx, notice, actorId, 'acknowledged');
  return true;
}

/** Marks an actor or a session as ended. Its notices wait, because hosts can resume both. */
export async function close(tx: Transaction, recipient: Recipient): Promise<void> {
  const key = keys.mailbox(mailboxOf(recipient));
  const [mailbox] = await tx.get(key);
  const keepUntil = Math.max(tx.now + retentionMs, mailbox?.keepUntil ?? 0);
  if (!mailbox?.closed) tx.put(key, { last: mailbox?.last ?? 0, closed: true, keepUntil });
}

/** What one mailbox can give an actor now. Moves the actor's cursor past what it will never need again. */
async function waitingIn(tx: Transaction, name: string, actorId: string, token: string): Promise<NoticeRecord[]> {
  const [mailbox, cursor] = await tx.get(keys.mailbox(name), keys.cursor(name, actorId));
  if (!mailbox) return [];
  if (mailbox.closed) tx.put(keys.mailbox(name), { ...mailbox, closed: false });
  const before = cursor?.settled ?? 0;
  if (before >= mailbox.last) return [];

  const waiting: NoticeRecord[] = [];
  let settled = mailbox.last;
  for await (const notice of tx.scan(spans.notices(name, before))) {
    if (!isOwed(notice, actorId, tx.now)) continue;
    settled = Math.min(settled, parseId(notice.id).position - 1);
    // A lease with this very token is one whose write went through though its answer was lost.
    const isTaken = (leaseOf(notice, actorId, tx.now) ?? token) !== token;
    if (!isTaken && waiting.push(notice) === maxCandidates) break;
  }
  if (settled > before) tx.put(keys.cursor(name, actorId), { settled, keepUntil: mailbox.keepUntil });
  return waiting;
}

/** Reads all in one round trip, which is the only one when nothing is new. */
async function openMailboxes(tx: Transaction, member: Member): Promise<string[]> {
  const names = mailboxesOf(member);
  await tx.get(...names.flatMap((name) => [keys.mailbox(name), keys.cursor(name, member.actorId)]));
  return names;
}

function isOwed(notice: NoticeRecord, actorId: string, now: number): boolean {
  return stands(notice, now) && addresses(notice, actorId) && !wasTold(notice, actorId);
}

/** The token of the lease that holds a notice for an actor, if one does. */
function leaseOf(notice: NoticeRecord, actorId: string, now: number): string | undefined {
  const delivery = deliveryTo(notice, actorId);
  return delivery?.state === 'leased' && delivery.until > now ? delivery.token : undefined;
}

function wasTold(notice: NoticeRecord, actorId: string): boolean {
  const delivery = deliveryTo(notice, actorId);
  return delivery !== undefined && delivery.state !== 'leased';
}

async function markTold(
  tx: Transaction,
  notice: NoticeRecord,
  actorId: string,
  state: 'attempted' | 'acknowledged',
): Promise<void> {
  tx.put(keys.notice(notice.id), withDelivery(notice, actorId, { actorId, state }));
  // It was withdrawn while on its way, when this actor did not yet count as told.
  if (!wasTold(notice, actorId)) await retract(tx, notice, actorId);
}
