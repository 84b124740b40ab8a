import { isContainer } from './json.ts';

/** `removed` items of the old list from `from` gave way to `added` items of the new list from `to`. */
export interface Gap {
  readonly from: number;
  readonly removed: number;
  readonly to: number;
  readonly added: number;
}

/** Up to this many items, a gap may both remove and add any number. A longer one does one, or replaces. */
const shortGap = 16;
/** Equal numbers or strings may be chance, so this many in a row must agree. */
const run = 8;
/** Comparisons for each item, after which the rest of a shuffled list is one gap. */
const effort = 50;

/** Where two lists differ, in linear time. All items outside the gaps are identical, and in the same order. */
export function findGaps(before: readonly unknown[], after: readonly unknown[]): Gap[] {
  let [start, beforeEnd, afterEnd] = [0, before.length, after.length];
  while (start < beforeEnd && start < afterEnd && before[start] === after[start]) start++;
  while (beforeEnd > start && afterEnd > start && before[beforeEnd - 1] === after[afterEnd - 1]) {
    beforeEnd--;
    afterEnd--;
  }
  let budget = effort * (before.length + after.length);

  function agreeAt(from: number, to: number): boolean {
    budget--;
    const length = Math.min(isContainer(before[from]) ? 1 : run, beforeEnd - from, afterEnd - to);
    for (let step = 0; step < length; step++) if (before[from + step] !== after[to + step]) return false;
    return length > 0;
  }

  function gapAt(from: number, to: number): Gap {
    const rest = { from, removed: beforeEnd - from, to, added: afterEnd - to };
    for (let size = 1; size < rest.removed + rest.added && budget > 0; size++) {
      const stride = size <= shortGap ? 1 : size / (size % 2 === 0 ? 2 : 1);
      for (let added = 0; added <= size; added += stride) {
        if (agreeAt(from + size - added, to + added)) return { from, removed: size - added, to, added };
      }
    }
    return rest;
  }

  const gaps: Gap[] = [];
  for (let from = start, to = start; from < beforeEnd || to < afterEnd;) {
    if (from < beforeEnd && to < afterEnd && before[from] === after[to]) {
      from++;
      to++;
    } else {
      const gap = gapAt(from, to);
      gaps.push(gap);
      from += gap.removed;
      to += gap.added;
    }
  }
  return gaps;
}
