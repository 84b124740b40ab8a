import { realpathSync } from 'node:fs';
import { targetFolder } from '../built.ts';
import { shimFolder } from '../dev/shim.ts';
import type { FoundTarget } from './program.ts';

/** Uninstalls what this project installed before its plugin was renamed, and returns those names. Their state stays. */
export async function uninstallFormerNames(target: FoundTarget, root: string, plugin: string): Promise<string[]> {
  const { name: host, installer, program } = target;
  const ownFolders = [targetFolder, shimFolder].map((folderOf) => folderOf(realpathSync(root), host));
  const names = (await installer.sources(program))
    .filter(([name, folder]) => name !== plugin && ownFolders.includes(folder))
    .map(([name]) => name);
  for (const name of names) await installer.uninstall(program, name);
  return names;
}
