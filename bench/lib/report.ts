import type { Timing } from './measure.ts';

/** Prints timings, each with its ratio to the first. */
export function printTimings(title: string, timings: Record<string, Timing>): void {
  const rows = Object.entries(timings);
  const width = Math.max(title.length, ...rows.map(([name]) => name.length + 2));
  const columns = (...cells: string[]): string => cells.map((cell) => cell.padStart(11)).join('');
  console.log(`\n${title.padEnd(width)}${columns('median ms', 'p99 ms', 'ratio')}`);
  for (const [name, { median, p99 }] of rows) {
    const ratio = median / rows[0]![1].median;
    console.log(`${`  ${name}`.padEnd(width)}${columns(median.toFixed(2), p99.toFixed(2), ratio.toFixed(2))}`);
  }
}

/** Prints a figure beside its target. A miss is reported, and does not end the run. */
export function printTarget(label: string, value: number, target: { atLeast: number } | { atMost: number }): void {
  const isMet = 'atLeast' in target ? value >= target.atLeast : value <= target.atMost;
  const wanted = 'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${label}: ${Number(value.toPrecision(3))} (${wanted})`);
}
