import type { Database } from '@agent-bundle/runtime/database';
import { distance } from 'fastest-levenshtein';
import { idsOf } from '../store/memories.ts';
import { newestWith, quoted, rank } from './rank.ts';
import { keywordsOf, wordsOf } from './words.ts';

const mostRecalled = 3;
const mostCorrected = 8;

/** The few memories that a prompt is clearly about. */
export function aboutPrompt(database: Database, prompt: string): number[] {
  const { matches, telling } = rank(database, keywordsOf(prompt).map(quoted));
  const least = Math.max(telling, (matches[0]?.score ?? 0) / 2);
  return matches.slice(0, mostRecalled).flatMap(({ id, score }) => (score >= least ? id : []));
}

/** The memories that match a search, best first. With no query, the newest. */
export function search(database: Database, query: string, limit: number): number[] {
  if (!query.trim()) return idsOf(database, 'SELECT id FROM memories ORDER BY id DESC LIMIT ?', limit);
  const keywords = keywordsOf(query);
  const words = keywords.length > 0 ? keywords : wordsOf(query).slice(0, mostCorrected);
  const terms = words.map((word, index) => (index < mostCorrected ? forgiving(database, word) : quoted(word)));
  const { matches } = rank(database, terms);
  return matches.slice(0, limit).map(({ id }) => id);
}

/** A word that no memory has may be the beginning of one, or a typo. */
function forgiving(database: Database, word: string): string {
  const found = [quoted(word), `${quoted(word)}*`].find((query) => newestWith(database, [query])[0]!.length > 0);
  if (found || word.length < 5) return found ?? quoted(word);
  const [initial] = word;
  const stems = database.prepare<{ term: string }>('SELECT term FROM vocabulary WHERE term >= ? AND term < ?');
  // The index holds stems, which are up to a few letters shorter than their words.
  const apart = (stem: string): number => distance(stem, word.slice(0, Math.max(stem.length, 5, word.length - 4)));
  const near = stems
    .all(initial, `${initial}\u{10FFFF}`)
    .map(({ term }) => ({ term, typos: Math.min(apart(term), distance(term, word)) }))
    .filter(({ typos }) => typos <= Math.round(word.length / 5))
    .sort((a, b) => a.typos - b.typos);
  const stemsNear = near.slice(0, mostCorrected).map(({ term }) => `${quoted(term)}*`);
  return [...[word, ...swapsOf(word)].map(quoted), ...stemsNear].join(' OR ');
}

/** Two swapped letters count as two typos, which only a longer word is forgiven. */
function swapsOf(word: string): string[] {
  const letters = word.length < 8 ? [...word] : [];
  return letters.slice(1).map((second, index) => letters.toSpliced(index, 2, second, letters[index]!).join(''));
}

/** The decisions about these paths, the folders above them or the files in them, newest first. */
export function aboutPaths(database: Database, paths: readonly string[], limit: number): number[] {
  const above = paths.flatMap((path) => path.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/')));
  // "0" is the character after "/".
  const sql = `SELECT memory AS id FROM json_each(?) JOIN path_index p ON p.path = value
    UNION SELECT memory FROM json_each(?) JOIN path_index p ON p.path > value || '/' AND p.path < value || '0'
    ORDER BY id DESC LIMIT ?`;
  return idsOf(database, sql, JSON.stringify([...new Set(above)]), JSON.stringify(paths), limit);
}
