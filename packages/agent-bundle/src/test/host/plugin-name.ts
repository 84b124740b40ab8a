import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Host, withBuiltIn } from '@agent-bundle/hosts';
import { readManifest, runtimeFiles } from '@agent-bundle/runtime/host';

/** The name that a plugin folder gives itself. A host may install another's format, or a plugin written by hand. */
export function pluginName(folder: string, host: Host): string {
  if (existsSync(join(folder, runtimeFiles.manifest))) return readManifest(folder).plugin.name;
  const manifests = withBuiltIn([host]).flatMap(({ plugin }) => plugin.manifestFile ?? []);
  const file = manifests.map((path) => join(folder, path)).find((path) => existsSync(path));
  if (file) return (JSON.parse(readFileSync(file, 'utf8')) as { name: string }).name;
  throw new Error(`${folder} is not a plugin. Run "agent-bundle build", and name artifact/<host>.`);
}
