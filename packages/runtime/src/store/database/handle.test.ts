import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync, existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { databaseFile } from './file.ts';
import { databaseHandle } from './handle.ts';

const notes = ['CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT UNIQUE)'];
const texts = (database) =>
  database
    .prepare('SELECT text FROM notes')
    .all()
    .map(({ text }) => text);
const add = (database, text) => database.prepare('INSERT INTO notes (text) VALUES (?)').run(text);

function scratch() {
  const root = mkdtempSync(join(tmpdir(), 'database-'));
  const within = join(root, 'git');
  mkdirSync(within);
  const files = [];
  onTestFinished(() => {
    for (const file of files) file.close();
    rmSync(root, { recursive: true });
  });
  const locate = (name) => join(within, name, 'database.sqlite');
  function open(migrations = notes, { name = 'notes', earlier = [], hasMoved = () => false } = {}) {
    files.push(databaseFile({ location: locate(name), within }));
    return databaseHandle(files.at(-1), { earlier: () => earlier.map(locate), hasMoved }, migrations);
  }
  return { root, within, open, locate };
}

test('values and rows are the same on every engine', () => {
  const database = scratch().open();
  expect(add(database, 1)).toEqual({ changes: 1, lastInsertRowid: 1 });
  expect(database.prepare('SELECT text FROM notes').get()).toStrictEqual({ text: '1' });
  expect(database.prepare('SELECT ? a, ? b, ? c').all(true, undefined, 1.5)).toStrictEqual([{ a: 1, b: null, c: 1.5 }]);
  expect(database.prepare('SELECT :a a').get({ a: 'x', unused: 1 })).toEqual({ a: 'x' });
  expect([...database.prepare('SELECT ? a').get(Uint8Array.of(1, 2)).a]).toEqual([1, 2]);
  expect(database.prepare('DELETE FROM notes; -- all').all()).toEqual([]);
  expect(texts(database)).toEqual([]);
  expect(() => add(database, new Date())).toThrow('no Date');
  expect(() => database.prepare('SELECT 1; SELECT 2').get()).toThrow('more than one statement');
  expect(() => database.prepare('SELEC').get()).toThrow(/^near "SELEC": syntax error$/);
});

test.each(['COMMIT', 'end transaction', '/* now */ ROLLBACK', 'COMMIT; BEGIN'])(
  '%s keeps no half of a script',
  (word) => {
    const { open } = scratch();
    const script = `INSERT INTO notes (text) VALUES ('half'); -- it's in\n${word}; nonsense`;
    expect(() => open([...notes, script])).toThrow('Migration 2 failed: Leave out BEGIN');
    const database = open();
    expect(() => database.exec(script)).toThrow('Leave out BEGIN');
    expect(() => database.transaction(() => [add(database, 'half'), database.prepare(word).run()])).toThrow(
      'Leave out',
    );
    expect(texts(database)).toEqual([]);
  },
);

test('a trigger, a savepoint, a text and a comment may hold those words', () => {
  const database = scratch().open();
  database.exec(`CREATE TRIGGER "; end" AFTER INSERT ON notes BEGIN SELECT CASE WHEN 1 THEN 2 END; SELECT 1; END;
    SAVEPOINT one; INSERT INTO notes (text) VALUES ('undone'); ROLLBACK TO one; -- ; COMMIT
    INSERT OR ROLLBACK INTO notes (text) VALUES ('it''s; COMMIT')`);
  expect(texts(database)).toEqual(["it's; COMMIT"]);
});

test('a transaction, a nested one and an exec are each all or nothing', () => {
  const database = scratch().open();
  const result = database.transaction(() => {
    add(database, 'outer');
    expect(() => database.transaction(() => ['inner', 'outer'].map((text) => add(database, text)))).toThrow('UNIQUE');
    return 7;
  });
  expect(result).toBe(7);
  expect(() => database.exec(`INSERT INTO notes (text) VALUES ('half'); nonsense`)).toThrow('syntax');
  expect(() => database.transaction(async () => add(database, 'async'))).toThrow('cannot be async');
  expect(() => database.transaction(() => Promise.resolve(add(database, 'promise')))).toThrow('cannot be async');
  expect(() => database.exec('BEGIN')).toThrow('Leave out BEGIN');
  database.exec('VACUUM');
  expect(texts(database)).toEqual(['outer']);
});

test('a failed migration keeps none of its run, and a newer build shuts out an older one', () => {
  const { open } = scratch();
  const old = open();
  add(old, 'kept');
  const second = 'ALTER TABLE notes ADD pinned';
  expect(() => open([...notes, second, 'nonsense'])).toThrow(/Migration 3 failed: .*syntax error/);
  expect(texts(old)).toEqual(['kept']);
  const newer = open([...notes, second]);
  for (const use of [() => add(old, 'late'), () => texts(old), () => open()]) expect(use).toThrow('Upgrade the plugin');
  expect(texts(newer)).toEqual(['kept']);
});

test('a migration that rebuilds a table keeps the rows that refer to it', () => {
  const { open } = scratch();
  const first = [...notes, `CREATE TABLE tags (note REFERENCES notes ON DELETE CASCADE)`];
  open(first).exec(`INSERT INTO notes VALUES (1, 'a'); INSERT INTO tags VALUES (1)`);
  expect(() => open([...first, 'DELETE FROM notes'])).toThrow('foreign key of "tags"');
  const rebuild = `CREATE TABLE next (id INTEGER PRIMARY KEY, text); INSERT INTO next SELECT * FROM notes;
    DROP TABLE notes; ALTER TABLE next RENAME TO notes`;
  const database = open([...first, rebuild]);
  expect(database.prepare('SELECT * FROM tags').all()).toEqual([{ note: 1 }]);
  expect(() => database.exec('INSERT INTO tags VALUES (2)')).toThrow('FOREIGN KEY');
});

test.skipIf(process.platform === 'win32')(
  'it is private, and an open handle never writes to a file that has gone',
  () => {
    const { open, root, within } = scratch();
    const database = open();
    expect([database.location, dirname(database.location)].map((path) => statSync(path).mode & 0o77)).toEqual([0, 0]);
    rmSync(dirname(database.location), { recursive: true });
    add(database, 'after');
    expect(texts(open())).toEqual(['after']);
    renameSync(within, join(root, 'moved'));
    expect(() => add(database, 'lost')).toThrow('no longer exists');
    expect(existsSync(within)).toBe(false);
  },
);

test('a damaged file is reported and left as it is', () => {
  const { open, locate } = scratch();
  mkdirSync(dirname(locate('notes')));
  for (const damage of ['', 'no database'.repeat(20)]) {
    writeFileSync(locate('notes'), damage);
    expect(open).toThrow('Restore the store from a backup');
    expect(readFileSync(locate('notes'), 'utf8')).toBe(damage);
  }
});

test('it moves with its rows and their ids, and a handle on the old one is refused', () => {
  const { open } = scratch();
  let isMoved = false;
  const migrations = ['CREATE TABLE notes (text)'];
  const old = open(migrations, { name: 'old', hasMoved: () => isMoved });
  old.exec(`INSERT INTO notes (rowid, text) VALUES (9, 'early')`);
  isMoved = true;
  const moved = open(migrations, { earlier: ['absent', 'old'] });
  expect(moved.prepare('SELECT rowid, text FROM notes').all()).toEqual([{ rowid: 9, text: 'early' }]);
  expect(moved.prepare('PRAGMA journal_mode').get()).toEqual({ journal_mode: 'wal' });
  expect(() => add(old, 'lost')).toThrow('has moved');
});
