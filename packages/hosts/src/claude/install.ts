import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  type HostProgram,
  type Installer,
  localMarketplace,
  localSources,
  type MarketplaceFormat,
} from '../installer.ts';
import { claudeFolder, findClaudeSwitches } from './switches.ts';

interface ListedPlugin {
  id: string;
  enabled: boolean;
  installPath: string;
  /** A plugin from a local marketplace runs where it lies, and not from its copy. */
  readFromFolder?: string;
  errors?: string[];
}

interface ListedMarketplace {
  name: string;
  /** Only a local one has it. */
  path?: string;
}

async function listed<Entry>(claude: HostProgram, command: string[], cwd?: string): Promise<Entry[]> {
  return JSON.parse(await claude.run(['plugin', ...command, '--json'], { cwd })) as Entry[];
}

export const claudeMarketplace: MarketplaceFormat = {
  file: '.claude-plugin/marketplace.json',
  source: (path) => path,
  header: ({ name, description }, author) => ({ name, description, owner: { name: author } }),
  describesEntry: true,
};

export const claudeInstaller: Installer = {
  program: 'claude',
  testedVersion: '2.1.358',
  upgrade: 'npm install --global @anthropic-ai/claude-code',
  reload: 'Start a new session, or run /reload-plugins in an open one.',
  marketplace: claudeMarketplace,

  async find(claude, plugin, cwd) {
    const entry = (await listed<ListedPlugin>(claude, ['list'], cwd)).find(
      ({ id }) => id === localMarketplace(plugin).id,
    );
    if (!entry) return undefined;
    return { folder: entry.readFromFolder ?? entry.installPath, enabled: entry.enabled, error: entry.errors?.[0] };
  },

  findSwitches: findClaudeSwitches,

  async sources(claude) {
    const marketplaces = await listed<ListedMarketplace>(claude, ['marketplace', 'list']);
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
    if ((await listed<ListedMarketplace>(claude, ['marketplace', 'list'])).some((market) => market.name === name)) {
      await claude.run(['plugin', 'marketplace', 'remove', name]);
    }
    // It only marks its copy as orphaned, though no session ever ran from it.
    rmSync(join(claudeFolder(claude), 'plugins/cache', name), { recursive: true, force: true });
    return isInstalled;
  },
};
