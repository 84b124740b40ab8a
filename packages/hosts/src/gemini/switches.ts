import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { managedFolder, system } from '@agent-bundle/runtime/platform';
import { listOf, textOf } from '../common/fields.ts';
import { deciding, type Layer, offInFile, readCommentedLayer, valueAt } from '../common/switches.ts';
import { ancestorsOf } from '../common/walk.ts';
import type { HostProgram, SwitchedOff } from '../installer.ts';

const systemFolder = managedFolder({ linux: 'gemini-cli', mac: 'GeminiCli', windows: 'ProgramData/gemini-cli' });

export function geminiFolder({ env }: HostProgram): string {
  return join(env.GEMINI_CLI_HOME || env.HOME, '.gemini');
}

/** The last rule that covers the folder counts. One that starts with "!" disables, and "*" takes in what lies below. */
export function isEnabledIn(gemini: HostProgram, plugin: string, cwd: string): boolean {
  const enablement = readCommentedLayer(join(geminiFolder(gemini), 'extensions/extension-enablement.json'));
  const rules = listOf(valueAt(enablement, plugin, 'overrides')).map(textOf);
  const folder = join(cwd, '/');
  const covers = (path: string): boolean =>
    path.endsWith('*') ? folder.startsWith(path.slice(0, -1)) : folder === path;
  return !rules.findLast((rule) => covers(rule.replace(/^!/, '')))?.startsWith('!');
}

export function findGeminiSwitches(gemini: HostProgram, plugin: string, cwd: string): SwitchedOff[] {
  const { env } = gemini;
  const systemFile = env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(systemFolder, 'settings.json');
  const defaultsFile = env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(dirname(systemFile), 'system-defaults.json');
  const [defaults, managed] = [readSystemLayer(defaultsFile), readSystemLayer(systemFile)];
  const user = readCommentedLayer(join(geminiFolder(gemini), 'settings.json'));
  const trusted = [defaults, user, readCommentedLayer(join(cwd, '.gemini/settings.json')), managed];
  const untrusted = [defaults, user, managed];
  if (isTrusted(gemini, untrusted, cwd)) return switchesIn(trusted, plugin);

  const now = switchesIn(untrusted, plugin);
  if (now.length > 0) return now;
  return switchesIn(trusted, plugin).map((off) => ({ ...off, when: 'once you trust this folder' }));
}

function switchesIn(layers: Layer[], plugin: string): SwitchedOff[] {
  const all = deciding(layers, 'hooksConfig', 'enabled');
  if (all && !all.value) return [offInFile('"hooksConfig.enabled": false', all.file)];
  return layers.flatMap((layer) =>
    listOf(valueAt(layer, 'hooksConfig', 'disabled'))
      .filter((name) => textOf(name).startsWith(`${plugin}:`))
      .map((name) => offInFile(`"hooksConfig.disabled": ["${textOf(name)}"]`, layer.file)),
  );
}

/** Gemini CLI skips a system file that anyone but root could have put there. On Windows, it is taken to pass. */
function readSystemLayer(file: string): Layer {
  const stats = existsSync(file) ? ancestorsOf(realpathSync(file)).map((path) => statSync(path)) : [];
  const isRootsAlone = stats.every(({ uid, mode }) => uid === 0 && (mode & 0o022) === 0);
  return isRootsAlone || !system.hasFileModes ? readCommentedLayer(file) : { file, settings: {} };
}

function isTrusted(gemini: HostProgram, layers: Layer[], cwd: string): boolean {
  const { env } = gemini;
  if (env.GEMINI_RESTRICTED_MODE === 'true' || env.GEMINI_CLI_TRUST_WORKSPACE === 'false') return false;
  const asks = deciding(layers, 'security', 'folderTrust', 'enabled');
  if (env.GEMINI_CLI_TRUST_WORKSPACE === 'true' || (asks && !asks.value)) return true;

  const file = env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(geminiFolder(gemini), 'trustedFolders.json');
  const above = ancestorsOf(cwd);
  const [longest] = Object.entries(readCommentedLayer(file).settings)
    .filter(([path, level]) => {
      const folder = level === 'TRUST_PARENT' ? dirname(path) : path;
      return existsSync(folder) && above.includes(realpathSync(folder));
    })
    .sort(([a], [b]) => b.length - a.length);
  return longest !== undefined && longest[1] !== 'DO_NOT_TRUST';
}
