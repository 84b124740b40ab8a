import { joinParagraphs } from '../../document/nodes.ts';
import { log, messageOf } from '../../platform/log.ts';
import type { Driver } from '../../store/driver.ts';
import { ledgerDirectory } from '../../store/location/directories.ts';
import type { Lease } from '../../store/notices/delivery.ts';
import type { Notices } from '../../store/notices/handle.ts';
import { type Ledger, openLedger } from '../../store/notices/ledger.ts';
import { byAge, type Member } from '../../store/notices/records.ts';
import { renderContent } from './content.ts';
import type { StoreAccess, NoticesPart } from './create.ts';
import { createJobQueue } from './defer.ts';
import { onMachine, resolveRecipient } from './recipient.ts';

/** From a lease to its confirmation takes milliseconds. Only after a crash does anyone wait this long. */
const leaseSeconds = 10;

const ledgers = new WeakMap<Driver, Ledger>();

function ledgerIn(driver: Driver): Ledger {
  if (!ledgers.has(driver)) ledgers.set(driver, openLedger(driver));
  return ledgers.get(driver)!;
}

/**
 * Gives requests `notices`, their delivery, and `defer`.
 *
 * @example
 * createStorage({ openDriver, notices: noticesPart });
 */
export const noticesPart: NoticesPart = (access) => {
  const { request, replay, storeKey, machine, assertOpen } = access;
  const leases = new Map<Ledger, Lease>();

  const ledger = async (): Promise<Ledger> => ledgerIn(await access.driver(ledgerDirectory));

  /**
   * Notices that were sent outside git lie in the user's store. Their agents still reach them from a repository, such
   * as the one that `git init` has just made. A failure there must not stop the repository's own.
   */
  async function outsideGit<Result>(work: (ledger: Ledger) => Promise<Result>): Promise<Result | undefined> {
    if (access.isShared) return undefined;
    const driver = await access.existing(ledgerDirectory, { lifetime: 'user-durable' });
    if (!driver || driver === (await access.driver(ledgerDirectory))) return undefined;
    return work(ledgerIn(driver)).catch((error: unknown) => void log(`error ${messageOf(error)}`));
  }

  async function plain(): Promise<Notices<string>> {
    assertOpen();
    return (await ledger()).as(memberOf(access), replay.keyFor);
  }

  async function inBoth<Item>(work: (notices: Notices<string>) => Promise<Item[]>): Promise<Item[]> {
    const own = await work(await plain());
    return [...((await outsideGit((earlier) => work(earlier.as(memberOf(access))))) ?? []), ...own];
  }

  const notices: Notices = {
    async publish(draft) {
      const recipient = resolveRecipient(draft.recipient, await storeKey(), machine());
      return (await plain()).publish({ ...draft, recipient, content: await renderContent(draft.content) });
    },
    async withdraw(selector, { retraction } = {}) {
      const named = 'recipient' in selector && selector.recipient;
      const resolved = named
        ? { ...selector, recipient: resolveRecipient(named, await storeKey(), machine()) }
        : selector;
      const options = { retraction: (await renderContent(retraction)) || undefined };
      return inBoth((each) => each.withdraw(resolved, options));
    },
    acknowledge: async (id) => (await inBoth(async (each) => [await each.acknowledge(id)])).includes(true),
    inbox: async () => (await inBoth((each) => each.inbox())).sort(byAge),
    sent: async () => (await inBoth((each) => each.sent())).sort(byAge),
  };
  const { defer, enter, runJobs } = createJobQueue(access, ledger);

  return {
    members: { notices, defer },
    enter,
    runJobs,
    async lease(room) {
      const member = memberOf(access);
      if (!member) return '';
      let text = '';
      async function take(from: Ledger): Promise<void> {
        const lease = await from.lease(member!, { room: room - (text ? text.length + 2 : 0), seconds: leaseSeconds });
        if (!lease) return;
        leases.set(from, lease);
        text = joinParagraphs([text, lease.text]);
      }
      await take(await ledger());
      await outsideGit(take);
      return text;
    },
    async hasWake() {
      const member = memberOf(access);
      if (!member) return false;
      return (await (await ledger()).hasWake(member)) || ((await outsideGit((from) => from.hasWake(member))) ?? false);
    },
    async depart() {
      const { actorId, sessionId } = memberOf(access) ?? {};
      if (actorId) await (await ledger()).depart({ actorId });
      if (sessionId && request.event?.name === 'session/end') await (await ledger()).depart({ sessionId });
    },
    async settle(delivered) {
      for (const [from, lease] of leases) await from[delivered ? 'confirm' : 'release'](lease);
    },
  };
};

function memberOf({ request: { actor, session }, workspace: find, machine }: StoreAccess): Member | undefined {
  if (!actor.available) return undefined;
  const workspace = find();
  return {
    actorId: actor.value.id,
    sessionId: session.available ? session.value.id : undefined,
    worktree: workspace.available ? onMachine(machine(), workspace.value.root) : undefined,
    formerWorktree: workspace.available && machine() ? workspace.value.root : undefined,
  };
}
