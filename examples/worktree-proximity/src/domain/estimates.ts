import type { Frozen } from '@agent-bundle/runtime/state';
import { type Finding, overlapOf } from './findings.ts';
import { findMeetings, mapPair, type Pair } from './merge.ts';
import { keyOf, type Outline, pathOf, type Piece, type Side, type Snapshot } from './topology.ts';

/** How the work of different machines would probably merge, from line ranges alone. */
export function estimateAll({ pieces }: Snapshot, machineOf: (piece: string) => string | undefined): Finding[] {
  const outlined = Object.keys(pieces).filter((id) =>
    Object.values(pieces[id]!.changes).some(({ outline }) => outline),
  );

  /** A trunk stands in only for work that left it at that base, and whose own machine has not fetched it. */
  function meets(id: string, otherId: string): boolean {
    const [piece, other] = [pieces[id]!, pieces[otherId]!];
    if (!piece.isStandIn) return true;
    const isFetched = ([name, { kind, head, isStandIn }]: [string, Piece]): boolean =>
      kind === 'trunk' && !isStandIn && head === piece.head && machineOf(name) === machineOf(otherId);
    return !other.isStandIn && other.bases[0] === piece.bases[0] && !Object.entries(pieces).some(isFetched);
  }

  return outlined.sort().flatMap((ours, index) =>
    outlined.slice(index + 1).flatMap((theirs) => {
      if (machineOf(ours) === machineOf(theirs) || !meets(ours, theirs) || !meets(theirs, ours)) return [];
      return Object.keys(pieces[ours]!.changes)
        .map(pathOf)
        .flatMap((path) => {
          const [a, b] = mapPair([ours, theirs], (id) => pieces[id]!.changes[keyOf(path)]?.outline);
          return a && b ? estimate(path, [ours, theirs], [a, b]) : [];
        });
    }),
  );
}

export function estimate(path: string, pieces: Pair<string>, outlines: Pair<Frozen<Outline>>): Finding[] {
  const [ours, theirs] = outlines;
  if (ours.digest !== null && ours.digest === theirs.digest) return [];
  const findings: Finding[] = [];

  const meetings = findMeetings(mapPair(outlines, ({ hunks }) => [...hunks]));
  const isWhole = outlines.some(({ kind }) => kind === 'absent' || kind === 'binary');
  if (isWhole || meetings.length > 0) {
    const sideAt = (index: 0 | 1): Frozen<Side> => ({
      piece: pieces[index],
      paths: [path],
      act: outlines[index].act,
      spots: (isWhole ? [] : meetings).map(({ spans, hunks }) => ({
        lines: spans[index],
        place: [hunks[index][0]!.base[0], hunks[index].at(-1)!.base[1]],
      })),
    });
    findings.push({ ...overlapOf('conflict', path, pieces), sides: [sideAt(0), sideAt(1)], isEstimate: true });
  }

  const clashes = (ours.packages ?? [])
    .filter(({ name, digest }) => theirs.packages?.some((other) => other.name === name && other.digest !== digest))
    .map(({ name }) => name);
  if (clashes.length > 0) findings.push({ ...overlapOf('packages', path, pieces, clashes), isEstimate: true });
  return findings;
}
