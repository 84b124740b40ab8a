import { expect, test } from '@rstest/core';
import { testDriver } from './conformance/index.ts';
import { wrap } from './conformance/subjects.ts';
import { memoryDriver } from './memory.ts';

const storeWith = (flaw) => () => {
  const driver = memoryDriver();
  return () => wrap(driver, flaw(driver));
};

testDriver({ test, createStore: storeWith(() => ({})) });

test.each([
  ['ignores expectations', (driver) => ({ write: (batch) => driver.write({ ...batch, expect: [] }) })],
  [
    'lets others in between its check and its write',
    (driver) => ({
      write: async (batch, onConflict) =>
        (await driver.write({ ...batch, remove: [], put: [] }, onConflict)) ?? driver.write({ ...batch, expect: [] }),
    }),
  ],
])('the suite fails a driver that %s', async (_name, flaw) => {
  const checks = [];
  testDriver({ test: (name, run) => name.includes('racing') && checks.push(run), createStore: storeWith(flaw) });
  const outcomes = await Promise.allSettled(checks.map((run) => run()));
  expect(outcomes.map(({ status }) => status)).toEqual(Array(4).fill('rejected'));
});
