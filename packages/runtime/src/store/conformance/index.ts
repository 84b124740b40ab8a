import type { Driver } from '../driver.ts';
import { noticeChecks } from './notices.ts';
import { stateChecks } from './state.ts';
import { tableChecks } from './table.ts';

export interface DriverUnderTest {
  /** The `test` function of any test runner. */
  test(name: string, run: () => Promise<void>): unknown;
  /** Sets up an empty store, and gives a function that opens a new connection to it on each call. */
  createStore(): Connect | Promise<Connect>;
}

type Connect = () => Driver | Promise<Driver>;

/**
 * Registers the tests that every driver must pass: the table itself, then the kernel and the ledger on top.
 * Each test gets a store of its own and closes its connections, some of them twice.
 *
 * @example
 * testDriver({
 *   test,
 *   createStore() {
 *     const directory = mkdtempSync(join(tmpdir(), 'store-'));
 *     return () => sqliteDriver({ directory });
 *   },
 * });
 */
export function testDriver({ test, createStore }: DriverUnderTest): void {
  for (const [name, check] of Object.entries({ ...tableChecks, ...stateChecks, ...noticeChecks })) {
    test(name, async () => {
      const connect = await createStore();
      const drivers: Driver[] = [];
      try {
        await check(async () => {
          const driver = await connect();
          drivers.push(driver);
          return driver;
        });
      } finally {
        await Promise.all(drivers.map((driver) => driver.close()));
      }
    });
  }
}
