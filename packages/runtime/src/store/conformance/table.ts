import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { allKeys, type Driver, readRows, type Row, under } from '../driver.ts';
import { type Check, times } from './subjects.ts';

const put = (driver: Driver, ...rows: Row[]): Promise<unknown> => driver.write({ expect: [], remove: [], put: rows });
const all = (driver: Driver): Promise<Row[]> => readRows(driver, allKeys);
const rowsOf = (...keys: string[]): Row[] => keys.map((key) => [key, '0']);

export const tableChecks: Record<string, Check> = {
  async 'a new store answers every query with no rows'(connect) {
    const driver = await connect();
    assert.deepEqual((await driver.read(['a', allKeys])).rows, [[], []]);
    assert.deepEqual((await driver.read([])).rows, []);
    await driver.scrub();
  },

  async 'a write is seen at once by other connections, and after its own is closed'(connect) {
    const [writer, reader] = [await connect(), await connect()];
    assert.deepEqual(await all(reader), []);
    assert.equal(await put(writer, ['a', '1']), undefined);
    assert.deepEqual(await all(reader), [['a', '1']]);
    await put(writer, ['a', '2']);
    await writer.close();
    assert.deepEqual(await all(await connect()), [['a', '2']]);
  },

  async 'values come back exactly as written'(connect) {
    const driver = await connect();
    const values = [
      '{"b": 1,  "a":1.50}',
      ...["'; --\\ é 😀 \0 \ud800", 'x'.repeat(2 ** 21)].map((text) => JSON.stringify(text)),
    ];
    const rows = values.map((value, index): Row => [`${index}'%_\\`, value]);
    await put(driver, ...rows);
    assert.deepEqual(await all(driver), rows);
  },

  async 'keys sort by byte, and a range excludes its end and obeys its limit'(connect) {
    const driver = await connect();
    const keys = ['A', 'B', '_', 'a', 'a-b', 'a/10', 'a/9', 'a/~', 'a0', 'b'];
    await put(driver, ...rowsOf(...keys.toReversed()));
    const { rows } = await driver.read([
      allKeys,
      under('a/'),
      { from: 'B', to: 'a' },
      { ...under('a'), limit: 2 },
      'a',
    ]);
    assert.deepEqual(rows, [
      rowsOf(...keys),
      rowsOf('a/10', 'a/9', 'a/~'),
      rowsOf('B', '_'),
      rowsOf('a', 'a-b'),
      rowsOf('a'),
    ]);
  },

  async 'a batch removes keys and ranges before it puts'(connect) {
    const driver = await connect();
    await put(driver, ...rowsOf('a', 'b', 'c', 'd', 'e'));
    await driver.write({ expect: [], remove: ['a', 'none', { from: 'c', to: 'e' }], put: [['d', '1']] });
    await driver.scrub();
    assert.deepEqual(await all(driver), [...rowsOf('b'), ['d', '1'], ...rowsOf('e')]);
  },

  async 'a failed expectation applies nothing and gives the reading that was asked for'(connect) {
    const driver = await connect();
    await put(driver, ['a', '1']);
    const change = { remove: ['a'], put: rowsOf('b') };
    for (const wrong of [
      ['a', '2'],
      ['a', null],
      ['z', '1'],
    ] as const) {
      const conflict = await driver.write({ expect: [['a', '1'], wrong], ...change }, ['b', allKeys]);
      assert.deepEqual(conflict?.rows, [[], [['a', '1']]]);
    }
    assert.equal(
      await driver.write({
        expect: [
          ['a', '1'],
          ['z', null],
        ],
        ...change,
      }),
      undefined,
    );
    assert.deepEqual(await all(driver), rowsOf('b'));
  },

  async 'of racing writes that expect the same, exactly one applies'(connect) {
    const drivers = await Promise.all(times(8, connect));
    for (let round = 0; round < 10; round++) {
      // Each writes a key of its own and expects the others' to be absent, so row locks are not enough.
      const keys = times(drivers.length, (index) => `${round}/${index}`);
      const expect = keys.map((key) => [key, null] as const);
      const conflicts = await Promise.all(
        drivers.map((driver, index) => driver.write({ expect, remove: [], put: rowsOf(keys[index]!) })),
      );
      assert.equal(conflicts.filter((conflict) => !conflict).length, 1);
    }
  },

  async 'a read never sees part of a batch'(connect) {
    const [writer, reader] = [await connect(), await connect()];
    for (let round = 0; round < 50; round++) {
      const [, { rows }] = await Promise.all([
        put(writer, ['a', `${round}`], ['b', `${round}`]),
        reader.read(['a', 'b']),
      ]);
      assert.equal(rows[0]?.[0]?.[1], rows[1]?.[0]?.[1]);
    }
  },

  async 'the clock counts milliseconds since the epoch'(connect) {
    const driver = await connect();
    const before = await driver.read([]);
    await sleep(30);
    const after = await driver.write({ expect: [['a', '1']], remove: [], put: [] });
    assert.ok(after && after.now >= before.now + 20);
    assert.ok(Math.abs(before.now - Date.now()) < 24 * 3600 * 1000);
  },
};
