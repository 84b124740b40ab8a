export const migrations: string[] = [
  `CREATE TABLE memories (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     kind TEXT NOT NULL,
     text TEXT NOT NULL,
     paths TEXT NOT NULL,
     date TEXT NOT NULL,
     -- The text and paths as search/words.ts splits them.
     words TEXT NOT NULL
   );
   INSERT INTO sqlite_sequence VALUES ('memories', 0);
   CREATE UNIQUE INDEX decisions ON memories (text) WHERE kind = 'decision';
   CREATE INDEX general ON memories (kind, id) WHERE paths = '[]';

   CREATE VIRTUAL TABLE word_index USING fts5(
     words, content = memories, content_rowid = id,
     tokenize = "porter unicode61 remove_diacritics 2 categories 'L* N* M*'"
   );
   CREATE VIRTUAL TABLE vocabulary USING fts5vocab(word_index, row);
   CREATE TABLE path_index (path TEXT, memory INTEGER, PRIMARY KEY (path, memory)) WITHOUT ROWID;

   CREATE TRIGGER added AFTER INSERT ON memories BEGIN
     INSERT INTO word_index (rowid, words) VALUES (new.id, new.words);
     INSERT INTO path_index SELECT DISTINCT value, new.id FROM json_each(new.paths);
   END;
   CREATE TRIGGER removed AFTER DELETE ON memories BEGIN
     INSERT INTO word_index (word_index, rowid, words) VALUES ('delete', old.id, old.words);
     DELETE FROM path_index WHERE memory = old.id AND path IN (SELECT value FROM json_each(old.paths));
   END;

   -- In these two, a memory that no longer exists was forgotten, and must not come back.
   CREATE TABLE carried (
     source TEXT, digest TEXT, number INTEGER NOT NULL, memory INTEGER NOT NULL, PRIMARY KEY (source, digest)
   ) WITHOUT ROWID;
   CREATE TABLE sessions (id TEXT PRIMARY KEY, mark TEXT, memory INTEGER);

   CREATE TABLE sources (source TEXT PRIMARY KEY, stamp TEXT NOT NULL);
   CREATE TABLE shown (session TEXT, memory INTEGER, at INTEGER NOT NULL, PRIMARY KEY (session, memory)) WITHOUT ROWID;`,
];
