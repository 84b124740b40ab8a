import BetterSqlite from 'better-sqlite3';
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

export type Engine = (file: string, readOnly: boolean) => Database;

interface NodeSqlite {
  DatabaseSync: new (file: string, options: { readOnly: boolean }) => Database;
}

/** better-sqlite3 if this Node can load its binary, and otherwise Node's own SQLite. */
export function loadEngine(nativeBinding: string | undefined, location: string): Engine {
  const betterSqlite: Engine = (file, readonly) => new BetterSqlite(file, { nativeBinding, readonly });
  try {
    betterSqlite(':memory:', false).close();
    return betterSqlite;
  } catch (error) {
    const builtin = process.getBuiltinModule('node:sqlite') as NodeSqlite | undefined;
    const version = process.versions.sqlite;
    if (builtin && version && !hasWalResetBug(version)) {
      return (file, readOnly) => new builtin.DatabaseSync(file, { readOnly });
    }
    const own = builtin ? `its own SQLite ${version} can corrupt a shared store` : 'it has no node:sqlite';
    const problem = `Node ${process.version} cannot load the plugin's SQLite binary, and ${own}`;
    throw new StateError('no-sqlite', problem, { location, cause: String(error).replace(/\s+/g, ' ') });
  }
}

/** Before 3.51.3, a checkpoint that races with another process's write can lose that write. */
export function hasWalResetBug(version: string): boolean {
  return version.localeCompare('3.51.3', 'en', { numeric: true }) < 0;
}
