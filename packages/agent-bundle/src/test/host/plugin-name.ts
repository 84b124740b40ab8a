import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const manifests = ['.claude-plugin/plugin.json', '.codex-plugin/plugin.json', 'gemini-extension.json', 'plugin.json'];

/** The name that a plugin folder gives itself, in whichever host's format. */
export function pluginName(folder: string): string {
  const file = manifests.map((path) => join(folder, path)).find((path) => existsSync(path));
  if (!file) throw new Error(`${folder} is not a plugin. Run "agent-bundle build", and name artifact/<host>.`);
  return (JSON.parse(readFileSync(file, 'utf8')) as { name: string }).name;
}
