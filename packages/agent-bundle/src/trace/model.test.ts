import { expect, test } from '@rstest/core';
import fc from 'fast-check';
import { createTraceModel, participants } from './model.ts';

const entry = (id, fields = {}) => ({
  kind: 'prompt',
  id,
  revision: 1,
  host: 'codex',
  actor: null,
  text: '',
  timings: [],
  ...fields,
});

test('it agrees with a plain list that replaces in place and drops its oldest', () => {
  const puts = fc.array(fc.tuple(fc.integer({ min: 0, max: 9 }), fc.integer({ min: 1, max: 3 })), { maxLength: 60 });
  const agrees = fc.property(puts, (changes) => {
    const model = createTraceModel(4);
    let list = [];
    for (const [id, revision] of changes) {
      const next = entry(`${id}`, { revision, actor: { id: `actor-${id % 3}` } });
      const index = list.findIndex((each) => each.id === next.id);
      const isNews = index < 0 || list[index].revision < revision;
      if (isNews) list = index < 0 ? [...list, next].slice(-4) : list.with(index, next);
      expect(model.put(next)).toBe(isNews);
    }
    expect(model.end - model.start).toBe(list.length);
    expect(list.map((_, index) => model.at(model.start + index))).toEqual(list);
    expect(list.map(({ id }) => model.get(id))).toEqual(list);
    expect(new Set(model.actors().map(({ id }) => id))).toEqual(new Set(list.map(({ actor }) => actor.id)));
  });
  fc.assert(agrees, { seed: 1 });
});

test('actors form a tree, and one moves under its parent once that is known', () => {
  const model = createTraceModel();
  const outline = () => model.actors().map(({ id, depth, status }) => `${depth} ${id} ${status}`);
  model.put(entry('1', { actor: { id: 'child' } }));
  model.put(entry('2', { actor: { id: 'root', parent: null } }));
  expect(outline()).toEqual(['0 child active', '0 root active']);
  model.put(entry('3', { actor: { id: 'child', parent: 'root' }, kind: 'session', event: 'agent/stop' }));
  model.put(entry('4', { actor: { id: 'child' }, kind: 'notice' }));
  expect(outline()).toEqual(['0 root active', '1 child ended']);
});

test('actors that are each other’s parent are still listed', () => {
  const model = createTraceModel();
  model.put(entry('1', { actor: { id: 'a', parent: 'b' } }));
  model.put(entry('2', { actor: { id: 'b', parent: 'a' } }));
  expect(model.actors().map(({ id }) => id)).toEqual(['a', 'b']);
});

test('a notice involves its sender and those it reached', () => {
  const notice = entry('n', { kind: 'notice', actor: { id: 'a' }, recipient: { worktree: '/w' }, deliveredTo: ['b'] });
  expect(['a', 'b', 'c'].filter((id) => participants(notice).includes(id))).toEqual(['a', 'b']);
});
