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

/** For each query, the newest memories that match. One statement for all costs a third of one for each. */
export function newestWith(database: Database, queries: string[]): number[][] {
  const newest = `SELECT rowid FROM word_index(value) ORDER BY rowid DESC LIMIT ${sample}`;
  const sql = `SELECT (SELECT json_group_array(rowid) FROM (${newest})) AS ids FROM json_each(?) ORDER BY key`;
  const rows = database.prepare<{ ids: string }>(sql).all(JSON.stringify(queries));
  return rows.map(({ ids }) => JSON.parse(ids));
}

/** Scores memories by the terms that they have. Each term is an FTS5 query. */
export function rank(database: Database, queries: string[]): Ranking {
  const [last = 0] = idsOf(database, 'SELECT id FROM memories ORDER BY id DESC LIMIT 1');
  const weigh = (count: number): number => Math.log(1 + last / count);
  const terms = newestWith(database, queries).flatMap((ids, index): Term[] => {
    // How far back a full sample reaches tells how many more there are.
    const count = ids.length < sample ? ids.length : (sample * last) / (last - Math.min(...ids) + 1);
    return count > 0 ? [{ query: queries[index]!, ids, weight: weigh(count) }] : [];
  });

  // An older memory that has several of the terms may be in none of their samples.
  const rarest = terms.toSorted((a, b) => b.weight - a.weight).slice(0, termsCombined);
  const pairs = rarest.flatMap((one, index) => rarest.slice(index + 1).map((other) => [one, other]));
  const groups = rarest.length > 2 ? [...pairs, rarest] : pairs;
  const unsure = groups.filter((group) => group.some(({ ids }) => ids.length >= sample));
  const joined = unsure.map((group) => group.map(({ query }) => `(${query})`).join(' AND '));
  for (const [index, ids] of newestWith(database, joined).entries()) {
    for (const term of unsure[index]!) term.ids.push(...ids);
  }

  const scores = new Map<number, number>();
  for (const { ids, weight } of terms) for (const id of new Set(ids)) scores.set(id, (scores.get(id) ?? 0) + weight);
  const matches = [...scores].map(([id, score]) => ({ id, score })).sort((a, b) => b.score - a.score || b.id - a.id);
  return { matches, telling: weigh(Math.max(3, last / 200)) };
}
