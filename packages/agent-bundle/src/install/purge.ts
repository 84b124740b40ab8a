import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { lastNodeFile, pluginFolders, removePath } from '@agent-bundle/runtime/platform';
import { recordedStores, repositoryOf } from '@agent-bundle/runtime/store';

/** Removes a plugin's state in every repository, and its folder in the home. Returns what it removed. */
export function purge(plugin: string): string[] {
  const { root, sharedMemos } = pluginFolders(plugin);
  const inRepositories = recordedStores(plugin)
    .filter((store) => repositoryOf(plugin, store))
    .map((store) => dirname(store));
  const folders = [...inRepositories, root].filter((folder) => existsSync(folder));
  const ownedByNone = [lastNodeFile(), sharedMemos].map((path) => basename(path));
  for (const folder of folders) {
    removePath(folder);
    // The folder that all plugins share goes with the last of them.
    const shared = dirname(folder);
    if (readdirSync(shared).every((name) => ownedByNone.includes(name))) removePath(shared);
  }
  return folders;
}
