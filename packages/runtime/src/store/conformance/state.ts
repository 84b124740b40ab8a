import assert from 'node:assert/strict';
import * as z from 'zod/mini';
import { memoryDriver } from '../memory.ts';
import { defineState } from '../state/definition.ts';
import { inspectStates } from '../state/inspect.ts';
import { openState } from '../state/kernel.ts';
import { exportStore, importStore } from '../transfer.ts';
import { type Check, list, losingAnswers, times } from './subjects.ts';

export const stateChecks: Record<string, Check> = {
  async 'concurrent commits get every revision once'(connect) {
    const handles = (await Promise.all(times(4, connect))).map((driver) => openState(list, driver));
    const results = await Promise.all(times(60, (index) => handles[index % 4]!.dispatch('added', `${index}`)));
    assert.deepEqual(
      results.map(({ revision }) => revision).sort((a, b) => a - b),
      times(60, (index) => index + 1),
    );
    const reader = openState(list, await connect());
    for (const result of results) assert.deepEqual(await reader.read({ revision: result.revision }), result);
  },

  async 'an idempotency key commits once across connections, and refuses another payload'(connect) {
    const handles = (await Promise.all(times(4, connect))).map((driver) => openState(list, driver));
    const results = await Promise.all(handles.map((state) => state.dispatch('added', 'a', { idempotencyKey: 'k' })));
    for (const result of results) assert.deepEqual(result, { state: { items: ['a'] }, revision: 1 });
    await assert.rejects(handles[0]!.dispatch('added', 'b', { idempotencyKey: 'k' }), { code: 'idempotency-conflict' });
  },

  async 'of racing commits that expect one revision, one wins'(connect) {
    const handles = (await Promise.all(times(4, connect))).map((driver) => openState(list, driver));
    const outcomes = await Promise.all(
      handles.map((state) =>
        state.dispatch('added', 'a', { expectedRevision: 0 }).then(
          () => 'won',
          (error: { code: string }) => error.code,
        ),
      ),
    );
    assert.deepEqual(outcomes.sort(), [...times(3, () => 'revision-conflict'), 'won']);
  },

  async 'a commit whose answer was lost is applied once'(connect) {
    const state = openState(list, losingAnswers(await connect()));
    for (const [index, item] of ['a', 'b', 'c'].entries()) {
      assert.equal((await state.dispatch('added', item, { expectedRevision: index })).revision, index + 1);
    }
    assert.deepEqual(await state.read(), { state: { items: ['a', 'b', 'c'] }, revision: 3 });
  },

  async 'history trims itself, and a connection that fell behind catches up'(connect) {
    const behind = openState(list, await connect());
    await behind.dispatch('added', 'first');
    const state = openState(list, await connect(), { segmentCommits: 5 });
    for (let count = 0; count < 20; count++) await state.dispatch('removed', 'nothing');
    assert.deepEqual(await behind.dispatch('added', 'last'), { state: { items: ['first', 'last'] }, revision: 22 });
    assert.equal((await behind.changes(15)).length, 7);
    await assert.rejects(behind.changes(14), { code: 'revision-unavailable' });
  },

  async 'compact leaves no row with what was removed'(connect) {
    const driver = await connect();
    const state = openState(list, driver);
    await state.dispatch('added', 'a secret');
    await state.dispatch('removed', 'a secret');
    assert.deepEqual(await state.compact(), { state: { items: [] }, revision: 2 });
    assert.doesNotMatch(JSON.stringify(await exportStore(driver)), /a secret/);
  },

  async 'a migration that many connections start happens once, and locks the old build out'(connect) {
    const old = openState(list, await connect());
    await old.dispatch('added', 'a');
    const counted = defineState({
      ...list,
      version: 2,
      schema: z.object({ count: z.number() }),
      initial: { count: 0 },
      reduce: () => {},
      migrations: { 2: ({ items }: { items: string[] }) => ({ count: items.length }) },
    });
    const results = await Promise.all(times(4, async () => openState(counted, await connect()).read()));
    for (const result of results) assert.deepEqual(result, { state: { count: 1 }, revision: 2 });
    await assert.rejects(old.dispatch('added', 'b'), { code: 'newer-version' });
  },

  async 'a whole store moves in and out with its revisions and keys, and inspecting changes nothing'(connect) {
    const source = memoryDriver();
    for (const item of ['a', 'b']) await openState(list, source).dispatch('added', item, { idempotencyKey: item });
    const exported = await exportStore(source);
    const driver = await connect();
    await importStore(losingAnswers(driver), exported);
    assert.deepEqual(await inspectStates(driver), [
      { id: 'list', version: 1, revision: 2, oldest: 0, state: { items: ['a', 'b'] } },
    ]);
    assert.equal((await openState(list, driver).dispatch('added', 'a', { idempotencyKey: 'a' })).revision, 1);
    await assert.rejects(importStore(driver, exported), { code: 'not-empty' });
    assert.deepEqual(await exportStore(driver), exported);
  },
};
