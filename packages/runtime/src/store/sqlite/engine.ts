import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type BetterSqlite from 'better-sqlite3';
import { nativeTarget } from '../../platform/node.ts';
import { StateError } from '../errors.ts';

/** What better-sqlite3 and node:sqlite have in common. */
export interface Database {
  exec(sql: string): unknown;
  prepare(sql: string): Statement;
  close(): unknown;
}

export interface Statement {
  run(...parameters: (string | number)[]): unknown;
  get(...parameters: (string | number)[]): unknown;
  all(...parameters: (string | number)[]): unknown[];
}

export interface Engine {
  open(file: string, readOnly: boolean): Database;
  /** Reads a file that nobody has open, and writes nothing beside it. The first Nodes with SQLite cannot. */
  openSnapshot(file: string): Database;
  readonly hasWalResetBug: boolean;
}

type Openers = Omit<Engine, 'hasWalResetBug'>;

interface NodeSqlite {
  DatabaseSync: new (file: string, options: { readOnly: boolean }) => Database;
}

export interface EngineOptions {
  /** The path of better-sqlite3's binary, where its package cannot find it. */
  readonly nativeBinding?: string;
  /** A folder of better-sqlite3 builds, as a plugin has one, to use instead of the installed package. */
  readonly binaries?: string;
}

/** better-sqlite3 if there is one that this Node can load, and otherwise Node's own SQLite. */
export function loadEngine(options: EngineOptions, location: string): Engine {
  try {
    return engineOf(betterSqlite(options));
  } catch (error) {
    const builtin = nodeSqlite();
    if (builtin) {
      const open: Engine['open'] = (file, readOnly) => new builtin.DatabaseSync(file, { readOnly });
      return engineOf({ open, openSnapshot: (file) => open(`${pathToFileURL(file)}?immutable=1`, true) });
    }
    const problem = `Node ${process.version} has no SQLite of its own, and no better-sqlite3 that it can load`;
    const isAbsent = (error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND';
    const cause = isAbsent
      ? undefined
      : String(error)
          .replace(/\s+/g, ' ')
          .replace(/ Tried: .*/, '');
    throw new StateError('no-sqlite', problem, { location, cause });
  }
}

/** Opens a file for one piece of work. */
export function withDatabase(engine: Engine, file: string, work: (database: Database) => unknown): void {
  const database = engine.open(file, false);
  try {
    work(database);
  } finally {
    database.close();
  }
}

/** It is loaded at run time, so that a bundle's bytes do not depend on whether it is installed. */
function betterSqlite({ binaries, ...options }: EngineOptions): Openers {
  const build = binaries && join(binaries, nativeTarget(process));
  const nativeBinding = build ? `${build}.node` : options.nativeBinding;
  const Database = createRequire(import.meta.url)(build ? `${build}.cjs` : 'better-sqlite3') as typeof BetterSqlite;
  return {
    open: (file, readonly) => new Database(file, { nativeBinding, readonly }),
    // These two bytes of the header ask for a log, which a database in memory cannot have.
    openSnapshot: (file) => new Database(readFileSync(file).fill(1, 18, 20), { nativeBinding, readonly: true }),
  };
}

/** Many versions warn, as it loads, that it is experimental. A plugin's user can do nothing about that. */
function nodeSqlite(): NodeSqlite | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule('node:sqlite') as NodeSqlite | undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
}

function engineOf(openers: Openers): Engine {
  const trial = openers.open(':memory:', false);
  const { version } = trial.prepare('SELECT sqlite_version() AS version').get() as { version: string };
  trial.close();
  return { ...openers, hasWalResetBug: hasWalResetBug(version) };
}

/** Before 3.51.3, a checkpoint that races with another process's write can lose that write. */
export function hasWalResetBug(version: string): boolean {
  const [major = 0, minor = 0, patch = 0] = version.split('.').map(Number);
  return (major - 3 || minor - 51 || patch - 3) < 0;
}
