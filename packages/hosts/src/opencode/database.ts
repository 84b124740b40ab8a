import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runtimeFiles } from '@agent-bundle/runtime/host';
import { homeOf, spawnProgramSync } from '@agent-bundle/runtime/platform';
import { type Engine, loadEngine } from '@agent-bundle/runtime/state/sqlite';

export type Query = (sql: string, ...parameters: (string | number)[]) => unknown[];

const inBun = `const [file, sql, parameters] = JSON.parse(await Bun.stdin.text());
const database = new (require('bun:sqlite').Database)(file, { readonly: true });
await Bun.write(Bun.stdout, JSON.stringify(database.query(sql).all(...parameters)));`;

let engine: Engine | null | undefined;

/** Reads the database in which OpenCode keeps all sessions, if it has one on disk. */
export function openSessions(pluginRoot: string): Query | undefined {
  const { XDG_DATA_HOME, OPENCODE_DB } = process.env;
  const data = XDG_DATA_HOME || join(homeOf(process.env), '.local/share');
  const file = resolve(data, 'opencode', OPENCODE_DB || 'opencode.db');
  if (!existsSync(file)) return undefined;
  return (sql, ...parameters) => {
    if (engine === undefined) engine = findEngine(pluginRoot, file);
    if (!engine) return queryThroughHost(file, sql, parameters);
    const database = engine.open(file, true);
    try {
      database.exec('PRAGMA busy_timeout = 2000');
      return database.prepare(sql).all(...parameters);
    } finally {
      database.close();
    }
  };
}

function findEngine(pluginRoot: string, file: string): Engine | null {
  try {
    return loadEngine({ binaries: join(pluginRoot, runtimeFiles.betterSqlite) }, file);
  } catch {
    return null;
  }
}

/** Node 20 has no SQLite. OpenCode's program is Bun, which has, and acts as Bun when it is told to. */
function queryThroughHost(file: string, sql: string, parameters: unknown[]): unknown[] {
  const { status, stdout, stderr, error } = spawnProgramSync('opencode', ['--eval', inBun.replaceAll('\n', ' ')], {
    // Bun would run what a repository's bunfig.toml names.
    cwd: resolve(file, '..'),
    env: { ...process.env, BUN_BE_BUN: '1' },
    input: JSON.stringify([file, sql, parameters]),
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: 10_000,
    windowsHide: true,
  });
  if (status === 0) return JSON.parse(stdout);
  throw new Error(
    `OpenCode's sessions cannot be read. Node 22.13 or later reads them itself. ${error?.message ?? stderr}`,
  );
}
