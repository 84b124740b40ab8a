import { dirname, join, resolve } from 'node:path';
import { homeOf, managedFolder } from '@agent-bundle/runtime/platform';
import { type Layer, readCommentedLayer } from '../common/switches.ts';

export function qwenFolder(env: NodeJS.ProcessEnv): string {
  const home = homeOf(env);
  return env.QWEN_HOME ? resolve(env.QWEN_HOME.replace(/^~(?=[\\/]|$)/, () => home)) : join(home, '.qwen');
}

/** The place of the project's file among `settingsLayers`. */
export const projectRank = 2;

/** The settings files of a session in `cwd`, in rising rank. */
export function settingsLayers(env: NodeJS.ProcessEnv, cwd: string): Layer[] {
  const systemFolder = managedFolder({ linux: 'qwen-code', mac: 'QwenCode', windows: 'ProgramData/qwen-code' });
  const system = env.QWEN_CODE_SYSTEM_SETTINGS_PATH || join(systemFolder, 'settings.json');
  const defaults = env.QWEN_CODE_SYSTEM_DEFAULTS_PATH || join(dirname(system), 'system-defaults.json');
  const own = [qwenFolder(env), join(cwd, '.qwen')].map((folder) => join(folder, 'settings.json'));
  return [defaults, ...own, system].map(readCommentedLayer);
}
