import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { managedFolder } from '@agent-bundle/runtime/platform';
import { findWorkspace } from '@agent-bundle/runtime/host';
import { deciding, type Layer, offInFile, readLayer, valueAt } from '../common/switches.ts';
import { type HostProgram, localMarketplace, type SwitchedOff } from '../installer.ts';

const systemFolder = managedFolder({ linux: 'claude-code', mac: 'ClaudeCode', windows: 'Program Files/ClaudeCode' });

/** Each starts a session without the hooks of plugins. */
const modeVariables = ['CLAUDE_CODE_SIMPLE', 'CLAUDE_CODE_SAFE_MODE'];

export function claudeFolder({ env }: HostProgram): string {
  return env.CLAUDE_CONFIG_DIR || join(env.HOME, '.claude');
}

export function findClaudeSwitches(claude: HostProgram, plugin: string, cwd: string): SwitchedOff[] {
  const user = readLayer(join(claudeFolder(claude), 'settings.json'));
  const project = readLayer(join(cwd, '.claude/settings.json'));
  const local = localFolders(cwd).map((folder) => readLayer(join(folder, '.claude/settings.local.json')));
  const managed = managedFiles().map((file) => readLayer(file));

  // Only an administrator can switch off the hooks of a plugin that one has enabled.
  const isRequired = managed.some((layer) => valueAt(layer, 'enabledPlugins', localMarketplace(plugin).id) === true);
  // A project's shared file can switch hooks off, but not on again.
  const shared = project.settings.disableAllHooks === true ? [project] : [];
  return [
    ...findFlag('disableAllHooks', isRequired ? managed : [user, ...shared, ...local, ...managed]),
    ...findFlag('allowManagedHooksOnly', isRequired ? [] : managed),
    ...modeVariables.flatMap((name) => findMode(name, claude, [user, ...managed])),
  ];
}

function findFlag(name: string, layers: Layer[]): SwitchedOff[] {
  const set = deciding(layers, name);
  return set?.value === true ? [offInFile(`"${name}": true`, set.file)] : [];
}

function findMode(name: string, { env }: HostProgram, layers: Layer[]): SwitchedOff[] {
  const set = deciding(layers, 'env', name);
  if (!/^(1|true|yes|on)$/i.test(String(set ? set.value : env[name]).trim())) return [];
  return [set ? offInFile(name, set.file) : { cause: `${name} is set in the environment.`, fix: 'Unset it.' }];
}

/** A repository's personal settings hold in all of its folders and worktrees. */
function localFolders(cwd: string): string[] {
  const workspace = findWorkspace(cwd);
  if (!workspace.available) return [cwd];
  const { root, commonDir } = workspace.value;
  return [cwd, basename(commonDir) === '.git' ? dirname(commonDir) : root];
}

function managedFiles(): string[] {
  const dropIns = join(systemFolder, 'managed-settings.d');
  const names = existsSync(dropIns) ? readdirSync(dropIns).filter((name) => /^[^.].*\.json$/.test(name)) : [];
  return [join(systemFolder, 'managed-settings.json'), ...names.sort().map((name) => join(dropIns, name))];
}
