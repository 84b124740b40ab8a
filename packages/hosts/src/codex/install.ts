import { realpathSync } from 'node:fs';
import { userInfo } from 'node:os';
import { basename, join } from 'node:path';
import { removePath } from '@agent-bundle/runtime/platform';
import { type HostProgram, type Installer, isOtherInstall, localMarketplace, localSources } from '../installer.ts';
import { askAppServer } from './app-server.ts';
import { codexMarketplace } from './plugin.ts';
import { codexProject } from './project.ts';
import { shellPrints } from './shell.ts';
import { codexFolder, findCodexSwitches, listHooks } from './switches.ts';

interface ListedPlugin {
  pluginId: string;
  version: string;
  enabled: boolean;
}

interface Config {
  features?: { plugins?: boolean };
  marketplaces?: Record<string, { source: string }>;
  plugins?: Record<string, { enabled?: boolean }>;
  hooks?: { state?: Record<string, unknown> };
}

function cacheOf(codex: HostProgram, plugin: string): string {
  return join(codexFolder(codex), 'plugins/cache', localMarketplace(plugin).name);
}

/** A container's user may have no entry in /etc/passwd. */
function loginShell(): string {
  try {
    return userInfo().shell ?? 'sh';
  } catch {
    return 'sh';
  }
}

/** From the config, because the `list` commands fail while the folder of any marketplace is missing. */
async function readConfig(codex: HostProgram): Promise<Config> {
  return (await askAppServer<{ config: Config }>(codex, 'config/read', {})).config;
}

export const codexInstaller: Installer = {
  program: 'codex',
  testedVersion: '0.177.4',
  upgrade: 'npm install --global @openai/codex',
  reload: 'Start a new session.',
  project: codexProject,
  takesNpm: true,
  marketplace: codexMarketplace,

  async find(codex, plugin) {
    const { name, id } = localMarketplace(plugin);
    const list = await codex.run(['plugin', 'list', '--json', `--marketplace=${name}`]);
    const entry = (JSON.parse(list) as { installed: ListedPlugin[] }).installed.find(({ pluginId }) => pluginId === id);
    const folder = join(cacheOf(codex, plugin), plugin);
    if (entry) return { folder: join(folder, entry.version), enabled: entry.enabled };
    // With the feature off, the list is empty.
    const { features, plugins = {} } = await readConfig(codex);
    const isHidden = features?.plugins === false && id in plugins;
    return isHidden ? { folder, enabled: false, error: 'features.plugins is false in its config.toml.' } : undefined;
  },

  async findOthers(codex, plugin) {
    const { plugins = {} } = await readConfig(codex);
    return Object.keys(plugins).filter((id) => isOtherInstall(id, plugin) && plugins[id]?.enabled !== false);
  },

  findSwitches: findCodexSwitches,

  async sources(codex) {
    const { marketplaces = {} } = await readConfig(codex);
    return localSources(Object.entries(marketplaces).map(([name, { source }]) => [name, source]));
  },

  async install(codex, plugin, folder) {
    const { name, id } = localMarketplace(plugin);
    const source = (await readConfig(codex)).marketplaces?.[name]?.source;
    if (source && source !== realpathSync(folder)) await codex.run(['plugin', 'marketplace', 'remove', name]);
    await codex.run(['plugin', 'marketplace', 'add', folder]);
    await codex.run(['plugin', 'add', id]);
  },

  async uninstall(codex, plugin) {
    const { name, id } = localMarketplace(plugin);
    const { marketplaces = {}, plugins = {}, hooks } = await readConfig(codex);
    await codex.run(['plugin', 'remove', id]);
    if (name in marketplaces) await codex.run(['plugin', 'marketplace', 'remove', name]);
    removePath(cacheOf(codex, plugin));
    // Codex keeps its record of the review, which a later plugin of this name should not inherit.
    const edits = Object.keys(hooks?.state ?? {})
      .filter((key) => key.startsWith(`${id}:`))
      .map((key) => ({ keyPath: `hooks.state.${JSON.stringify(key)}`, value: null, mergeStrategy: 'replace' }));
    if (edits.length > 0) await askAppServer(codex, 'config/batchWrite', { edits });
    return id in plugins;
  },

  shell: {
    adopt(launch) {
      const shell = loginShell();
      return basename(shell) === 'zsh' ? { ...launch, argv: [shell, '-c', launch.argv.at(-1)!] } : launch;
    },
    findNoise({ env }) {
      const shell = loginShell();
      if (!shellPrints(env, shell)) return undefined;
      return `${shell} prints as it starts. A deny holds, but context before a call comes late, and a rewrite becomes a deny.`;
    },
  },

  trust: {
    async countUntrusted(codex, plugin, cwd) {
      return (await listHooks(codex, plugin, cwd)).filter(({ trustStatus }) => trustStatus !== 'trusted').length;
    },
    review: 'Start codex, run /hooks, and review and trust them.',
  },
};
