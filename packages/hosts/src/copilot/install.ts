import { join } from 'node:path';
import { removePath } from '@agent-bundle/runtime/platform';
import { readCommentedLayer, valueAt } from '../common/switches.ts';
import { type HostProgram, type Installer, localMarketplace, localSources } from '../installer.ts';
import { copilotFolder } from './folders.ts';
import { copilotMarketplace } from './plugin.ts';
import { copilotProject } from './project.ts';
import { findCopilotSwitches } from './switches.ts';

const localPrefix = 'Local: ';

interface ListedPlugin {
  name: string;
  marketplace: string;
  enabled: boolean;
}

async function listed<Entry>(copilot: HostProgram, ...command: string[]): Promise<Entry[]> {
  return JSON.parse(await copilot.run(['plugin', ...command, '--json'])) as Entry[];
}

/** A plugin of a local marketplace runs where it lies, so to list the marketplace is to install it. */
async function folderOf(copilot: HostProgram, plugin: string): Promise<string | undefined> {
  return (await copilotInstaller.sources(copilot)).find(([name]) => name === plugin)?.[1];
}

export const copilotInstaller: Installer = {
  program: 'copilot',
  testedVersion: '1.0.102',
  upgrade: 'npm install --global @github/copilot',
  reload: 'Start a new session.',
  project: copilotProject,
  marketplace: copilotMarketplace,

  async find(copilot, plugin) {
    const folder = await folderOf(copilot, plugin);
    if (!folder) return undefined;
    const plugins = await listed<ListedPlugin>(copilot, 'list');
    // One whose folder is gone is left out of the list.
    const entry = plugins.find(({ marketplace }) => marketplace === localMarketplace(plugin).name);
    return { folder, enabled: entry?.enabled ?? true };
  },

  async findOthers(copilot, plugin) {
    const plugins = await listed<ListedPlugin>(copilot, 'list');
    const ids = plugins
      .filter(({ name, enabled }) => name === plugin && enabled)
      .map(({ marketplace }) => (marketplace ? `${plugin}@${marketplace}` : plugin));
    return ids.filter((id) => id !== localMarketplace(plugin).id);
  },

  findSwitches: findCopilotSwitches,

  async sources(copilot) {
    const marketplaces = await listed<{ name: string; source: string }>(copilot, 'marketplace', 'list');
    const local = marketplaces.filter(({ source }) => source.startsWith(localPrefix));
    return localSources(local.map(({ name, source }) => [name, source.slice(localPrefix.length)]));
  },

  async install(copilot, plugin, folder) {
    const { name, id } = localMarketplace(plugin);
    const settings = readCommentedLayer(join(copilotFolder(copilot.env), 'settings.json'));
    const earlier = await folderOf(copilot, plugin);
    if (earlier && earlier !== folder) await copilot.run(['plugin', 'marketplace', 'remove', name, '--force']);
    if (earlier !== folder) await copilot.run(['plugin', 'marketplace', 'add', folder]);
    await copilot.run(['plugin', 'install', id]);
    // That also switches it on.
    if (earlier && valueAt(settings, 'enabledPlugins', id) === false) await copilot.run(['plugin', 'disable', id]);
  },

  async uninstall(copilot, plugin) {
    const { name, id } = localMarketplace(plugin);
    if (!(await folderOf(copilot, plugin))) return false;
    await copilot.run(['plugin', 'marketplace', 'remove', name, '--force']);
    // That leaves the plugin's switch, and a folder for its data, which nothing of ours uses.
    await copilot.run(['config', '--rm', `enabledPlugins.${id}`]);
    removePath(join(copilotFolder(copilot.env), 'plugin-data', name));
    return true;
  },
};
