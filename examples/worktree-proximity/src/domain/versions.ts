import { looksLikeSecret, maskCredentials } from '@agent-bundle/runtime/secrets';
import type { Span } from './line-diff.ts';
import { type Contested, findChanges, findConflicts, includesHunks, mapPair, type Pair } from './merge.ts';

/** One side's copy of a file. Two copies with equal `content` are the same. */
export type Version =
  | { kind: 'text'; content: string }
  | { kind: 'binary'; content: string }
  | { kind: 'huge'; content?: undefined }
  | { kind: 'absent'; content: null };

export const absent: Version = { kind: 'absent', content: null };

/** A file in two worktrees, and at their merge base. */
export interface Versions {
  base: Version;
  sides: Pair<Version>;
}

/** What one side did to a file that both changed. */
export interface FileChange {
  act: 'changed' | 'created' | 'deleted';
  /** One-based and inclusive. */
  lines: [first: number, last: number][];
  excerpt: string[];
}

export interface FileVerdict {
  outcome: 'conflict' | 'clean' | 'unknown';
  sides: Pair<FileChange>;
}

/** How a merge of the file would go. Undefined when there is nothing to merge. */
export function judgeFile({ base, sides }: Versions, names: string[], { quote = true } = {}): FileVerdict | undefined {
  const [ours, theirs] = sides;
  if (isSame(ours, base) || isSame(theirs, base) || isSame(ours, theirs)) return undefined;

  const secret = !quote || names.some(looksLikeSecret) || [base, ...sides].some(holdsPrivateKey);
  const verdict = (outcome: FileVerdict['outcome'], places: Pair<Contested[]> = [[], []]): FileVerdict => ({
    outcome,
    sides: mapPair(sides, (side, index) => ({
      act: actOf(base, side),
      lines: places[index].map(({ span }) => toLines(span)),
      excerpt: secret ? [] : (places[index][0]?.diff ?? []).map(maskCredentials),
    })),
  });

  if (ours.kind === 'absent' || theirs.kind === 'absent') {
    const changesOf = (side: Version): Contested[] =>
      base.kind === 'text' && side.kind === 'text' ? findChanges(base.content, side.content) : [];
    return verdict('conflict', mapPair(sides, changesOf));
  }
  if (ours.kind === 'huge' || theirs.kind === 'huge' || base.kind === 'huge') return verdict('unknown');
  if (ours.kind === 'binary' || theirs.kind === 'binary' || base.kind === 'binary') return verdict('conflict');

  const conflicts = findConflicts(base.content ?? '', [ours.content, theirs.content]);
  const places = mapPair(sides, (_, index) => conflicts.map((conflict) => conflict[index]));
  return verdict(conflicts.length > 0 ? 'conflict' : 'clean', places);
}

/** Whether the first side already holds all that the second changed, so that merging would leave it as it is. */
export function includesChange({ base, sides: [ours, theirs] }: Versions): boolean {
  if (isSame(ours, theirs)) return true;
  if (base.kind !== 'text' || ours.kind !== 'text' || theirs.kind !== 'text') return false;
  return includesHunks(base.content, [ours.content, theirs.content]);
}

/** A version's text, where a missing file is an empty one. */
export function textOf(version: Version): string | undefined {
  if (version.kind === 'absent') return '';
  return version.kind === 'text' ? version.content.replace(/^\uFEFF/, '') : undefined;
}

export function actOf(base: Version, side: Version): FileChange['act'] {
  return side.kind === 'absent' ? 'deleted' : base.kind === 'absent' ? 'created' : 'changed';
}

export function toLines([start, end]: Span): FileChange['lines'][number] {
  return [start + 1, Math.max(start + 1, end)];
}

export function isSame(a: Version, b: Version): boolean {
  return a.kind !== 'huge' && a.kind === b.kind && a.content === b.content;
}

function holdsPrivateKey(version: Version): boolean {
  return version.kind === 'text' && /-----BEGIN [A-Z ]*PRIVATE KEY/.test(version.content);
}
