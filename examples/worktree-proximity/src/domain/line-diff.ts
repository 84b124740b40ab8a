import diffSequences from '@jest/diff-sequences';

/** A run of lines, counted from zero, with the end left out. */
export type Span = readonly [start: number, end: number];

/** Lines `base` of the old text became lines `side` of the new one. */
export interface Hunk {
  base: Span;
  side: Span;
}

/** One flag a line: whether it is part of a change. */
type Marks = boolean[];

/** Splits after each line break, so that a missing final one is a difference, as it is to git. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** The changes from `base` to `side`, placed where git places them. */
export function diffLines(base: string[], side: string[]): Hunk[] {
  const [removed, added] = markChanges(base, side);
  slideDown(base, removed, added);
  slideDown(side, added, removed);
  const hunks: Hunk[] = [];
  for (let from = 0, to = 0; from < base.length || to < side.length; from++, to++) {
    const hunk: Hunk = { base: [from, (from = runEnd(removed, from))], side: [to, (to = runEnd(added, to))] };
    if (from > hunk.base[0] || to > hunk.side[0]) hunks.push(hunk);
  }
  return hunks;
}

function markChanges(base: string[], side: string[]): [removed: Marks, added: Marks] {
  const removed = base.map(() => true);
  const added = side.map(() => true);
  // Lines that only one text has cannot match. Leaving them out keeps a rewrite of a long file fast.
  const left = positionsShared(base, side);
  const right = positionsShared(side, base);
  diffSequences(
    left.length,
    right.length,
    (a, b) => base[left[a]!] === side[right[b]!],
    (length, a, b) => {
      for (let step = 0; step < length; step++) removed[left[a + step]!] = added[right[b + step]!] = false;
    },
  );
  return [removed, added];
}

function positionsShared(lines: string[], other: string[]): number[] {
  const present = new Set(other);
  return [...lines.keys()].filter((position) => present.has(lines[position]!));
}

/**
 * Among repeated lines a change can sit in several places, and its place decides whether it touches the other side's.
 * Git takes the lowest, unless a higher one faces a change in the opposite text.
 */
function slideDown(lines: string[], marks: Marks, opposite: Marks): void {
  // Unchanged lines pair up, so a run is identified in both texts by how many of them lie above it.
  const facing = new Set<number>();
  let above = 0;
  for (const changed of opposite) {
    if (changed) facing.add(above);
    else above++;
  }

  let start = 0;
  let end = 0;
  const moveUp = (): boolean => {
    if (lines[start - 1] !== lines[end - 1]) return false;
    marks[--end] = false;
    marks[--start] = true;
    while (marks[start - 1]) start--;
    above--;
    return true;
  };
  const moveDown = (): boolean => {
    if (lines[start] !== lines[end]) return false;
    marks[start++] = false;
    marks[end] = true;
    end = runEnd(marks, end);
    above++;
    return true;
  };

  for (above = 0; start < lines.length; start = end + 1, above++) {
    end = runEnd(marks, start);
    let faced: number | undefined;
    // A run that meets another swallows it, and the longer run may slide further.
    for (let size = 0; size !== end - start;) {
      size = end - start;
      faced = undefined;
      while (moveUp());
      do if (facing.has(above)) faced = above;
      while (moveDown());
    }
    for (let steps = above - (faced ?? above); steps > 0; steps--) moveUp();
  }
}

function runEnd(marks: Marks, from: number): number {
  while (marks[from]) from++;
  return from;
}
