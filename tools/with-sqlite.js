// Runs a command line on this Node if it can open a store, and otherwise on the pinned Node 24.
// So on Node 20 the tests need no compiler, and use better-sqlite3 once that has been built.
import { spawnSync } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { hasSqlite } from './has-sqlite.js';
import { pinnedNode } from './nodes.js';

if (!hasSqlite()) {
  const node = pinnedNode('node-24');
  if (!node) throw new Error('Use Node 22.13 or later: this one has no SQLite, and none is pinned for this system.');
  console.error(`Node ${process.version} has no SQLite, so this runs on the pinned Node 24.`);
  process.env.PATH = dirname(node) + delimiter + process.env.PATH;
}
const [program, ...args] = process.argv.slice(2);
// Windows starts a package's command only through a shell.
const { status, error } = spawnSync(program, args, { stdio: 'inherit', shell: process.platform === 'win32' });
if (error) throw error;
process.exit(status ?? 1);
