import { join } from 'node:path';
import { removePath } from '@agent-bundle/runtime/platform';
import { type HostProgram, type Installer, isOtherInstall, localMarketplace, localSources } from '../installer.ts';
import { claudeMarketplace } from './plugin.ts';
import { claudeProject } from './project.ts';
import { claudeFolder, findClaudeSwitches } from './switches.ts';

interface ListedPlugin {
  id: string;
  enabled: boolean;
  installPath: string;
  /** A plugin from a local marketplace runs where it lies, and not from its copy. */
  readFromFolder?: string;
  errors?: string[];
}

async function listed<Entry>(claude: HostProgram, command: string[], cwd?: string): Promise<Entry[]> {
  return JSON.parse(await claude.run(['plugin', ...command, '--json'], { cwd })) as Entry[];
}

export const claudeInstaller: Installer = {
  program: 'claude',
  testedVersion: '2.1.358',
  upgrade: 'npm install --global @anthropic-ai/claude-code',
  reload: 'Start a new session, or run /reload-plugins in an open one.',
  project: claudeProject,
  takesNpm: true,
  marketplace: claudeMarketplace,

  async find(claude, plugin, cwd) {
    const { id } = localMarketplace(plugin);
    const entry = (await listed<ListedPlugin>(claude, ['list'], cwd)).find((each) => each.id === id);
    if (!entry) return undefined;
    return { folder: entry.readFromFolder ?? entry.installPath, enabled: entry.enabled, error: entry.errors?.[0] };
  },

  async findOthers(claude, plugin, cwd) {
    const plugins = await listed<ListedPlugin>(claude, ['list'], cwd);
    return [...new Set(plugins.filter(({ id, enabled }) => enabled && isOtherInstall(id, plugin)).map(({ id }) => id))];
  },

  runsOneCopy: true,
  findSwitches: findClaudeSwitches,

  async sources(claude) {
    // Only a local one has a path.
    const marketplaces = await listed<{ name: string; path?: string }>(claude, ['marketplace', 'list']);
    return localSources(marketplaces.map(({ name, path = '' }) => [name, path]));
  },

  async install(claude, plugin, folder) {
    // Adding a marketplace again points it at the new folder.
    await claude.run(['plugin', 'marketplace', 'add', folder]);
    await claude.run(['plugin', 'install', localMarketplace(plugin).id]);
  },

  async uninstall(claude, plugin) {
    const { name, id } = localMarketplace(plugin);
    const isInstalled = (await claudeInstaller.find(claude, plugin)) !== undefined;
    if (isInstalled) await claude.run(['plugin', 'uninstall', id]);
    const isListed = (await claudeInstaller.sources(claude)).some(([source]) => source === plugin);
    if (isListed) await claude.run(['plugin', 'marketplace', 'remove', name]);
    // It only marks its copy as orphaned, though no session ever ran from it.
    removePath(join(claudeFolder(claude), 'plugins/cache', name));
    return isInstalled;
  },
};
