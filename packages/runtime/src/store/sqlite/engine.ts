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

export interface Engine {
  open(file: string, readOnly: boolean): Database;
  readonly hasWalResetBug: boolean;
}

interface NodeSqlite {
  DatabaseSync: new (file: string, options: { readOnly: boolean }) => Database;
}

/** better-sqlite3 if this Node can load its binary, and otherwise Node's own SQLite. */
export function loadEngine(nativeBinding: string | undefined, location: string): Engine {
  try {
    return engineOf((file, readonly) => new BetterSqlite(file, { nativeBinding, readonly }));
  } catch (error) {
    const builtin = process.getBuiltinModule('node:sqlite') as NodeSqlite | undefined;
    if (builtin) return engineOf((file, readOnly) => new builtin.DatabaseSync(file, { readOnly }));
    const problem = `Node ${process.version} cannot load the plugin's SQLite binary, and it has no node:sqlite`;
    throw new StateError('no-sqlite', problem, { location, cause: String(error).replace(/\s+/g, ' ') });
  }
}

function engineOf(open: Engine['open']): Engine {
  const trial = open(':memory:', false);
  const { version } = trial.prepare('SELECT sqlite_version() AS version').get() as { version: string };
  trial.close();
  return { open, hasWalResetBug: hasWalResetBug(version) };
}

/** Before 3.51.3, a checkpoint that races with another process's write can lose that write. */
export function hasWalResetBug(version: string): boolean {
  const [major = 0, minor = 0, patch = 0] = version.split('.').map(Number);
  return (major - 3 || minor - 51 || patch - 3) < 0;
}
