import { backoff } from '../contention.ts';
import { type Driver, isWithin, readRows, type Row, under } from '../driver.ts';
import { decode } from '../rows.ts';
import { type Mailbox, type NoticeRecord, spans } from './records.ts';

const ledgerRows = under('ledger');

export function isLedgerRow([key]: Row): boolean {
  return isWithin(ledgerRows, key);
}

/** Whether a row is a notice that its sender wants kept in this store. Only that row holds its text. */
export function isWithheld(row: Row, location: string): boolean {
  return isWithin(spans.everyNotice, row[0]) && decode<NoticeRecord>(row, location).exportable === false;
}

/** Adds the ledger among these rows to a store. A notice that is there already stays, so nobody is told twice. */
export async function mergeLedger(driver: Driver, rows: readonly Row[]): Promise<void> {
  const pause = backoff(driver.location);
  // A cursor could lie past the other ledger's notices. Without one, an actor only looks through its mailbox again.
  const incoming = rows.filter((row) => isLedgerRow(row) && !isWithin(spans.everyCursor, row[0]));
  while (incoming.length > 0) {
    const stored = new Map(await readRows(driver, ledgerRows));
    const put = incoming.flatMap((row): Row[] => {
      const [key] = row;
      const own = stored.get(key);
      if (own === undefined) return [row];
      return isWithin(spans.everyMailbox, key) ? [joinMailboxes([key, own], row, driver.location)] : [];
    });
    const expect = put.map(([key]) => [key, stored.get(key) ?? null] as const);
    if (!(await driver.write({ expect, remove: [spans.everyCursor], put }))) return;
    await pause();
  }
}

function joinMailboxes(own: Row, other: Row, location: string): Row {
  const [a, b] = [decode<Mailbox>(own, location), decode<Mailbox>(other, location)];
  const joined: Mailbox = { ...a, last: Math.max(a.last, b.last), keepUntil: Math.max(a.keepUntil, b.keepUntil) };
  return [own[0], JSON.stringify(joined)];
}
