import * as z from 'zod/mini';
import type { Driver } from '../driver.ts';
import { defineState } from '../state/definition.ts';

/** One behaviour. Each call of `connect` gives another connection to the same store, which starts out empty. */
export type Check = (connect: () => Promise<Driver>) => Promise<void>;

export const list = defineState({
  id: 'list',
  version: 1,
  lifetime: 'workspace-durable',
  schema: z.object({ items: z.array(z.string()) }),
  initial: { items: [] },
  events: { added: z.string(), removed: z.string() },
  reduce(draft, { name, payload }) {
    if (name === 'added') draft.items.push(payload);
    else draft.items = draft.items.filter((item) => item !== payload);
  },
});

/** Sends every other batch twice, as a driver does that lost the first answer. */
export function losingAnswers(driver: Driver): Driver {
  let writes = 0;
  return wrap(driver, {
    async write(batch, onConflict) {
      if (writes++ % 2 === 0) await driver.write(batch);
      return driver.write(batch, onConflict);
    },
  });
}

/** The same store with its clock put forward, so that no check has to wait. */
export function later(driver: Driver, seconds: number): Driver {
  return wrap(driver, {
    async read(queries) {
      const reading = await driver.read(queries);
      return { ...reading, now: reading.now + seconds * 1000 };
    },
  });
}

/** Spelled out, not spread, because a driver may be an instance of a class. */
export function wrap(driver: Driver, overrides: Partial<Driver>): Driver {
  return {
    location: driver.location,
    read: (queries) => driver.read(queries),
    write: (batch, onConflict) => driver.write(batch, onConflict),
    scrub: () => driver.scrub(),
    close: () => driver.close(),
    ...overrides,
  };
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
