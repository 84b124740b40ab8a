import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pluginFolders } from '@agent-bundle/runtime/internal/folders';
import type { HostProgram, Installer } from '../installer.ts';

function extensionsOf({ env }: HostProgram): string {
  return join(env.GEMINI_CLI_HOME || env.HOME, '.gemini/extensions');
}

/** Gemini CLI files secret settings under the path that it installed from, so every install goes through this link. */
function sourceLink({ env }: HostProgram, plugin: string): string {
  return join(pluginFolders(plugin, env.HOME).root, 'gemini-source');
}

function isEnabled(gemini: HostProgram, plugin: string): boolean {
  const file = join(extensionsOf(gemini), 'extension-enablement.json');
  const rules: Record<string, { overrides?: string[] }> = existsSync(file)
    ? JSON.parse(readFileSync(file, 'utf8'))
    : {};
  return !rules[plugin]?.overrides?.includes(`!${gemini.env.HOME}/*`);
}

export const geminiInstaller: Installer = {
  program: 'gemini',
  testedVersion: '0.72.0',
  upgrade: 'npm install --global @google/gemini-cli',
  reload: 'Start a new session.',

  // From its files, because the command takes seconds to start and prints its list among its warnings.
  async find(gemini, plugin) {
    const folder = join(extensionsOf(gemini), plugin);
    // Extensions share one namespace, and one of this name that we did not build is not ours to replace.
    const isOurs = ['.generated.json', '.development'].some((mark) => existsSync(join(folder, mark)));
    return isOurs ? { folder, enabled: isEnabled(gemini, plugin) } : undefined;
  },

  async sources(gemini) {
    const extensions = existsSync(extensionsOf(gemini)) ? readdirSync(extensionsOf(gemini)) : [];
    return extensions
      .filter((plugin) => lstatSync(sourceLink(gemini, plugin), { throwIfNoEntry: false }))
      .map((plugin) => [plugin, readlinkSync(sourceLink(gemini, plugin))]);
  },

  // It updates only to another version, so this uninstalls first.
  async install(gemini, plugin, folder) {
    const link = sourceLink(gemini, plugin);
    mkdirSync(dirname(link), { recursive: true, mode: 0o700 });
    // That erases the other settings. Their copy is a file, so that it outlives an install that fails.
    const [settings, copy] = [join(extensionsOf(gemini), plugin, '.env'), join(dirname(link), 'gemini-settings')];
    if (existsSync(settings) && (await geminiInstaller.find(gemini, plugin))) cpSync(settings, copy);
    await geminiInstaller.uninstall(gemini, plugin);
    symlinkSync(folder, link);
    // Trust for this one command. Otherwise `--consent` would trust the current directory for good.
    const env = { GEMINI_CLI_TRUST_WORKSPACE: 'true' };
    await gemini.run(['extensions', 'install', link, '--consent', '--skip-settings'], { cwd: folder, env });
    if (existsSync(copy)) cpSync(copy, settings);
    rmSync(copy, { force: true });
  },

  async uninstall(gemini, plugin) {
    const isInstalled = (await geminiInstaller.find(gemini, plugin)) !== undefined;
    if (isInstalled) await gemini.run(['extensions', 'uninstall', plugin]);
    rmSync(sourceLink(gemini, plugin), { force: true });
    return isInstalled;
  },
};
