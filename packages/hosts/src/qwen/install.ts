import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../common/fields.ts';
import { deciding, offInFile, readLayer } from '../common/switches.ts';
import { workspaceExtension } from '../common/workspace-extension.ts';
import type { HostProgram, Installer } from '../installer.ts';
import { saveActivation } from './activation.ts';
import { qwenRepositoryManifest } from './repository.ts';
import { projectRank, qwenFolder, settingsLayers } from './settings.ts';

/** Each starts a session without hooks. */
const modeVariables = ['QWEN_CODE_SIMPLE', 'QWEN_CODE_SAFE_MODE'];

function extensionsOf({ env }: HostProgram): string {
  return join(qwenFolder(env), 'extensions');
}

/** Extensions share one namespace, and one of this name that we did not build is not ours to replace. */
function installedFolder(qwen: HostProgram, plugin: string): string | undefined {
  const extension = join(extensionsOf(qwen), plugin);
  const isBuild = (folder: string): boolean =>
    ['.generated.json', '.development'].some((mark) => existsSync(join(folder, mark)));
  // An install from a repository holds all of it.
  return [extension, join(extension, 'artifact/qwen')].find(isBuild);
}

export const qwenInstaller: Installer = {
  program: 'qwen',
  testedVersion: '0.24.4',
  upgrade: 'npm install --global @qwen-code/qwen-code',
  reload: 'Start a new session.',
  project: workspaceExtension('qwen'),
  takesNpm: true,
  repositoryManifest: qwenRepositoryManifest,

  async find(qwen, plugin, cwd) {
    const folder = installedFolder(qwen, plugin);
    if (!folder) return undefined;
    // The rest of the list is in the person's language.
    const lines = (await qwen.run(['extensions', 'list'], { cwd, env: { FORCE_COLOR: '0' } })).split('\n');
    const has = (mark: string): boolean => lines.some((line) => line.startsWith(`${mark} ${plugin} (`));
    const error = has('✓') || has('✗') ? undefined : '"qwen extensions list" does not show it.';
    return { folder, enabled: !has('✗'), error };
  },

  findSwitches({ env }, _plugin, cwd) {
    const layers = settingsLayers(env, cwd);
    const all = deciding(layers, 'disableAllHooks');
    // A project cannot set this one.
    const sandbox = deciding(layers.toSpliced(projectRank, 1), 'tools', 'executionSandbox');
    const modes = modeVariables.filter((name) => /^(1|true|yes|on)$/i.test(env[name]?.trim() ?? ''));
    return [
      ...(all?.value ? [offInFile('"disableAllHooks": true', all.file)] : []),
      ...(sandbox?.value ? [offInFile('"tools.executionSandbox"', sandbox.file)] : []),
      ...modes.map((name) => ({ cause: `${name} is set in the environment.`, fix: 'Unset it.' })),
    ];
  },

  async sources(qwen) {
    const extensions = existsSync(extensionsOf(qwen)) ? readdirSync(extensionsOf(qwen)) : [];
    return extensions.flatMap((plugin): [string, string][] => {
      const { type, source } = readLayer(join(extensionsOf(qwen), plugin, '.qwen-extension-install.json')).settings;
      return type === 'local' && installedFolder(qwen, plugin) ? [[plugin, textOf(source)]] : [];
    });
  },

  // It updates only to another version, so this uninstalls first.
  async install(qwen, plugin, folder) {
    const restoreActivation = saveActivation(qwen, plugin);
    await qwenInstaller.uninstall(qwen, plugin);
    // What follows the last colon is taken for a name, also where that is part of the path.
    await qwen.run(['extensions', 'install', `${folder}:${plugin}`, '--consent']);
    await restoreActivation();
  },

  async uninstall(qwen, plugin) {
    const isInstalled = installedFolder(qwen, plugin) !== undefined;
    if (isInstalled) await qwen.run(['extensions', 'uninstall', plugin]);
    return isInstalled;
  },
};
