import { readdir, rm, stat, utimes } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { PluginFolders } from '../../platform/folders.ts';

const staleMs = 24 * 60 * 60_000;
/** Each new sandbox gets a worker of its own, and there may be no end to them. */
const maxWorkersOfBuild = 8;
const inUseMs = 10_000;

/** Marks this worker's folder as in use, and removes the memos and worker folders that have lain for a day. */
export async function sweep({ run, memos, sharedMemos }: PluginFolders, ownFolder: string): Promise<void> {
  await utimes(ownFolder, new Date(), new Date()).catch(() => {}); // It may just have been told to stop.
  for (const folder of [run, memos, sharedMemos]) {
    for (const name of await readdir(folder).catch(() => [])) {
      const path = join(folder, name);
      const stats = await stat(path).catch(() => undefined);
      if (stats && Date.now() - stats.mtimeMs > staleMs) await discard(path);
    }
  }
  await dismissLeastUsed(run, basename(ownFolder).replace(/[^-]*$/, ''));
}

/** Each hook touches its worker's folder. A worker whose folder goes finishes what it has in hand, and exits. */
async function dismissLeastUsed(run: string, prefix: string): Promise<void> {
  const names = (await readdir(run).catch(() => [])).filter((name) => name.startsWith(prefix));
  const folders = await Promise.all(
    names.map(async (name) => {
      const path = join(run, name);
      return { path, usedAt: (await stat(path).catch(() => undefined))?.mtimeMs ?? 0 };
    }),
  );
  for (const { path, usedAt } of folders.sort((a, b) => b.usedAt - a.usedAt).slice(maxWorkersOfBuild)) {
    if (Date.now() - usedAt > inUseMs) await discard(path);
  }
}

/** What another process holds open waits for the next sweep. */
function discard(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true }).catch(() => {});
}
