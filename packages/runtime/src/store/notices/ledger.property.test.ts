import { expect, test } from '@rstest/core';
import fc from 'fast-check';
import { losingAnswers } from '../conformance/subjects.ts';
import { memoryDriver } from '../memory.ts';
import { openLedger } from './index.ts';

const members = [
  { actorId: 'a', sessionId: 's', worktree: '/1' },
  { actorId: 'b', sessionId: 's', worktree: '/2' },
  { actorId: 'c', sessionId: 't', worktree: '/2' },
  // Named like a session, which must not make it one.
  { actorId: 's', sessionId: 'u', worktree: '/1' },
];
const recipients = [{ actorId: 'a' }, { actorId: 'b' }, { actorId: 's' }, { sessionId: 's' }, { worktree: '/2' }];
const leaseSeconds = 10;
const oneDay = 24 * 3600;

/** The ledger as one array in one process. Notices are known by their text. */
function createModel() {
  const notices = [];
  const model = { now: 0 };
  const stands = (notice) => !notice.withdrawn && model.now < notice.expires;
  const isFor = ({ recipient, sender }, member) => {
    const [[kind, name]] = Object.entries(recipient);
    return member[kind] === name && (kind === 'actorId' || sender !== member.actorId);
  };
  const add = (notice) =>
    notices.push({ ...notice, expires: model.now + (notice.ttl ?? oneDay), told: new Map(), leases: new Map() });
  const retract = ({ sender, retraction }, actorId) =>
    retraction && add({ sender, recipient: { actorId }, text: `${retraction} for ${actorId}` });
  const tell = (notice, actorId, state) => {
    if (notice.withdrawn && !notice.told.has(actorId)) retract(notice, actorId);
    if (notice.told.get(actorId) !== 'acknowledged') notice.told.set(actorId, state);
  };
  const inbox = (member) =>
    notices.filter(
      (notice) => stands(notice) && isFor(notice, member) && notice.told.get(member.actorId) !== 'acknowledged',
    );

  return Object.assign(model, {
    notices,
    inbox,
    publish(notice) {
      const rival = ({ dedupeKey, recipient }) =>
        dedupeKey && dedupeKey === notice.dedupeKey && recipient === notice.recipient;
      return !notices.some((other) => rival(other) && stands(other)) && add(notice) > 0;
    },
    withdraw(notice, sender, retraction) {
      if (notice.sender !== sender || notice.withdrawn) return false;
      if (!stands(notice) && !(retraction && notice.told.size > 0)) return false;
      Object.assign(notice, { withdrawn: true, retraction });
      for (const actorId of notice.told.keys()) retract(notice, actorId);
      return true;
    },
    lease(member) {
      const { actorId } = member;
      const held = { actorId, until: model.now + leaseSeconds };
      held.notices = inbox(member).filter(
        ({ told, leases }) => !told.has(actorId) && !(leases.get(actorId)?.until > model.now),
      );
      for (const notice of held.notices) notice.leases.set(actorId, held);
      return held;
    },
    confirm: (held) => held.notices.forEach((notice) => tell(notice, held.actorId, 'attempted')),
    release: (held) =>
      held.notices.forEach(({ leases }) => leases.get(held.actorId) === held && leases.delete(held.actorId)),
    acknowledge(notice, member) {
      const allowed = inbox(member).includes(notice) || notice.told.has(member.actorId);
      if (allowed) tell(notice, member.actorId, 'acknowledged');
      return allowed;
    },
  });
}

const optional = (...values) => fc.constantFrom(undefined, ...values);
const actions = 'publish publish publish lease lease lease confirm confirm release withdraw acknowledge inbox wait';
const step = fc.record({
  action: fc.constantFrom(...actions.split(' ')),
  member: fc.constantFrom(...members),
  recipient: fc.constantFrom(...recipients),
  dedupeKey: optional('k'),
  ttl: optional(15),
  retracts: fc.boolean(),
  lossy: fc.boolean(),
  pick: fc.nat(),
});

// A lease that is never confirmed or released is a launcher, dispatcher or renderer killed on the way.
test('notices reach exactly whom the model says, and none is lost to an abandoned lease', async () => {
  const scenario = async (steps) => {
    const model = createModel();
    const driver = memoryDriver({ clock: () => 1e12 + model.now * 1000 });
    const leases = [];
    const expectTexts = (texts, notices) =>
      expect(texts.toSorted()).toEqual(notices.map(({ text }) => text.split(' for ')[0]).sort());

    async function lease(ledger, member) {
      const [real, expected] = [await ledger.lease(member, { room: 1e6, seconds: leaseSeconds }), model.lease(member)];
      expectTexts(real?.text.match(/(?<=^> ).*/gm) ?? [], expected.notices);
      if (real) leases.push({ real, expected });
    }

    for (const [index, { action, member, recipient, dedupeKey, ttl, retracts, lossy, pick }] of steps.entries()) {
      const ledger = openLedger(lossy ? losingAnswers(driver) : driver);
      const notices = ledger.as(member);
      const published = model.notices.filter(({ id }) => id);
      const notice = published[pick % published.length];
      const held = leases[pick % leases.length];
      if (action === 'publish') {
        const text = `notice ${index}`;
        const { id, created } = await notices.publish({ recipient, content: text, dedupeKey, ttl });
        expect(created).toBe(model.publish({ id, sender: member.actorId, recipient, text, dedupeKey, ttl }));
      } else if (action === 'lease') {
        await lease(ledger, member);
      } else if ((action === 'confirm' || action === 'release') && held) {
        await ledger[action](held.real);
        model[action](held.expected);
      } else if (action === 'withdraw' && notice) {
        const actorId = pick % 4 ? notice.sender : member.actorId;
        const retraction = retracts ? `retraction ${index}` : undefined;
        const ids = await ledger.as({ actorId }).withdraw({ id: notice.id }, { retraction });
        expect(ids).toEqual(model.withdraw(notice, actorId, retraction) ? [notice.id] : []);
      } else if (action === 'acknowledge' && notice) {
        expect(await notices.acknowledge(notice.id)).toBe(model.acknowledge(notice, member));
      } else if (action === 'inbox') {
        expectTexts(
          (await notices.inbox()).map(({ text }) => text),
          model.inbox(member),
        );
      } else {
        model.now += pick % 12;
      }
    }
    model.now += leaseSeconds;
    for (const member of members) await lease(openLedger(driver), member);
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 80, size: 'max' }), scenario), {
    seed: 3,
    numRuns: 250,
  });
});
