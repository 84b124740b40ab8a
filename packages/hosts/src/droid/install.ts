import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { removePath } from '@agent-bundle/runtime/platform';
import { textOf } from '../common/fields.ts';
import { makeAlias, sourceOfAlias } from '../common/plugin-copy.ts';
import { type Layer, readLayer, valueAt } from '../common/switches.ts';
import { type HostProgram, type Installer, isOtherInstall, localMarketplace, localSources } from '../installer.ts';
import { runKeepingKeys } from './model-keys.ts';
import { droidMarketplace } from './plugin.ts';
import { droidProject } from './project.ts';
import { droidFolder, findDroidSwitches } from './switches.ts';

/** Droid names a marketplace after its folder, which is `droid` for every plugin. So each is added through a link here. */
function linksFolder(droid: HostProgram): string {
  return join(droidFolder(droid), 'local-marketplaces');
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** Droid keeps a file for each install and each marketplace, and its commands print neither's folder. */
function records(droid: HostProgram, kind: 'installed_plugins' | 'known_marketplaces'): Layer[] {
  const folder = join(droidFolder(droid), 'plugins', kind);
  return namesIn(folder).map((name) => readLayer(join(folder, name)));
}

function installedFolder(droid: HostProgram, plugin: string): string | undefined {
  const record = records(droid, 'installed_plugins').find(
    ({ settings }) => settings.pluginId === localMarketplace(plugin).id,
  );
  return record && textOf(valueAt(record, 'entry', 'installPath'));
}

function isListed(droid: HostProgram, plugin: string): boolean {
  return records(droid, 'known_marketplaces').some(({ settings }) => settings.name === localMarketplace(plugin).name);
}

/** The ids under which a session in `cwd` runs the plugin. */
async function activeIds(droid: HostProgram, plugin: string, cwd?: string): Promise<string[]> {
  const [active = ''] = (await droid.run(['plugin', 'list'], { cwd })).split(/^Inactive:/m);
  return active.split(/\s+/).filter((word) => word.startsWith(`${plugin}@`));
}

export const droidInstaller: Installer = {
  program: 'droid',
  testedVersion: '0.225.2',
  upgrade: 'npm install --global @factory/cli',
  reload: 'Start a new session.',
  project: droidProject,
  marketplace: droidMarketplace,

  async find(droid, plugin, cwd) {
    const folder = installedFolder(droid, plugin);
    if (!folder) return undefined;
    return { folder, enabled: (await activeIds(droid, plugin, cwd)).includes(localMarketplace(plugin).id) };
  },

  async findOthers(droid, plugin, cwd) {
    const isOther = (id: string): boolean => isOtherInstall(id, plugin);
    const hasOther = records(droid, 'installed_plugins').some(({ settings }) => isOther(textOf(settings.pluginId)));
    return hasOther ? (await activeIds(droid, plugin, cwd)).filter(isOther) : [];
  },

  findSwitches: findDroidSwitches,

  async sources(droid) {
    const links = linksFolder(droid);
    return localSources(namesIn(links).map((name) => [name, sourceOfAlias(join(links, name)) ?? '']));
  },

  async install(droid, plugin, folder) {
    const { name, id } = localMarketplace(plugin);
    const link = join(linksFolder(droid), name);
    mkdirSync(linksFolder(droid), { recursive: true });
    makeAlias(link, folder);
    if (!isListed(droid, plugin)) await runKeepingKeys(droid, ['plugin', 'marketplace', 'add', link]);
    await runKeepingKeys(droid, ['plugin', installedFolder(droid, plugin) ? 'update' : 'install', id, '--scope=user']);
  },

  async uninstall(droid, plugin) {
    const { name, id } = localMarketplace(plugin);
    const isInstalled = installedFolder(droid, plugin) !== undefined;
    if (isInstalled) await runKeepingKeys(droid, ['plugin', 'uninstall', id]);
    if (isListed(droid, plugin)) await runKeepingKeys(droid, ['plugin', 'marketplace', 'remove', name]);
    removePath(join(linksFolder(droid), name));
    // It leaves the empty folders of its copy, each named with a hash.
    const cache = join(droidFolder(droid), 'plugins/cache');
    for (const folder of namesIn(cache).filter((each) => each.replace(/-[\da-f]{12}$/, '') === name)) {
      removePath(join(cache, folder));
    }
    return isInstalled;
  },
};
