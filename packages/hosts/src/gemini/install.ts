import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { copyPath, pluginFolders, removeFile, removePath } from '@agent-bundle/runtime/platform';
import { fieldsOf, listOf, textOf } from '../common/fields.ts';
import { makeAlias, sourceOfAlias } from '../common/plugin-copy.ts';
import { readLayer } from '../common/switches.ts';
import { workspaceExtension } from '../common/workspace-extension.ts';
import type { HostProgram, Installer } from '../installer.ts';
import { findGeminiSwitches, geminiFolder, isEnabledIn } from './switches.ts';

function extensionsOf(gemini: HostProgram): string {
  return join(geminiFolder(gemini), 'extensions');
}

/** Gemini CLI files secret settings under the path that it installed from, so every install goes through this link. */
function sourceLink({ env }: HostProgram, plugin: string): string {
  return join(pluginFolders(plugin, env.HOME).root, 'gemini-source');
}

function secretsOf(folder: string): string[] {
  const settings = listOf(readLayer(join(folder, 'gemini-extension.json')).settings.settings).map(fieldsOf);
  return settings.filter(({ sensitive }) => sensitive).map(({ envVar }) => textOf(envVar));
}

export const geminiInstaller: Installer = {
  program: 'gemini',
  testedVersion: '0.72.0',
  upgrade: 'npm install --global @google/gemini-cli',
  reload: 'Start a new session.',
  project: workspaceExtension('gemini', 'hooks/hooks.json'),

  // From its files, because the command takes seconds to start and prints its list among its warnings.
  async find(gemini, plugin, cwd = gemini.env.HOME) {
    const folder = join(extensionsOf(gemini), plugin);
    // Extensions share one namespace, and one of this name that we did not build is not ours to replace.
    const isOurs = ['.generated.json', '.development'].some((mark) => existsSync(join(folder, mark)));
    return isOurs ? { folder, enabled: isEnabledIn(gemini, plugin, cwd) } : undefined;
  },

  findSwitches: findGeminiSwitches,

  async sources(gemini) {
    const extensions = existsSync(extensionsOf(gemini)) ? readdirSync(extensionsOf(gemini)) : [];
    return extensions.flatMap((plugin): [string, string][] => {
      const source = sourceOfAlias(sourceLink(gemini, plugin));
      return source ? [[plugin, source]] : [];
    });
  },

  // It updates only to another version, so this uninstalls first.
  async install(gemini, plugin, folder) {
    const link = sourceLink(gemini, plugin);
    mkdirSync(dirname(link), { recursive: true, mode: 0o700 });
    // An uninstall erases the settings that are not secret. They are saved to a file, which outlives a failed install.
    const [settings, copy] = [join(extensionsOf(gemini), plugin, '.env'), join(dirname(link), 'gemini-settings')];
    if (existsSync(settings) && (await geminiInstaller.find(gemini, plugin))) copyPath(settings, copy);
    await geminiInstaller.uninstall(gemini, plugin);
    makeAlias(link, folder);
    // Trust for this one command. Otherwise `--consent` would trust the current directory for good.
    const env = { GEMINI_CLI_TRUST_WORKSPACE: 'true' };
    await gemini.run(['extensions', 'install', link, '--consent', '--skip-settings'], { cwd: folder, env });
    if (existsSync(copy)) copyPath(copy, settings);
    removeFile(copy);
  },

  // It deletes a secret that is set to nothing, but only that of an installed extension.
  async eraseSecrets(gemini, plugin, folder) {
    const installed = join(extensionsOf(gemini), plugin);
    if (!existsSync(installed) && secretsOf(folder).length > 0) await geminiInstaller.install(gemini, plugin, folder);
    if (!(await geminiInstaller.find(gemini, plugin))) return;
    for (const name of secretsOf(installed)) await gemini.run(['extensions', 'config', plugin, name], { input: '\n' });
  },

  async uninstall(gemini, plugin) {
    const isInstalled = (await geminiInstaller.find(gemini, plugin)) !== undefined;
    if (isInstalled) await gemini.run(['extensions', 'uninstall', plugin]);
    removePath(sourceLink(gemini, plugin));
    return isInstalled;
  },
};
