import { expect, test } from '@rstest/core';
import { list, wrap } from '../conformance/subjects.ts';
import { memoryDriver } from '../memory.ts';
import { exportStore, openState } from './index.ts';
import { moveState } from './move.ts';

async function slots() {
  const [from, to] = ['list', 'renamed'].map((id) => ({ driver: memoryDriver(), id }));
  const [old, moved] = [from, to].map(({ driver, id }) => openState({ ...list, id }, driver));
  await old.dispatch('added', 'a', { idempotencyKey: 'first' });
  await old.dispatch('added', 'b');
  return { from, to, old, moved };
}

/** A slot whose first write is preceded by `interfere`. */
function before(slot, interfere) {
  let pending = interfere;
  async function write(...args) {
    const run = pending;
    pending = undefined;
    await run?.();
    return slot.driver.write(...args);
  }
  return { ...slot, driver: wrap(slot.driver, { write }) };
}

test('several movers at once leave one state, with its history and keys, and nothing behind', async () => {
  const { from, to, moved } = await slots();
  expect(await Promise.all([1, 2, 3].map(() => moveState(from, to)))).toEqual([true, true, true]);
  expect(await moved.dispatch('added', 'a', { idempotencyKey: 'first' })).toEqual({
    state: { items: ['a'] },
    revision: 1,
  });
  expect((await moved.changes(0)).map(({ payload }) => payload)).toEqual(['a', 'b']);
  expect((await exportStore(from.driver)).rows).toEqual([]);
});

test('a commit that comes between the copy and the removal is moved too', async () => {
  const { from, to, old, moved } = await slots();
  await moveState(
    before(from, () => old.dispatch('added', 'late')),
    to,
  );
  expect((await moved.read()).state.items).toEqual(['a', 'b', 'late']);
});

test('a move that died after the copy is finished later, and undoes no commit', async () => {
  const { from, to, moved } = await slots();
  await expect(
    moveState(
      before(from, () => Promise.reject(new Error('Killed.'))),
      to,
    ),
  ).rejects.toThrow('Killed.');
  await moved.dispatch('added', 'c');
  expect(await moveState(from, to)).toBe(true);
  expect([(await moved.read()).state.items, (await exportStore(from.driver)).rows]).toEqual([['a', 'b', 'c'], []]);
});

test('a state that another process starts in the way is kept, and so is the old one', async () => {
  const { from, to, old, moved } = await slots();
  expect(
    await moveState(
      from,
      before(to, () => moved.dispatch('added', 'own')),
    ),
  ).toBe(false);
  expect([(await old.read()).state.items, (await moved.read()).state.items]).toEqual([['a', 'b'], ['own']]);
});
