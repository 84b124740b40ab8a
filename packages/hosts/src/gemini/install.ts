import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HostProgram, Installer } from '../installer.ts';

function folderOf({ env }: HostProgram, plugin: string): string {
  return join(env.GEMINI_CLI_HOME || env.HOME, '.gemini/extensions', plugin);
}

function readIfPresent(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

export const geminiInstaller: Installer = {
  program: 'gemini',
  testedVersion: '0.72.0',
  upgrade: 'npm install --global @google/gemini-cli',
  reload: 'Start a new session.',

  // From its files, because the command takes seconds to start and prints its list among its warnings.
  async find(gemini, plugin) {
    const folder = folderOf(gemini, plugin);
    // Extensions share one namespace, and one of this name that we did not build is not ours to replace.
    if (!['.generated.json', '.development'].some((mark) => existsSync(join(folder, mark)))) return undefined;
    const rules = JSON.parse(readIfPresent(join(folder, '../extension-enablement.json')) ?? '{}');
    const { overrides = [] } = (rules as Record<string, { overrides?: string[] }>)[plugin] ?? {};
    return { folder, enabled: !overrides.includes(`!${gemini.env.HOME}/*`) };
  },

  async install(gemini, plugin, folder) {
    // It updates only to another version, and an uninstall takes the person's settings along.
    const settingsFile = join(folderOf(gemini, plugin), '.env');
    const settings = readIfPresent(settingsFile);
    await geminiInstaller.uninstall(gemini, plugin);
    // Trust for this one command. Otherwise `--consent` would trust the current directory for good.
    const env = { GEMINI_CLI_TRUST_WORKSPACE: 'true' };
    await gemini.run(['extensions', 'install', folder, '--consent', '--skip-settings'], { cwd: folder, env });
    if (settings !== undefined) writeFileSync(settingsFile, settings, { mode: 0o600 });
  },

  async uninstall(gemini, plugin) {
    if (!(await geminiInstaller.find(gemini, plugin))) return false;
    await gemini.run(['extensions', 'uninstall', plugin]);
    return true;
  },
};
