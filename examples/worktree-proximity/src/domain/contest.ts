import { touches } from './findings.ts';
import { diffLines, type Hunk, splitLines } from './line-diff.ts';
import { type Contested, findConflicts, mapPair, type Pair } from './merge.ts';
import { limits, type Side } from './topology.ts';

/** A text file that git could not merge. */
export interface Contest {
  /** At the merge base. */
  base: string;
  sides: Pair<string>;
  /** At each side's own bases, and then on the trunk. None for a trunk, which answers for all that it holds. */
  ownBases: Pair<string[]>;
}

export interface Spots {
  spots: Pair<Side['spots']>;
  excerpts: Pair<string[][]>;
}

/** Where the two sides' own lines collide. Undefined if at each such place, one side has only lines that it inherited. */
export function findSpots({ base, sides, ownBases }: Contest): Spots | undefined {
  const all = findConflicts(base, sides);
  const own = mapPair(sides, (side, index) =>
    ownBases[index].map((text) => diffLines(splitLines(text), splitLines(side))),
  );
  const hunksAt = (hunks: Hunk[], { span }: Contested): Hunk[] => hunks.filter(({ side }) => touches(side, span));
  const isOwn = (place: Contested, index: number): boolean =>
    own[index]!.every((hunks) => hunksAt(hunks, place).length > 0);

  const owned = all.filter((places) => places.every(isOwn)).slice(0, limits.hunksPerFile);
  // Where this diff finds no place at all, git's verdict stands without lines.
  if (all.length > 0 && owned.length === 0) return undefined;
  return {
    spots: mapPair(own, ([hunks = []], index) =>
      owned.map((places) => {
        const [start, end] = places[index].span;
        const touched = hunksAt(hunks, places[index]);
        return { lines: [start, end], place: [touched[0]?.base[0] ?? start, touched.at(-1)?.base[1] ?? end] };
      }),
    ),
    excerpts: mapPair(own, (_, index) => owned.map((places) => places[index].diff)),
  };
}
