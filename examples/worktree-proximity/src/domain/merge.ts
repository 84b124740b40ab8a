import { diffLines, type Hunk, type Span, splitLines } from './line-diff.ts';

export type Pair<T> = readonly [ours: T, theirs: T];

/** What one side did where the two disagree. */
export interface Contested {
  /** Where, in that side's own text. */
  span: Span;
  /** Its change, as lines that start with `-` or `+`. */
  diff: string[];
}

/** The places where a three-way merge would conflict. Like git, it counts changes that merely touch. */
export function findConflicts(baseText: string, texts: Pair<string>): Pair<Contested>[] {
  const base = splitLines(baseText);
  const sides = mapPair(texts, splitLines);
  const conflicts: Pair<Contested>[] = [];
  for (const { spans, hunks } of findMeetings(mapPair(sides, (side) => diffLines(base, side)))) {
    const [ours, theirs] = mapPair(sides, (side, index) => side.slice(...spans[index]).join(''));
    if (ours === theirs) continue;
    conflicts.push(mapPair(sides, (side, index) => ({ span: spans[index], diff: render(base, side, hunks[index]) })));
  }
  return conflicts;
}

/** The places that both sides changed: each side's hunks there, and where the place lies in its own text. */
export function findMeetings(changes: Pair<Hunk[]>): { spans: Pair<Span>; hunks: Pair<Hunk[]> }[] {
  return regions(changes)
    .filter(({ hunks }) => hunks.every((own) => own.length > 0))
    .map(({ span, hunks }) => ({ spans: mapPair(hunks, (own) => project(span, own)), hunks }));
}

/** Whether the first text makes every change that the second does, at the same place. */
export function includesHunks(baseText: string, texts: Pair<string>): boolean {
  const base = splitLines(baseText);
  const [ours, theirs] = mapPair(mapPair(texts, splitLines), (side) =>
    diffLines(base, side).map((hunk) => JSON.stringify([hunk.base, side.slice(...hunk.side)])),
  );
  return theirs.every((hunk) => ours.includes(hunk));
}

export function mapPair<From, To>(pair: Pair<From>, convert: (side: From, index: 0 | 1) => To): Pair<To> {
  return [convert(pair[0], 0), convert(pair[1], 1)];
}

interface Region {
  span: [number, number];
  hunks: Pair<Hunk[]>;
}

/** Groups both sides' hunks into stretches of the base with no untouched line inside. */
function regions(hunks: Pair<Hunk[]>): Region[] {
  const tagged = mapPair(hunks, (own, index) => own.map((hunk) => ({ hunk, index }))).flat();
  const found: Region[] = [];
  for (const { hunk, index } of tagged.sort((a, b) => a.hunk.base[0] - b.hunk.base[0])) {
    let last = found.at(-1);
    if (!last || last.span[1] < hunk.base[0]) found.push((last = { span: [...hunk.base], hunks: [[], []] }));
    last.span[1] = Math.max(last.span[1], hunk.base[1]);
    last.hunks[index].push(hunk);
  }
  return found;
}

/** Where a stretch of the base lies in a side's text, given that side's hunks inside it. */
function project([start, end]: Span, hunks: Hunk[]): Span {
  const first = hunks[0]!;
  const last = hunks.at(-1)!;
  return [first.side[0] - (first.base[0] - start), last.side[1] + (end - last.base[1])];
}

function render(base: string[], side: string[], hunks: Hunk[]): string[] {
  return hunks.flatMap((hunk) => [
    ...base.slice(...hunk.base).map((line) => `- ${line.trimEnd()}`),
    ...side.slice(...hunk.side).map((line) => `+ ${line.trimEnd()}`),
  ]);
}
