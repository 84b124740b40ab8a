import assert from 'node:assert/strict';
import { openLedger } from '../notices/ledger.ts';
import { type Check, later, losingAnswers, times } from './subjects.ts';

const ann = { actorId: 'ann', sessionId: 's', worktree: '/w' };
const bob = { actorId: 'bob', sessionId: 's', worktree: '/w' };
const toBob = { recipient: { actorId: 'bob' }, content: 'Hello.' };
const terms = { room: 9000, seconds: 600 };

export const noticeChecks: Record<string, Check> = {
  async 'of racing leases, one gets the notice'(connect) {
    const ledgers = (await Promise.all(times(4, connect))).map(openLedger);
    const { id } = await ledgers[0]!.as(ann).publish(toBob);
    const leases = await Promise.all(ledgers.map((ledger) => ledger.lease(bob, terms)));
    assert.deepEqual(
      leases.flatMap((lease) => lease?.ids ?? []),
      [id],
    );
  },

  async 'of racing notices with one dedupe key, one is created'(connect) {
    const ledgers = (await Promise.all(times(4, connect))).map(openLedger);
    const results = await Promise.all(ledgers.map((ledger) => ledger.as(ann).publish({ ...toBob, dedupeKey: 'k' })));
    assert.equal(results.filter(({ created }) => created).length, 1);
    assert.equal(new Set(results.map(({ id }) => id)).size, 1);
  },

  async 'notices published at once are all kept'(connect) {
    const ledgers = (await Promise.all(times(4, connect))).map(openLedger);
    await Promise.all(times(20, (index) => ledgers[index % 4]!.as(ann).publish(toBob)));
    assert.equal((await ledgers[0]!.lease(bob, terms))?.ids.length, 20);
  },

  async "leases lapse and notices expire by the store's clock"(connect) {
    const driver = await connect();
    const { id } = await openLedger(driver)
      .as(ann)
      .publish({ ...toBob, ttl: 3600 });
    assert.deepEqual((await openLedger(driver).lease(bob, terms))?.ids, [id]);
    assert.equal(await openLedger(driver).lease(bob, terms), undefined);
    assert.deepEqual((await openLedger(later(driver, 601)).lease(bob, terms))?.ids, [id]);
    assert.equal(await openLedger(later(driver, 3601)).lease(bob, terms), undefined);
    assert.equal((await openLedger(later(driver, 3601)).inspect())[0]?.state, 'expired');
  },

  async 'a notice is neither lost nor doubled when answers are lost'(connect) {
    const driver = await connect();
    const lossy = (): ReturnType<typeof openLedger> => openLedger(losingAnswers(driver));
    const { id, created } = await lossy().as(ann).publish(toBob);
    const lease = await lossy().lease(bob, terms);
    assert.ok(created && lease);
    assert.deepEqual(lease.ids, [id]);
    await lossy().confirm(lease);
    assert.deepEqual(await lossy().as(ann).withdraw({ id }, { retraction: 'Never mind.' }), [id]);
    assert.deepEqual(
      (await lossy().as(bob).inbox()).map(({ text }) => text),
      ['Never mind.'],
    );
  },
};
