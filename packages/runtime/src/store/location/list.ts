import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pluginFolders } from '../../platform/folders.ts';
import { digest } from '../rows.ts';

/** Names a folder that stands in for every store, so that a simulated event in a real repository changes no real state. */
export const scratchStoresVariable = 'AGENT_BUNDLE_SCRATCH_STORES';

export function scratchStore(scratch: string, directory: string): string {
  return join(scratch, digest(directory));
}

/** Notes where a store lies, so that `uninstall --purge` finds those of every repository. */
export function recordStore(plugin: string, directory: string): void {
  const { stores } = pluginFolders(plugin);
  const file = join(stores, digest(directory));
  try {
    // A full disk or a kill may have left it empty.
    if (statSync(file, { throwIfNoEntry: false })?.size) return;
    mkdirSync(stores, { recursive: true, mode: 0o700 });
    writeFileSync(file, directory);
  } catch {
    // A repository's store works without a usable home folder.
  }
}

export function recordedStores(plugin: string): string[] {
  const { stores } = pluginFolders(plugin);
  const names = existsSync(stores) ? readdirSync(stores) : [];
  return names.map((name) => readFileSync(join(stores, name), 'utf8')).filter(Boolean);
}
