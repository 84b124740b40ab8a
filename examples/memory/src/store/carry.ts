// The state is never emptied, because other machines and older installs may use it. The database follows it.
import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { inWorkspace } from '@agent-bundle/runtime';
import type { Database } from '@agent-bundle/runtime/database';
import { pathWithin } from '@agent-bundle/runtime/paths';
import type { Decision } from '../state.ts';
import { erase, remove, save, withKnownPaths } from './memories.ts';

interface Carried {
  /** Where the state is kept, a colon, and its repository's path from the outermost one. */
  source: string;
  digest: string;
  number: number;
  memory: number;
}

const digestOf = ({ id, text, paths, date }: Decision): string =>
  hash('sha256', JSON.stringify([id, text, paths, date]), 'base64url');

/** Brings in what one repository's state has gained, and takes out what it has lost. */
export async function carry(database: Database, top: string, root: string, isShared: boolean): Promise<void> {
  const { state, revision } = await inWorkspace(root, (there) => there.state.read());
  if (state.lastId === 0) return;
  const folder = pathWithin(top, root) ?? '';
  const source = `${isShared ? 'shared' : 'local'}:${folder}`;
  const stamp = `${revision} ${state.lastId} ${state.decisions.length}`;
  const isDone = (): boolean =>
    database.prepare('SELECT 1 FROM sources WHERE source = ? AND stamp = ?').get(source, stamp) !== undefined;
  if (isDone()) return;

  const hasLost = database.transaction(() => {
    // Another process may have done it meanwhile.
    if (isDone()) return false;
    const fresh = new Map(state.decisions.map((decision) => [digestOf(decision), decision]));
    const earlier = database.prepare<Carried>('SELECT * FROM carried WHERE source = ?').all(source);
    // An id beyond the last is newer than this reading of the state.
    const gone = earlier.filter(({ digest, number }) => !fresh.delete(digest) && number <= state.lastId);
    const lost = gone.filter(({ memory }) => remove(database, memory));
    const unlink = database.prepare('DELETE FROM carried WHERE source = ? AND digest = ?');
    for (const { digest } of lost) unlink.run(source, digest);

    for (const [digest, { id, text, date, paths }] of fresh) {
      const within = folder && paths.length === 0 ? [folder] : paths.map((path) => posix.join(folder, path));
      const memory = save(
        database,
        { kind: 'decision', text, date, paths: withKnownPaths(database, text, within) },
        id,
      );
      database.prepare('INSERT INTO carried VALUES (?, ?, ?, ?)').run(source, digest, id, memory);
    }
    database.prepare(`UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'memories'`).run(state.lastId);
    database.prepare('INSERT OR REPLACE INTO sources VALUES (?, ?)').run(source, stamp);
    return lost.length > 0;
  });
  if (hasLost) erase(database);
}

/** Takes a memory out of each state that it came from, and out of that state's history. */
export async function forgetInStates(database: Database, top: string, memory: number): Promise<void> {
  for (const { source, digest } of database.prepare<Carried>('SELECT * FROM carried WHERE memory = ?').all(memory)) {
    const root = join(top, source.slice(source.indexOf(':') + 1));
    if (!existsSync(root)) continue;
    await inWorkspace(root, async ({ state }) => {
      const decision = (await state.read()).state.decisions.find((each) => digestOf(each) === digest);
      if (decision) await state.dispatch('forgotten', { id: decision.id });
      await state.compact();
    });
  }
}
