import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeFile, writeWhole } from '@agent-bundle/runtime/platform';
import { withModuleRoot } from '../common/module.ts';
import { removeCopy, replaceCopy, sourceOfCopy } from '../common/plugin-copy.ts';
import type { HostProgram, Installer } from '../installer.ts';
import { installedName } from './codec.ts';
import { entryFile } from './plugin.ts';
import { opencodeProject } from './project.ts';
import { configFolder, findOpencodeSwitches } from './switches.ts';

function copiesFolder(opencode: HostProgram): string {
  return join(configFolder(opencode), 'agent-bundle');
}

/** `file` is what OpenCode loads, and `folder` the copy of the plugin that it runs. */
function placesOf(opencode: HostProgram, plugin: string): { file: string; folder: string } {
  return {
    file: join(configFolder(opencode), 'plugins', installedName(plugin)),
    folder: join(copiesFolder(opencode), plugin),
  };
}

function readIfThere(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

function loadedCode(folder: string): string | undefined {
  const code = readIfThere(join(folder, entryFile));
  return code && withModuleRoot(code, folder);
}

/**
 * Both versions load each file in their `plugins` folder, so no config is edited. OpenCode skips in silence a path that
 * is gone, or an import that fails. So the file there is the whole module, whose guards block if the rest is gone.
 */
export const opencodeInstaller: Installer = {
  program: 'opencode',
  testedVersion: '1.19.5',
  upgrade: 'npm install --global opencode-ai',
  reload: 'Start OpenCode again.',
  project: opencodeProject,
  takesNpm: true,

  async find(opencode, plugin) {
    const { file, folder } = placesOf(opencode, plugin);
    if (!existsSync(file) && !existsSync(folder)) return undefined;
    const [loaded, wanted] = [readIfThere(file), loadedCode(folder)];
    if (loaded === undefined) return { folder, enabled: true, error: `${file} is gone, so nothing is guarded.` };
    const isChanged = wanted !== undefined && loaded !== wanted;
    return { folder, enabled: true, error: isChanged ? `${file} has changed since the install.` : undefined };
  },

  findSwitches: findOpencodeSwitches,

  async sources(opencode) {
    const plugins = existsSync(copiesFolder(opencode)) ? readdirSync(copiesFolder(opencode)) : [];
    return plugins.map((plugin) => [plugin, sourceOfCopy(join(copiesFolder(opencode), plugin)) ?? '']);
  },

  async install(opencode, plugin, source) {
    if (!loadedCode(source)) throw new Error(`${source} is no plugin that was built for OpenCode.`);
    const { file, folder } = placesOf(opencode, plugin);
    replaceCopy(folder, source);
    mkdirSync(dirname(file), { recursive: true });
    writeWhole(file, loadedCode(folder)!);
  },

  async uninstall(opencode, plugin) {
    const { file, folder } = placesOf(opencode, plugin);
    const wasInstalled = existsSync(file) || existsSync(folder);
    removeFile(file);
    removeCopy(folder);
    return wasInstalled;
  },
};
