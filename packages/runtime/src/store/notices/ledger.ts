import { randomUUID } from 'node:crypto';
import { serial } from '../contention.ts';
import type { Driver } from '../driver.ts';
import { announceNotice } from './changes.ts';
import { claim, type Claim, isOvertaken } from './claims.ts';
import { acknowledge, close, confirm, hasWake, lease, type Lease, type LeaseTerms, release } from './delivery.ts';
import type { Notices, NoticeSelector, Recipient, SentNotice } from './handle.ts';
import { changed, everything, inbox, sent } from './listing.ts';
import { keys, type Member } from './records.ts';
import { post, withdraw } from './sending.ts';
import { transact, type Transaction } from './transaction.ts';
import { checkDedupeKey, checkRecipient, checkText, checkTtl, checkWake, defaultTtl } from './validation.ts';

/** How long a repeat of an operation still gets its first result. */
const outcomeMs = 24 * 3600 * 1000;

/** Gives an operation a key that is the same when its event arrives again, or undefined if there is none. */
export type ReplayKeys = (operation: string) => string | undefined;

export interface Ledger {
  /** The ledger as one caller sees it. A caller with no identity can send, but has no inbox. */
  as(member: Member | undefined, replayKeys?: ReplayKeys): Notices<string>;
  /** Reserves as many of a member's pending notices as one answer takes. When nothing is new, this is one read. */
  lease(member: Member, terms: LeaseTerms): Promise<Lease | undefined>;
  /** Whether a notice that wakes is pending for a member. Changes nothing. */
  hasWake(member: Member): Promise<boolean>;
  /** The answer was written to the host. */
  confirm(lease: Omit<Lease, 'text'>): Promise<void>;
  /** The answer was not written, so its notices are pending again. */
  release(lease: Omit<Lease, 'text'>): Promise<void>;
  /** An actor or a session has ended: its undelivered notices are `unavailable` until it takes a lease again. */
  depart(recipient: Recipient): Promise<void>;
  /** Takes a name for this long, unless a later claim has it already. */
  claim(bid: Claim, seconds: number): Promise<boolean>;
  isOvertaken(bid: Claim): Promise<boolean>;
  /** Every notice on record, for the store's owner. Changes nothing. */
  inspect(): Promise<SentNotice[]>;
}

/**
 * Keeps notices in a store, as plain text.
 *
 * @example
 * const ledger = openLedger(driver);
 * await ledger.as({ actorId: 'a' }).publish({ recipient: { actorId: 'b' }, content: 'Tests pass.' });
 * const lease = await ledger.lease({ actorId: 'b' }, { room: 9000, seconds: 10 });
 */
export function openLedger(driver: Driver): Ledger {
  const inTurn = serial();

  async function run<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const [result, notices] = await inTurn(() =>
      transact(driver, async (tx) => [await work(tx), changed(tx)] as const),
    );
    notices.forEach(announceNotice);
    return result;
  }

  /** Records the result with the effect, so that a repeated event, or a write whose answer was lost, finds it. */
  function runOnce<Result>(replayKey: string | undefined, work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const key = keys.outcome(replayKey ?? randomUUID());
    return run(async (tx) => {
      const [outcome] = await tx.get(key);
      if (outcome) return outcome.result as Result;
      const result = await work(tx);
      if (tx.hasWrites || replayKey !== undefined) tx.put(key, { result, keepUntil: tx.now + outcomeMs });
      return result;
    });
  }

  function as(member: Member | undefined, replayKeys?: ReplayKeys): Notices<string> {
    const sender = member?.actorId ?? null;
    return {
      async publish({ content: text, dedupeKey, ttl = defaultTtl, exportable, ...draft }) {
        const recipient = checkRecipient(draft.recipient);
        checkText(text, sender);
        checkTtl(ttl);
        if (dedupeKey !== undefined) checkDedupeKey(dedupeKey);
        const wake = checkWake(draft.wake);
        const replayKey = replayKeys?.(JSON.stringify(['publish', recipient, dedupeKey]));
        return runOnce(replayKey, (tx) => post(tx, { sender, recipient, text, ttl, dedupeKey, exportable, ...wake }));
      },
      async withdraw(given, { retraction } = {}) {
        const selector = checkSelector(given);
        if (retraction !== undefined) checkText(retraction, sender);
        const replayKey = replayKeys?.(JSON.stringify(['withdraw', selector]));
        return runOnce(replayKey, (tx) => withdraw(tx, selector, { sender, retraction }));
      },
      acknowledge: async (id) => member !== undefined && run((tx) => acknowledge(tx, member, id)),
      inbox: async () => (member ? run((tx) => inbox(tx, member)) : []),
      sent: async () => (member ? run((tx) => sent(tx, member.actorId)) : []),
    };
  }

  return {
    as,
    lease(member, terms) {
      const token = randomUUID();
      return run((tx) => lease(tx, member, token, terms));
    },
    hasWake: (member) => run((tx) => hasWake(tx, member)),
    confirm: (taken) => run((tx) => confirm(tx, taken)),
    release: (taken) => run((tx) => release(tx, taken)),
    depart: async (recipient) => run((tx) => close(tx, checkRecipient(recipient))),
    claim: (bid, seconds) => run((tx) => claim(tx, bid, seconds)),
    isOvertaken: (bid) => run((tx) => isOvertaken(tx, bid)),
    inspect: () => run(everything),
  };
}

function checkSelector(selector: NoticeSelector): NoticeSelector {
  if ('id' in selector) return { id: selector.id };
  checkDedupeKey(selector.dedupeKey);
  return { dedupeKey: selector.dedupeKey, recipient: selector.recipient && checkRecipient(selector.recipient) };
}
