import { setImmediate } from 'node:timers/promises';
import { agent } from '@agent-bundle/runtime';
import type { ChangeUpdate } from '../domain/changes.ts';
import { cloneOf, folderOf } from '../domain/clones.ts';
import type { Version } from '../domain/versions.ts';
import { readWorking } from '../git/files.ts';
import type { Located } from '../git/locate.ts';
import { remoteFork, outlineOf } from '../git/outline.ts';

/** What other clones need to know of some files, as given or else as on disk. Nothing while the store is local. */
export async function outline(files: (Located & { version?: Version })[]): Promise<ChangeUpdate[]> {
  const { signal } = await agent();
  const forks = new Map<string, string | undefined>();
  const updates: ChangeUpdate[] = [];
  for (const { worktree, path, version } of files.filter((file) => cloneOf(file.worktree))) {
    const root = folderOf(worktree);
    if (!forks.has(root)) forks.set(root, remoteFork(root));
    updates.push({
      worktree,
      path,
      outline: outlineOf(root, forks.get(root), path, version ?? readWorking(root, path)),
    });
    // Nothing above yields, and a newer scan may be waiting to cancel this one.
    await setImmediate(undefined, { signal });
  }
  return updates;
}
