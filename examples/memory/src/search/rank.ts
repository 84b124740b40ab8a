// FTS5's own ranking scores every match, which for a common word is most of the table. This reads a few for each term.
import type { Database } from '@agent-bundle/runtime/database';
import { idsOf } from '../store/memories.ts';

export interface Ranking {
  /** Best first, and of equals the newest. */
  matches: { id: number; score: number }[];
  /** The score of one word that few memories have. */
  telling: number;
}

interface Term {
  query: string;
  ids: number[];
  /** The rarer, the more. */
  weight: number;
}

const sample = 50;
const termsCombined = 4;

/** In quotes a word is text, whatever it means to FTS5. */
export function quoted(word: string): string {
  return `"${word.replaceAll('"', '""')}"`;
}

export function newestWith(database: Database, query: string): number[] {
  return idsOf(database, `SELECT rowid AS id FROM word_index(?) ORDER BY rowid DESC LIMIT ${sample}`, query);
}

/** Scores memories by the terms that they have. Each term is an FTS5 query. */
export function rank(database: Database, queries: string[]): Ranking {
  const [last = 0] = idsOf(database, 'SELECT id FROM memories ORDER BY id DESC LIMIT 1');
  const weigh = (count: number): number => Math.log(1 + last / count);
  const terms = queries.flatMap((query): Term[] => {
    const ids = newestWith(database, query);
    // How far back a full sample reaches tells how many more there are.
    const count = ids.length < sample ? ids.length : (sample * last) / (last - ids.at(-1)! + 1);
    return count > 0 ? [{ query, ids, weight: weigh(count) }] : [];
  });

  // An older memory that has several of the terms may be in none of their samples.
  const rarest = terms.toSorted((a, b) => b.weight - a.weight).slice(0, termsCombined);
  const pairs = rarest.flatMap((one, index) => rarest.slice(index + 1).map((other) => [one, other]));
  const groups = rarest.length > 2 ? [...pairs, rarest] : pairs;
  for (const group of groups.filter((each) => each.some(({ ids }) => ids.length >= sample))) {
    const ids = newestWith(database, group.map(({ query }) => `(${query})`).join(' AND '));
    for (const term of group) term.ids.push(...ids);
  }

  const scores = new Map<number, number>();
  for (const { ids, weight } of terms) for (const id of new Set(ids)) scores.set(id, (scores.get(id) ?? 0) + weight);
  const matches = [...scores].map(([id, score]) => ({ id, score })).sort((a, b) => b.score - a.score || b.id - a.id);
  return { matches, telling: weigh(Math.max(3, last / 200)) };
}
