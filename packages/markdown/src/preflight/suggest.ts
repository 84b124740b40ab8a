import { closest, distance } from 'fastest-levenshtein';

/** A sentence that offers the nearest known name, if one is near enough to be what was meant. */
export function didYouMean(name: string, known: readonly string[]): string {
  const nearest = known.length > 0 ? closest(name, known) : '';
  return nearest && distance(name, nearest) <= Math.min(2, name.length / 2) ? ` Did you mean "${nearest}"?` : '';
}
