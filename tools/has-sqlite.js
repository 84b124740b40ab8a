import { createRequire } from 'node:module';

/** Whether this Node can open a store, with either engine. */
export function hasSqlite() {
  try {
    createRequire(new URL('../packages/runtime/', import.meta.url))('better-sqlite3')(':memory:').close();
    return true;
  } catch {
    process.removeAllListeners('warning');
    return Boolean(process.getBuiltinModule('node:sqlite'));
  }
}
