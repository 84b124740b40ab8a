import { setTimeout as sleep } from 'node:timers/promises';

/** Milliseconds. */
export interface Timing {
  median: number;
  p99: number;
}

export interface Rounds {
  rounds?: number;
  /** Rounds that are run first and not counted. */
  warmUp?: number;
}

export function summarise(samples: number[]): Timing {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1]!;
  return { median: at(0.5), p99: at(0.99) };
}

/** Turns work into a task that `interleave` can time. */
export function timed(work: () => unknown): () => Promise<number> {
  return async () => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
}

/** Runs each task once a round, in a new order each time, so that a busy moment slows them all alike. */
export async function interleave<Name extends string>(
  tasks: Record<Name, () => Promise<number>>,
  { rounds = 100, warmUp = 5 }: Rounds = {},
): Promise<Record<Name, Timing>> {
  const names = Object.keys(tasks) as Name[];
  const samples = new Map(names.map((name) => [name, [] as number[]]));
  for (let round = -warmUp; round < rounds; round++) {
    const order = names.map((name) => ({ name, rank: Math.random() })).sort((a, b) => a.rank - b.rank);
    for (const { name } of order) {
      const ms = await tasks[name]();
      if (round >= 0) samples.get(name)!.push(ms);
      // What one task leaves running after its answer must not be charged to the next.
      await sleep(2);
    }
  }
  return Object.fromEntries(names.map((name) => [name, summarise(samples.get(name)!)])) as Record<Name, Timing>;
}
