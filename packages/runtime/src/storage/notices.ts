import { joinParagraphs } from '../document/nodes.ts';
import { log, messageOf } from '../log.ts';
import type { Lease } from '../notices/delivery.ts';
import type { Notices } from '../notices/handle.ts';
import { type Ledger, openLedger } from '../notices/ledger.ts';
import { byAge, type Member } from '../notices/records.ts';
import type { Driver } from '../state/driver.ts';
import { renderContent } from './content.ts';
import { createJobQueue } from './defer.ts';
import { ledgerDirectory } from './location.ts';
import type { Mounting, NoticesPart } from './mount.ts';
import { onMachine, resolveRecipient } from './recipient.ts';

/** From a lease to its confirmation takes milliseconds. Only after a crash does anyone wait this long. */
const leaseSeconds = 10;

const ledgers = new WeakMap<Driver, Ledger>();

function ledgerIn(driver: Driver): Ledger {
  if (!ledgers.has(driver)) ledgers.set(driver, openLedger(driver));
  return ledgers.get(driver)!;
}

/**
 * Mounts `notices`, their delivery, and `defer`.
 *
 * @example
 * createStorage({ openDriver, notices: noticesPart });
 */
export const noticesPart: NoticesPart = (mounting) => {
  const { request, replay, whereabouts, machine, assertOpen } = mounting;
  const held = new Map<Ledger, Lease>();

  const ledger = async (): Promise<Ledger> => ledgerIn(await mounting.driver(ledgerDirectory));

  /**
   * Notices that were sent outside git lie in the user's store. Their agents still reach them from a repository, such
   * as the one that `git init` has just made. A failure there must not stop the repository's own.
   */
  async function outsideGit<Result>(work: (ledger: Ledger) => Promise<Result>): Promise<Result | undefined> {
    if (mounting.isShared) return undefined;
    const driver = await mounting.existing(ledgerDirectory, { lifetime: 'user-durable' });
    if (!driver || driver === (await mounting.driver(ledgerDirectory))) return undefined;
    return work(ledgerIn(driver)).catch((error: unknown) => void log(`error ${messageOf(error)}`));
  }

  async function plain(): Promise<Notices<string>> {
    assertOpen();
    return (await ledger()).as(memberOf(mounting), replay.keyFor);
  }

  async function inBoth<Item>(work: (notices: Notices<string>) => Promise<Item[]>): Promise<Item[]> {
    const own = await work(await plain());
    return [...((await outsideGit((earlier) => work(earlier.as(memberOf(mounting))))) ?? []), ...own];
  }

  const notices: Notices = {
    async publish(draft) {
      const recipient = resolveRecipient(draft.recipient, await whereabouts(), machine());
      return (await plain()).publish({ ...draft, recipient, content: await renderContent(draft.content) });
    },
    async withdraw(selector, { retraction } = {}) {
      const named = 'recipient' in selector && selector.recipient;
      const resolved = named
        ? { ...selector, recipient: resolveRecipient(named, await whereabouts(), machine()) }
        : selector;
      const options = { retraction: (await renderContent(retraction)) || undefined };
      return inBoth((each) => each.withdraw(resolved, options));
    },
    acknowledge: async (id) => (await inBoth(async (each) => [await each.acknowledge(id)])).includes(true),
    inbox: async () => (await inBoth((each) => each.inbox())).sort(byAge),
    sent: async () => (await inBoth((each) => each.sent())).sort(byAge),
  };
  const { defer, enter, runJobs } = createJobQueue(mounting, ledger);

  return {
    members: { notices, defer },
    enter,
    runJobs,
    async lease(room) {
      const member = memberOf(mounting);
      if (!member) return '';
      let text = '';
      async function take(from: Ledger): Promise<void> {
        const lease = await from.lease(member!, { room: room - (text ? text.length + 2 : 0), seconds: leaseSeconds });
        if (!lease) return;
        held.set(from, lease);
        text = joinParagraphs([text, lease.text]);
      }
      await take(await ledger());
      await outsideGit(take);
      return text;
    },
    async depart() {
      const { actorId, sessionId } = memberOf(mounting) ?? {};
      if (actorId) await (await ledger()).depart({ actorId });
      if (sessionId && request.event?.name === 'session/end') await (await ledger()).depart({ sessionId });
    },
    async settle(delivered) {
      for (const [from, lease] of held) await from[delivered ? 'confirm' : 'release'](lease);
    },
  };
};

function memberOf({ request: { actor, session }, workspace: find, machine }: Mounting): Member | undefined {
  if (!actor.available) return undefined;
  const workspace = find();
  return {
    actorId: actor.value.id,
    sessionId: session.available ? session.value.id : undefined,
    worktree: workspace.available ? onMachine(machine(), workspace.value.root) : undefined,
    formerWorktree: workspace.available && machine() ? workspace.value.root : undefined,
  };
}
