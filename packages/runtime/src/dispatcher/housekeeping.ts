import { readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import type { PluginFolders } from '../folders.ts';

const staleMs = 24 * 60 * 60_000;

/** Marks this worker's folder as in use, and removes the memos and worker folders that have lain for a day. */
export async function sweep({ run, memos }: PluginFolders, ownFolder: string): Promise<void> {
  await utimes(ownFolder, new Date(), new Date()).catch(() => {}); // It may just have been told to stop.
  for (const folder of [run, memos]) {
    for (const name of await readdir(folder).catch(() => [])) {
      const path = join(folder, name);
      const stats = await stat(path).catch(() => undefined);
      if (stats && Date.now() - stats.mtimeMs > staleMs) await rm(path, { recursive: true, force: true });
    }
  }
}
