import type { Frozen } from '@agent-bundle/runtime/state';
import type { Span } from './line-diff.ts';
import type { Pair } from './merge.ts';
import type { Overlap, Side } from './topology.ts';

/** What may come from a file's contents, and so is worded and never stored. */
export interface Detail {
  /** For each side and each of its spots, its change as lines that start with `-` or `+`. */
  excerpts?: Pair<string[][]>;
  /** For each side, a phrase for each fact: the version that it asks for, or what it did to a symbol. */
  phrases?: Pair<string[]>;
  /** For a break: both sides added the same thing. */
  isTwin?: boolean;
  /** What a check command printed. */
  output?: string;
}

export type Finding = Frozen<Overlap> & { detail?: Detail };

export type Kind = Overlap['kind'];

export const LEVELS: Record<Kind, string> = {
  conflict: 'Conflict',
  break: 'Break',
  check: 'Break',
  packages: 'Dependency',
  sharing: 'Nearby',
};

/** A finding with no more to it than its file, its pieces and its facts. */
export function overlapOf(kind: Kind, path: string, pieces: Pair<string>, facts: string[] = []): Overlap {
  const sideOf = (piece: string): Side => ({ piece, paths: [path], act: 'changed', spots: [] });
  const sides: Overlap['sides'] = [sideOf(pieces[0]), sideOf(pieces[1])];
  return { kind, names: [path], sides, facts, pair: pieces.toSorted().join(' '), isEstimate: false };
}

/** Like git, this counts stretches that merely meet. */
export function touches(a: Span, b: Span): boolean {
  return a[0] <= b[1] && b[0] <= a[1];
}

/** The stretches in order, with those that touch made one. */
export function joinSpans(spans: readonly Span[]): [number, number][] {
  const joined: [number, number][] = [];
  for (const span of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && touches(last, span)) last[1] = Math.max(last[1], span[1]);
    else joined.push([...span]);
  }
  return joined;
}
