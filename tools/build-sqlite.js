// On a Node without SQLite, builds better-sqlite3 if this machine can. The stateful examples then run on that Node too.
import { spawnSync } from 'node:child_process';
import { hasSqlite } from './has-sqlite.js';

if (!hasSqlite()) {
  console.error(`Node ${process.version} has no SQLite. Building better-sqlite3, which may take a minute.`);
  const { status } = spawnSync('npm run -s pnpm -- rebuild -r better-sqlite3', { shell: true, stdio: 'ignore' });
  if (status !== 0 || !hasSqlite()) console.error('That needs a C++ compiler. Without it, state needs Node 22.13.');
}
