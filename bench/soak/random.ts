export interface Random {
  /** From 0 up to 1. */
  next(): number;
  pick<Item>(items: readonly Item[]): Item | undefined;
}

/** The Park-Miller generator, so that a seed gives the same events and the same order of faults. */
export function seeded(seed: number): Random {
  let state = (seed % 2147483646) + 1;
  const next = (): number => (state = (state * 48271) % 2147483647) / 2147483647;
  next();
  return {
    next,
    pick: (items) => items[Math.floor(next() * items.length)],
  };
}
