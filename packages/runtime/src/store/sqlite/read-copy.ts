import { copyFileSync, existsSync, mkdtempSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removePath } from '../../platform/trees.ts';
import type { Query, Reading } from '../driver.ts';
import { StateError } from '../errors.ts';
import { connect } from './connection.ts';
import type { Engine } from './engine.ts';

/** Whether nobody has the store open, so that its file is all of it. */
export function isAtRest(location: string): boolean {
  return existsSync(location) && !existsSync(`${location}-wal`);
}

/** SQLite must make a log beside a store even to read it. In a folder that cannot be written, a copy is read. */
export function readCopy(engine: Engine, location: string, queries: readonly Query[]): Reading {
  const folder = mkdtempSync(join(tmpdir(), 'store-'));
  try {
    const copy = join(folder, 'store.sqlite');
    const changedAt = (): bigint => statSync(location, { bigint: true }).mtimeNs;
    const before = changedAt();
    copyFileSync(location, copy);
    if (!isAtRest(location) || changedAt() !== before)
      throw new StateError('busy', 'The store is in use', { location });
    const connection = connect(engine, copy, true);
    try {
      return connection.read(queries);
    } finally {
      connection.close();
    }
  } finally {
    removePath(folder);
  }
}
