import type { Notice, NoticeState, SentNotice } from './handle.ts';
import {
  addresses,
  byAge,
  deliveryTo,
  keys,
  mailboxesOf,
  mailboxOf,
  type Member,
  type NoticeRecord,
  spans,
  stands,
  told,
  toNotice,
} from './records.ts';
import type { Transaction } from './transaction.ts';

const noticesPerRead = 500;

export async function inbox(tx: Transaction, member: Member): Promise<Notice[]> {
  const notices: Notice[] = [];
  for (const mailbox of mailboxesOf(member)) {
    for await (const record of tx.scan(spans.notices(mailbox, 0))) {
      const state = deliveryTo(record, member.actorId)?.state;
      if (!stands(record, tx.now) || !addresses(record, member.actorId) || state === 'acknowledged') continue;
      notices.push(toNotice(record, state === 'attempted' ? state : 'pending'));
    }
  }
  return notices.sort(byAge);
}

export async function sent(tx: Transaction, sender: string): Promise<SentNotice[]> {
  const ids: string[] = [];
  for await (const { id } of tx.scan(spans.sent(sender))) ids.push(id);
  const records: NoticeRecord[] = [];
  for (let start = 0; start < ids.length; start += noticesPerRead) {
    const found = await tx.get(...ids.slice(start, start + noticesPerRead).map(keys.notice));
    records.push(...found.filter((record) => record !== undefined));
  }
  return report(tx, records);
}

export async function everything(tx: Transaction): Promise<SentNotice[]> {
  const records: NoticeRecord[] = [];
  for await (const record of tx.scan(spans.everyNotice)) records.push(record);
  return report(tx, records.sort(byAge));
}

/** The notices that a transaction has changed. It reads nothing, so it knows of no expiry or departure. */
export function changed(tx: Transaction): SentNotice[] {
  return tx
    .written(spans.everyNotice)
    .map((record) => ({ ...toNotice(record, recordedState(record) ?? 'pending'), deliveries: told(record) }));
}

async function report(tx: Transaction, records: readonly NoticeRecord[]): Promise<SentNotice[]> {
  const notices: SentNotice[] = [];
  for (const record of records) {
    notices.push({ ...toNotice(record, await stateOf(tx, record)), deliveries: told(record) });
  }
  return notices;
}

function recordedState(record: NoticeRecord): NoticeState | undefined {
  if (record.withdrawal) return 'withdrawn';
  const deliveries = told(record);
  if (deliveries.some(({ state }) => state === 'attempted')) return 'attempted';
  return deliveries.length > 0 ? 'acknowledged' : undefined;
}

async function stateOf(tx: Transaction, record: NoticeRecord): Promise<NoticeState> {
  const recorded = recordedState(record);
  if (recorded) return recorded;
  if (!stands(record, tx.now)) return 'expired';
  const [mailbox] = await tx.get(keys.mailbox(mailboxOf(record.recipient)));
  return mailbox?.closed ? 'unavailable' : 'pending';
}
