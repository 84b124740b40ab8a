import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { removeCopy, replaceCopy, sourceOfCopy } from '../common/plugin-copy.ts';
import type { HostProgram, Installer } from '../installer.ts';
import { copiesFolder, entryFile } from './layout.ts';
import { holdsPlugin, type Package, packagesIn, settingsFolder } from './packages.ts';
import { piProject } from './project.ts';

/** Pi runs a package where it lies, and skips in silence one that is gone. A copy outlives a cleaned or moved project. */
function copyOf(pi: HostProgram, plugin: string): string {
  return join(settingsFolder(pi), copiesFolder, plugin);
}

/** Our copy, and any folder that the person gave to `pi install`. */
function installsOf(pi: HostProgram, plugin: string): Package[] {
  const isPlugin = ({ folder }: Package): boolean => folder === copyOf(pi, plugin) || holdsPlugin(folder, plugin);
  return packagesIn(settingsFolder(pi), pi).filter(isPlugin);
}

function filterOf({ file }: Package): string {
  return `The "extensions" of its entry in ${file} leave out ${entryFile}.`;
}

export const piInstaller: Installer = {
  program: 'pi',
  testedVersion: '1.11.0',
  upgrade: 'npm install --global @earendil-works/pi-coding-agent',
  reload: 'Start Pi again.',
  project: piProject,
  takesNpm: true,

  async find(pi, plugin, cwd = pi.env.HOME) {
    // A folder that is gone has no name left, but the project's own artifact is known by its place.
    const isLost = ({ folder }: Package): boolean => folder === join(cwd, 'artifact/pi') && !existsSync(folder);
    const [found] = [...installsOf(pi, plugin), ...packagesIn(settingsFolder(pi), pi).filter(isLost)];
    if (!found) return undefined;
    const { folder, loadsHooks } = found;
    if (!loadsHooks) return { folder, enabled: false, error: filterOf(found) };
    const missing = [folder, join(folder, entryFile)].find((path) => !existsSync(path));
    return {
      folder,
      enabled: true,
      error: missing && `${missing} is gone. Pi says nothing of that, and runs no hook.`,
    };
  },

  findSwitches(pi, plugin, cwd) {
    const folders = installsOf(pi, plugin).map(({ folder }) => folder);
    return packagesIn(join(cwd, '.pi'), pi)
      .filter(({ folder, loadsHooks }) => folders.includes(folder) && !loadsHooks)
      .map((entry) => ({
        cause: filterOf(entry),
        fix: 'Switch it on with "pi config --local".',
        when: 'wherever this project is trusted',
      }));
  },

  async sources(pi) {
    return packagesIn(settingsFolder(pi), pi).flatMap(({ folder }): [string, string][] => {
      const [plugin, source] = [basename(folder), sourceOfCopy(folder)];
      return folder === copyOf(pi, plugin) && source ? [[plugin, source]] : [];
    });
  },

  async install(pi, plugin, folder) {
    const copy = copyOf(pi, plugin);
    replaceCopy(copy, folder);
    await pi.run(['install', copy]);
    // Pi would run every hook twice.
    for (const other of installsOf(pi, plugin)) if (other.folder !== copy) await pi.run(['remove', other.folder]);
  },

  async uninstall(pi, plugin) {
    const [installs, copy] = [installsOf(pi, plugin), copyOf(pi, plugin)];
    for (const { folder } of installs) await pi.run(['remove', folder]);
    removeCopy(copy);
    return installs.length > 0;
  },
};
