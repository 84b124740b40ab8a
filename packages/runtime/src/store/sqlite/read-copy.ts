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

/** The same engine, for a file at rest in a folder that cannot be written. */
export function forSnapshots(engine: Engine): Engine {
  return { ...engine, open: engine.openSnapshot, hasWalResetBug: false };
}

/** SQLite must make a log beside a store even to read it. In a folder that cannot be written, a copy is read. */
export function readCopy(engine: Engine, location: string, queries: readonly Query[]): Reading {
  const changedAt = (): bigint => statSync(location, { bigint: true }).mtimeNs;
  const before = changedAt();
  function assertUnchanged(): void {
    if (!isAtRest(location) || changedAt() !== before)
      throw new StateError('busy', 'The store is in use', { location });
  }
  const folder = scratchFolder();
  try {
    const copy = folder && join(folder, 'store.sqlite');
    if (copy) copyFileSync(location, copy);
    assertUnchanged();
    const connection = copy ? connect(engine, copy, true) : connect(forSnapshots(engine), location, true);
    try {
      const reading = connection.read(queries);
      if (!copy) assertUnchanged();
      return reading;
    } finally {
      connection.close();
    }
  } finally {
    if (folder) removePath(folder);
  }
}

/** Undefined in a sandbox that lets nothing be written. */
function scratchFolder(): string | undefined {
  try {
    return mkdtempSync(join(tmpdir(), 'store-'));
  } catch {
    return undefined;
  }
}
