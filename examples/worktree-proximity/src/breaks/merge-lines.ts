import { diffArrays } from 'diff';

/** Past this many changed lines, all between a file's first and last change counts as one change. */
const MAX_EDITS = 2000;

export interface MergedText {
  text: string;
  /** For each side and each line of the text, from 0: where that side has it, and whether it alone wrote it. */
  origins: [Origin[], Origin[]];
  hasConflict: boolean;
}

type Origin = { line: number; isAdded: boolean } | undefined;

/** Lines `from` to `to` of the base gave way to these. */
interface Hunk {
  from: number;
  to: number;
  lines: string[];
}

/** A three-way merge that keeps both sides of a conflict, so that no definition is lost in one. */
export function mergeLines(base: string, sides: [string, string]): MergedText {
  const before = linesOf(base);
  const hunks = sides.map((side) => hunksOf(before, linesOf(side)));
  const merged: string[] = [];
  const origins: MergedText['origins'] = [[], []];
  const next = [0, 0];
  const removedUntil = [0, 0];
  let hasConflict = false;

  for (let at = 0; at <= before.length; at++) {
    const starting = hunks.map((each) => each.get(at));
    const isSame = starting[0] && JSON.stringify(starting[0]) === JSON.stringify(starting[1]);
    for (const [side, hunk] of starting.entries()) {
      if (!hunk) continue;
      hasConflict ||= !isSame && (starting[1 - side] !== undefined || removedUntil[1 - side]! > at);
      removedUntil[side] = hunk.to;
      const start = isSame && side === 1 ? merged.length - hunk.lines.length : merged.length;
      for (const [index, line] of hunk.lines.entries()) {
        merged[start + index] = line;
        origins[side]![start + index] = { line: next[side]!++, isAdded: !isSame };
      }
    }
    if (at === before.length) break;
    const keepers = [0, 1].filter((side) => removedUntil[side]! <= at);
    for (const side of keepers) {
      if (keepers.length === 2) origins[side]![merged.length] = { line: next[side]!, isAdded: false };
      next[side]!++;
    }
    if (keepers.length === 2) merged.push(before[at]!);
  }
  return { text: merged.join('\n'), origins, hasConflict };
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.split('\n');
}

/** By the line of the base at which each starts. */
function hunksOf(before: string[], after: string[]): Map<number, Hunk> {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  const hunks: Hunk[] = parts ? [] : [oneHunk(before, after)];
  let at = 0;
  for (const { added, removed, value } of parts ?? []) {
    if ((added || removed) && hunks.at(-1)?.to !== at) hunks.push({ from: at, to: at, lines: [] });
    if (added) hunks.at(-1)!.lines = hunks.at(-1)!.lines.concat(value);
    else at += value.length;
    if (removed) hunks.at(-1)!.to = at;
  }
  return new Map(hunks.map((hunk) => [hunk.from, hunk]));
}

function oneHunk(before: string[], after: string[]): Hunk {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, lines: after.slice(head, after.length - tail) };
}
