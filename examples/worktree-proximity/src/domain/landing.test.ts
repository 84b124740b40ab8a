import { expect, test } from '@rstest/core';
import fc from 'fast-check';
import { MAX_EXACT, planLanding } from './landing.ts';

/** Each clash is two pieces and a file. */
function candidatesOf(ids, clashes, restsOn = {}) {
  return ids.map((id) => {
    const rivals = new Map();
    for (const [a, b, file] of clashes)
      if (a !== b && (a === id || b === id)) rivals.set(file, [...(rivals.get(file) ?? []), a === id ? b : a]);
    return { id, rivals, restsOn: restsOn[id] ?? [] };
  });
}

const ordersOf = (ids) =>
  ids.length === 0
    ? [[]]
    : ids.flatMap((id) => ordersOf(ids.filter((other) => other !== id)).map((rest) => [id, ...rest]));

test('no order that keeps a stack in order stops less often, or as often for fewer files', () => {
  const ids = ['a', 'b', 'c', 'd', 'e'];
  const clash = fc.tuple(fc.constantFrom(...ids), fc.constantFrom(...ids, 'main'), fc.constantFrom('x', 'y', 'z'));
  const property = fc.property(fc.array(clash, { maxLength: 8 }), fc.boolean(), (clashes, isStacked) => {
    const candidates = candidatesOf(ids, clashes, isStacked ? { a: ['d'] } : {});
    const isAllowed = (order) => !isStacked || order.indexOf('d') < order.indexOf('a');
    const filesAt = (order, id) =>
      [...candidates[ids.indexOf(id)].rivals]
        .filter(([, others]) => others.some((other) => order.indexOf(other) < order.indexOf(id)))
        .map(([file]) => file);
    const costOf = (order) => order.map((id) => filesAt(order, id).length).reduce((sum, n) => sum + (n && 100 + n), 0);

    const plan = planLanding(candidates);
    const order = plan.map(({ id }) => id);
    expect([order.toSorted(), isAllowed(order)]).toEqual([ids, true]);
    expect(plan.map(({ files }) => files)).toEqual(order.map((id) => filesAt(order, id)));
    expect(costOf(order)).toBe(Math.min(...ordersOf(ids).filter(isAllowed).map(costOf)));
  });
  fc.assert(property, { seed: 20, numRuns: 150 });
});

test.each([MAX_EXACT - 1, 60])('a piece in the way of %i others lands last', (count) => {
  const others = Array.from({ length: count }, (_, n) => `p${n}`);
  const plan = planLanding(
    candidatesOf(
      ['hub', ...others],
      others.map((id) => ['hub', id, 'x']),
    ),
  );
  expect(plan.filter(({ files }) => files.length > 0)).toEqual([{ id: 'hub', files: ['x'], meets: others }]);
});

test('pieces that rest on each other are still both placed', () => {
  expect(planLanding(candidatesOf(['a', 'b'], [], { a: ['b'], b: ['a'] })).map(({ id }) => id)).toEqual(['a', 'b']);
});
