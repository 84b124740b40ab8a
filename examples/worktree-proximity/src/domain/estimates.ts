import type { Frozen } from '@agent-bundle/runtime/state';
import type { Span } from './line-diff.ts';
import type { PackageClash } from './manifests.ts';
import { findMeetings, mapPair, type Pair } from './merge.ts';
import type { Outline } from './topology.ts';
import { type FileVerdict, toLines } from './versions.ts';

type Outlines = Pair<Frozen<Outline>>;

/** How a merge would probably go, from line ranges alone. Undefined when both made the same change. */
export function estimateFile(outlines: Outlines): FileVerdict | undefined {
  if (areAlike(outlines)) return undefined;
  const verdict = (outcome: FileVerdict['outcome'], spans: Pair<Span[]> = [[], []]): FileVerdict => ({
    outcome,
    sides: mapPair(outlines, ({ act }, index) => ({ act, lines: spans[index].map(toLines), excerpt: [] })),
  });
  const either = (kind: Outline['kind']): boolean => outlines.some((outline) => outline.kind === kind);

  if (either('absent'))
    return verdict(
      'conflict',
      mapPair(outlines, ({ hunks }) => hunks.map(({ side }) => side)),
    );
  if (either('huge')) return verdict('unknown');
  if (either('binary')) return verdict('conflict');
  const meetings = findMeetings(mapPair(outlines, ({ hunks }) => [...hunks]));
  return verdict(
    meetings.length > 0 ? 'conflict' : 'clean',
    mapPair(outlines, (_, index) => meetings.map(({ spans }) => spans[index])),
  );
}

/** The packages that both changed, in different ways. Undefined when one side's manifest could not be read. */
export function estimatePackageClashes([{ packages: ours }, { packages: theirs }]: Outlines):
  PackageClash[] | undefined {
  if (!ours || !theirs) return undefined;
  return ours
    .filter(({ name, digest }) => theirs.some((other) => other.name === name && other.digest !== digest))
    .map(({ name }) => ({ name }));
}

export function areAlike([ours, theirs]: Outlines): boolean {
  return ours.digest !== null && ours.digest === theirs.digest;
}
