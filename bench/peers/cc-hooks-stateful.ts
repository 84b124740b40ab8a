import { Database } from 'bun:sqlite';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { defineHook, runHook } from 'cc-hooks-ts';

function findGitFolder(folder: string): string {
  if (existsSync(join(folder, '.git'))) return join(folder, '.git');
  if (folder === dirname(folder)) throw new Error('Not in a repository.');
  return findGitFolder(dirname(folder));
}

await runHook(
  defineHook({
    trigger: { PreToolUse: { Bash: true } },
    run({ input, json }) {
      // As durable as our store: WAL, synchronous = NORMAL.
      const database = new Database(join(findGitFolder(process.cwd()), 'peer.sqlite'));
      database.run(`PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
        CREATE TABLE IF NOT EXISTS calls (revision INTEGER PRIMARY KEY, program TEXT)`);
      const [program] = input.tool_input.command.split(' ');
      const { lastInsertRowid } = database.run('INSERT INTO calls (program) VALUES (?)', [program]);
      return json({
        event: 'PreToolUse',
        output: { hookSpecificOutput: { hookEventName: 'PreToolUse', additionalContext: `Call ${lastInsertRowid}.` } },
      });
    },
  }),
);
