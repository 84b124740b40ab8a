import type { NoticeSelector, Published } from './handle.ts';
import { keys, mailboxOf, noticeId, type NoticeRecord, retentionMs, spans, stands, told } from './records.ts';
import type { Transaction } from './transaction.ts';
import { defaultTtl } from './validation.ts';

interface NewNotice extends Pick<
  NoticeRecord,
  'sender' | 'recipient' | 'text' | 'dedupeKey' | 'exportable' | 'retracts' | 'wake'
> {
  readonly ttl: number;
}

export async function post(tx: Transaction, { ttl, ...fields }: NewNotice): Promise<Published> {
  const { sender, recipient, dedupeKey } = fields;
  const name = mailboxOf(recipient);
  const holder = dedupeKey === undefined ? undefined : await holderOf(tx, dedupeKey, name);
  if (holder && stands(holder, tx.now)) return { id: holder.id, created: false };

  const [mailbox] = await tx.get(keys.mailbox(name));
  // Positions follow the clock, so they keep rising even after an idle mailbox has been swept away.
  const position = Math.max(Math.floor(tx.now) * 1000, (mailbox?.last ?? 0) + 1);
  const id = noticeId(name, position);
  const expiresAt = tx.now + Math.ceil(ttl * 1000);
  const keepUntil = expiresAt + retentionMs;

  tx.put(keys.notice(id), { id, ...fields, createdAt: tx.now, expiresAt, deliveries: [], keepUntil });
  tx.put(keys.mailbox(name), { ...mailbox, last: position, keepUntil: Math.max(keepUntil, mailbox?.keepUntil ?? 0) });
  if (sender !== null) tx.put(keys.sent(sender, id), { id, keepUntil });
  if (dedupeKey !== undefined) tx.put(keys.dedupe(dedupeKey, name), { id, keepUntil });
  return { id, created: true };
}

export async function withdraw(
  tx: Transaction,
  selector: NoticeSelector,
  withdrawal: NonNullable<NoticeRecord['withdrawal']>,
): Promise<string[]> {
  const ids: string[] = [];
  for (const notice of await select(tx, selector, withdrawal.sender)) {
    if (notice.withdrawal) continue;
    // An expired notice can still be taken back from those who were told.
    if (!stands(notice, tx.now) && (withdrawal.retraction === undefined || told(notice).length === 0)) continue;
    const withdrawn = { ...notice, withdrawal };
    tx.put(keys.notice(notice.id), withdrawn);
    for (const { actorId } of told(notice)) await retract(tx, withdrawn, actorId);
    ids.push(notice.id);
  }
  return ids;
}

/** Tells an actor who got a notice that it was withdrawn, if its sender left words for that. */
export async function retract(tx: Transaction, notice: NoticeRecord, actorId: string): Promise<void> {
  const { id, withdrawal, exportable } = notice;
  if (withdrawal?.retraction === undefined) return;
  const { sender, retraction } = withdrawal;
  await post(tx, { sender, recipient: { actorId }, text: retraction, ttl: defaultTtl, exportable, retracts: id });
}

async function holderOf(tx: Transaction, dedupeKey: string, mailbox: string): Promise<NoticeRecord | undefined> {
  const [reference] = await tx.get(keys.dedupe(dedupeKey, mailbox));
  return reference && (await tx.get(keys.notice(reference.id)))[0];
}

async function select(tx: Transaction, selector: NoticeSelector, sender: string | null): Promise<NoticeRecord[]> {
  const ids: string[] = [];
  if ('id' in selector) {
    ids.push(selector.id);
  } else if (selector.recipient) {
    const holder = await holderOf(tx, selector.dedupeKey, mailboxOf(selector.recipient));
    return holder ? [holder] : [];
  } else {
    for await (const { id } of tx.scan(spans.dedupe(selector.dedupeKey))) ids.push(id);
  }
  const notices = await tx.get(...ids.map(keys.notice));
  return notices.filter((notice): notice is NoticeRecord => notice?.sender === sender);
}
