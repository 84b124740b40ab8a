import type { Lease } from '../notices/delivery.ts';
import type { Notices } from '../notices/handle.ts';
import { type Ledger, openLedger } from '../notices/ledger.ts';
import type { Member } from '../notices/records.ts';
import type { Driver } from '../state/driver.ts';
import { renderContent } from './content.ts';
import { createJobQueue } from './defer.ts';
import { ledgerDirectory } from './location.ts';
import type { Mounting, NoticesPart } from './mount.ts';
import { onMachine, resolveRecipient } from './recipient.ts';

/** From a lease to its confirmation takes milliseconds. Only after a crash does anyone wait this long. */
const leaseSeconds = 10;

const ledgers = new WeakMap<Driver, Ledger>();

/**
 * Mounts `notices`, their delivery, and `defer`.
 *
 * @example
 * createStorage({ openDriver, notices: noticesPart });
 */
export const noticesPart: NoticesPart = (mounting) => {
  const { request, replay, whereabouts, machine, assertOpen } = mounting;
  let held: Lease | undefined;

  async function ledger(): Promise<Ledger> {
    const driver = await mounting.driver(ledgerDirectory);
    if (!ledgers.has(driver)) ledgers.set(driver, openLedger(driver));
    return ledgers.get(driver)!;
  }

  async function plain(): Promise<Notices<string>> {
    assertOpen();
    return (await ledger()).as(memberOf(mounting), replay.keyFor);
  }

  const notices: Notices = {
    async publish(draft) {
      const recipient = resolveRecipient(draft.recipient, await whereabouts(), machine());
      return (await plain()).publish({ ...draft, recipient, content: await renderContent(draft.content) });
    },
    async withdraw(selector, { retraction } = {}) {
      const named = 'recipient' in selector && selector.recipient;
      return (await plain()).withdraw(
        named ? { ...selector, recipient: resolveRecipient(named, await whereabouts(), machine()) } : selector,
        {
          retraction: (await renderContent(retraction)) || undefined,
        },
      );
    },
    acknowledge: async (id) => (await plain()).acknowledge(id),
    inbox: async () => (await plain()).inbox(),
    sent: async () => (await plain()).sent(),
  };
  const { defer, enter, runJobs } = createJobQueue(mounting, ledger);

  return {
    members: { notices, defer },
    enter,
    runJobs,
    async lease(room) {
      const member = memberOf(mounting);
      held = member && (await (await ledger()).lease(member, { room, seconds: leaseSeconds }));
      return held?.text ?? '';
    },
    async depart() {
      const { actorId, sessionId } = memberOf(mounting) ?? {};
      if (actorId) await (await ledger()).depart({ actorId });
      if (sessionId && request.event?.name === 'session/end') await (await ledger()).depart({ sessionId });
    },
    async settle(delivered) {
      if (held) await (await ledger())[delivered ? 'confirm' : 'release'](held);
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
