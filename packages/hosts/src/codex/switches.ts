import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'smol-toml';
import { fieldsOf } from '../common/fields.ts';
import { type Layer, offInFile, readLayer, valueAt } from '../common/switches.ts';
import { type HostProgram, localMarketplace, type SwitchedOff } from '../installer.ts';
import { askAppServer } from './app-server.ts';

interface ListedHook {
  key: string;
  pluginId: string | null;
  enabled: boolean;
  trustStatus: string;
}

interface EffectiveConfig {
  config: Layer['settings'];
  /** By a key's dotted path. */
  origins: Record<string, { name: { type: string; file?: string; dotCodexFolder?: string } } | undefined>;
}

const profileSuffix = '.config.toml';

export function codexFolder({ env }: HostProgram): string {
  return env.CODEX_HOME || join(env.HOME, '.codex');
}

/** The plugin's hooks that Codex loads in a folder, after all of its layers and requirements. */
export async function listHooks(codex: HostProgram, plugin: string, cwd: string): Promise<ListedHook[]> {
  const { data } = await askAppServer<{ data: { hooks: ListedHook[] }[] }>(codex, 'hooks/list', { cwds: [cwd] });
  return data.flatMap(({ hooks }) => hooks).filter(({ pluginId }) => pluginId === localMarketplace(plugin).id);
}

export async function findCodexSwitches(codex: HostProgram, plugin: string, cwd: string): Promise<SwitchedOff[]> {
  const hooks = await listHooks(codex, plugin, cwd);
  if (hooks.length === 0) return [await explainAbsence(codex, plugin, cwd)];
  const disabled = hooks
    .filter(({ enabled }) => !enabled)
    .map(({ key }) => ({ cause: `The hook ${key} is disabled.`, fix: 'Start codex, run /hooks, and enable it.' }));
  return [...disabled, ...findInProfiles(codex, plugin)];
}

async function explainAbsence(codex: HostProgram, plugin: string, cwd: string): Promise<SwitchedOff> {
  const { config, origins } = await askAppServer<EffectiveConfig>(codex, 'config/read', { cwd });
  const [key] = keysSwitchedOff({ file: '', settings: config }, plugin);
  const origin = key && origins[key]?.name;
  if (!origin) {
    const cause = 'It loads none of them, as happens under allow_managed_hooks_only or a pinned feature.';
    return { cause, fix: "Ask whoever keeps Codex's requirements.toml." };
  }
  const file = origin.dotCodexFolder ? join(origin.dotCodexFolder, 'config.toml') : origin.file;
  return offInFile(`${key} = false`, file ?? `its ${origin.type} settings`);
}

/** A profile is chosen on the command line, so Codex cannot be asked about it. */
function findInProfiles(codex: HostProgram, plugin: string): SwitchedOff[] {
  const folder = codexFolder(codex);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(profileSuffix)) : [];
  return names.flatMap((name) => {
    const layer = readLayer(join(folder, name), parse);
    const when = `under --profile ${basename(name, profileSuffix)}`;
    return keysSwitchedOff(layer, plugin).map((key) => ({ ...offInFile(`${key} = false`, layer.file), when }));
  });
}

function keysSwitchedOff(layer: Layer, plugin: string): string[] {
  const { id } = localMarketplace(plugin);
  const hooks = Object.keys(fieldsOf(valueAt(layer, 'hooks', 'state'))).filter((key) => key.startsWith(`${id}:`));
  const paths = [
    ...['hooks', 'codex_hooks', 'plugins'].map((feature) => ['features', feature]),
    ['plugins', id, 'enabled'],
    ...hooks.map((key) => ['hooks', 'state', key, 'enabled']),
  ];
  return paths.filter((path) => valueAt(layer, ...path) === false).map((path) => path.join('.'));
}
