import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { removePath } from '../../platform/trees.ts';
import { createAside } from '../sqlite/create.ts';
import { type Engine, withDatabase } from '../sqlite/engine.ts';
import { assertLocal } from '../sqlite/place.ts';
import { applicationId, connect } from './connection.ts';

export function createDatabase(file: string, engine: Engine): void {
  const setUp = `PRAGMA application_id = ${applicationId}; PRAGMA journal_mode = WAL;`;
  createAside(file, (staged) => withDatabase(engine, staged, (database) => database.exec(setUp)));
}

/** Copies it under its write lock, and leaves a version below zero for whoever was waiting for that lock. */
export function moveDatabase(from: string, to: string, engine: Engine): void {
  function copyTo(staged: string): void {
    withDatabase(engine, from, (database) => database.prepare('VACUUM INTO ?').run(staged));
    withDatabase(engine, staged, (database) => database.exec('PRAGMA journal_mode = WAL'));
  }

  try {
    assertLocal(from);
    const source = connect(engine, from);
    try {
      source.write(() => {
        if (existsSync(to) || source.version() < 0) return;
        createAside(to, copyTo);
        source.exec('PRAGMA user_version = -1');
      });
      if (source.version() >= 0) return;
    } finally {
      source.close();
    }
    removePath(dirname(from));
  } catch (error) {
    // Another process has moved it first.
    if (!existsSync(to)) throw error;
  }
}
