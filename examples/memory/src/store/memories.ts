import type { Database } from '@agent-bundle/runtime/database';
import { wordsOf } from '../search/words.ts';

export interface Note {
  kind: 'decision' | 'session';
  text: string;
  /** Files and folders, from the outermost repository's root. None means that it holds everywhere. */
  paths: readonly string[];
  date: string;
}

export interface Memory extends Note {
  id: number;
}

export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** Those that still exist, in the order of `ids`. */
export function memoriesOf(database: Database, ids: readonly number[]): Memory[] {
  const sql = `SELECT m.id, kind, text, paths, date FROM json_each(?) JOIN memories m ON m.id = value ORDER BY key`;
  const rows = database.prepare<Omit<Memory, 'paths'> & { paths: string }>(sql).all(JSON.stringify(ids));
  return rows.map((row) => ({ ...row, paths: JSON.parse(row.paths) }));
}

export function idsOf(database: Database, sql: string, ...values: (string | number)[]): number[] {
  const rows = database.prepare<{ id: number }>(sql).all(...values);
  return rows.map(({ id }) => id);
}

/** Gives the note's number. A decision that is known keeps its own, and a new note gets `wanted` if none has had it. */
export function save(database: Database, { kind, text, paths, date }: Note, wanted?: number): number {
  return database.transaction(() => {
    const known = kind === 'decision' ? decisionWith(database, text) : undefined;
    if (known) remove(database, known);
    const id = known ?? (wanted && wanted > lastId(database) ? wanted : undefined);
    const words = wordsOf([text, ...paths].join(' ')).join(' ');
    const insert = database.prepare('INSERT INTO memories VALUES (?, ?, ?, ?, ?, ?)');
    return insert.run(id, kind, text, JSON.stringify(paths), date, words).lastInsertRowid;
  });
}

function lastId(database: Database): number {
  return idsOf(database, `SELECT seq AS id FROM sqlite_sequence WHERE name = 'memories'`)[0] ?? 0;
}

/** These paths, and those for which the same decision is known already. */
export function withKnownPaths(database: Database, text: string, paths: readonly string[]): readonly string[] {
  const id = decisionWith(database, text);
  const [known] = memoriesOf(database, id ? [id] : []);
  if (!known) return paths;
  return known.paths.length === 0 || paths.length === 0 ? [] : [...new Set([...known.paths, ...paths])];
}

function decisionWith(database: Database, text: string): number | undefined {
  return idsOf(database, `SELECT id FROM memories WHERE kind = 'decision' AND text = ?`, text)[0];
}

export function remove(database: Database, id: number): boolean {
  return database.prepare('DELETE FROM memories WHERE id = ?').run(id).changes > 0;
}

/** Writes leave the index in pieces, and a search looks up each word in every one. This makes them one again. */
export function mergeIndex(database: Database): void {
  database.exec(`INSERT INTO word_index (word_index) VALUES ('optimize')`);
}

/** Takes the text of what was removed out of the index, and off the disk. */
export function erase(database: Database): void {
  mergeIndex(database);
  database.compact();
}
