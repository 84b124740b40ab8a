import { statSync } from 'node:fs';
import { type Database, type Engine, withDatabase } from './engine.ts';

/** Copies the write-ahead log into the store's own file. */
export interface Log {
  afterCommit(): void;
  /** Leaves the store's file whole, unless another process is at work in it. */
  checkpoint(): void;
  /** Also leaves no earlier commit in the log. False if another process is in the way. */
  erase(): boolean;
}

// A checkpoint waits for the disk, so it comes half as often as by default: when the log has filled its 8 MB.
const logPages = 2000;
const logBytes = 8 * 1024 * 1024;
/** The log's header, and one page with its own. */
const onePageBytes = 32 + 24 + 4096;

export function openLog(database: Database, engine: Engine, file: string): Log {
  database.exec(`PRAGMA journal_size_limit = ${logBytes}`);
  return engine.hasWalResetBug ? lockedLog(database, engine, file) : automaticLog(database);
}

function automaticLog(database: Database): Log {
  database.exec(`PRAGMA wal_autocheckpoint = ${logPages}`);
  const erase = (): boolean => !(database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get() as { busy: number }).busy;
  return { afterCommit() {}, checkpoint: erase, erase };
}

/**
 * Before SQLite 3.51.3, a checkpoint loses commits if another process starts the log afresh just as it begins. So
 * here one connection holds the write lock while a second checkpoints. SQLite's own locking modes are no help,
 * because they go on without the lock if it is busy. The checkpoint at the last close has the file to itself.
 */
function lockedLog(database: Database, engine: Engine, file: string): Log {
  database.exec('PRAGMA wal_autocheckpoint = 0');
  const size = (): number => statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0;

  function checkpoint(): void {
    database.exec('BEGIN IMMEDIATE');
    try {
      withDatabase(engine, file, (second) => second.exec('PRAGMA wal_checkpoint(PASSIVE)'));
    } finally {
      database.exec('ROLLBACK');
    }
  }

  return {
    checkpoint,
    afterCommit() {
      try {
        if (size() > logBytes) checkpoint();
      } catch {
        // The commit stands, and the next one tries again.
      }
    },
    // The first write after a checkpoint starts the log afresh, and cuts it to the limit.
    erase() {
      checkpoint();
      const { user_version: format } = database.prepare('PRAGMA user_version').get() as { user_version: number };
      try {
        database.exec(`PRAGMA journal_size_limit = 0; PRAGMA user_version = ${format}`);
      } finally {
        database.exec(`PRAGMA journal_size_limit = ${logBytes}`);
      }
      return size() <= onePageBytes;
    },
  };
}
