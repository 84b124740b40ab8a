import { existsSync, mkdirSync } from 'node:fs';
import { devNull } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import {
  type CommandCall,
  type CommandHook,
  type CommandPlace,
  readProjectFile,
  settingsReader,
  settingText,
} from '@agent-bundle/runtime/host';
import { withSlashes } from '@agent-bundle/runtime/paths';
import {
  copyVariables,
  findProgram,
  homeOf,
  inHookShell,
  pluginFolders,
  programPath,
  scratchHomeVariable,
} from '@agent-bundle/runtime/platform';

export interface Launch {
  argv: string[];
  env: NodeJS.ProcessEnv;
}

/** Scripts take these for a sign that they are not in Claude Code, and then answer in another host's format. */
const otherHostsVariables = /^((?!CLAUDE_)\w+_)?PLUGIN_(ROOT|DATA)$|^COPILOT_CLI$/;
const folderVariables = ['CLAUDE_PLUGIN_ROOT', 'CLAUDE_PLUGIN_DATA', 'CLAUDE_PROJECT_DIR'];
const folderPlaceholder = new RegExp(`\\$\\{(${folderVariables.join('|')})\\}`, 'g');
/** A line that only runs a script. Debian's shell would fork for it and wait, unless told to `exec`. */
const oneProgram = /^((bash|sh|python3?|node) |"?\$\{?CLAUDE_PLUGIN_ROOT\b)[^;&|(\n]*$/;

export const optionVariable = (key: string): string => `CLAUDE_PLUGIN_OPTION_${key.replace(/\W/g, '_').toUpperCase()}`;

/** The host's variables, with those that Claude Code gives a plugin's hooks. */
export function hookVariables(call: CommandCall, { env: own, pluginRoot }: CommandPlace): NodeJS.ProcessEnv {
  const { manifest, host, session, event, cwd } = call;
  const { data } = pluginFolders(manifest.plugin.name, own[scratchHomeVariable] || homeOf(own));
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
  } catch {
    // Most hooks never use it, and must still run where the home is read-only.
  }
  const env = copyVariables(
    Object.fromEntries(Object.entries(own).filter(([name]) => !otherHostsVariables.test(name))),
  );
  for (const [key, usual] of Object.entries(manifest.optionDefaults ?? {})) env[optionVariable(key)] ??= usual;
  const project = (): Record<string, unknown> => readProjectFile(manifest.plugin.name, manifest.settings, cwd).values;
  for (const [key, value] of Object.entries(settingsReader(manifest.settings, own)(host, project))) {
    env[optionVariable(key)] = value === undefined ? undefined : settingText(value);
  }
  return Object.assign(env, {
    CLAUDE_PLUGIN_ROOT: pluginRoot,
    CLAUDE_PLUGIN_DATA: data,
    CLAUDE_PROJECT_DIR: cwd,
    CLAUDE_CODE_SESSION_ID: session.available ? session.value.id : undefined,
    // Without it, a `bash -c` takes its input for a remote login's and runs ~/.bashrc, whose output would void a deny.
    SHLVL: '1',
    // No other host reads what a hook writes there.
    CLAUDE_ENV_FILE: event.name === 'session/start' ? devNull : undefined,
  });
}

/** How Claude Code would start a hook. It throws if that cannot be done here. */
export function launchOf({ command, args, shell }: CommandHook, env: NodeJS.ProcessEnv): Launch {
  if (args) {
    const [program, ...rest] = [command, ...args].map((word) => filledIn(word, env));
    return { argv: [programPath(program!, env), ...rest], env };
  }
  if (command.includes('${user_config.')) throw new Error('Only a hook with "args" may hold ${user_config.…}.');
  const isWindows = process.platform === 'win32';
  if (!isWindows && shell !== 'powershell')
    return { argv: ['/bin/sh', '-c', oneProgram.test(command) ? `exec ${command}` : command], env };
  const bash = shell === 'powershell' ? undefined : findGitBash(env);
  if (bash) return { argv: [bash, '-c', command], env: forGitBash(bash, env) };
  if (shell === 'bash') throw new Error('It needs Git Bash, which was not found.');
  // Left to itself, PowerShell makes a 1 of every exit code but 0.
  const script = `${command.replace(folderPlaceholder, '$${env:$1}')}\nif (-not $?) { exit [Math]::Max(1, $LASTEXITCODE) }`;
  return { argv: inHookShell(script, { posix: ['pwsh', '-NoProfile', '-NonInteractive', '-Command'] }), env };
}

function filledIn(word: string, env: NodeJS.ProcessEnv): string {
  return word.replace(/\$\{(?:user_config\.([^}]+)|(\w+))\}/g, (whole, option?: string, name?: string) => {
    if (!option) return folderVariables.includes(name!) ? env[name!]! : whole;
    const value = env[optionVariable(option)];
    if (value === undefined) throw new Error(`The setting "${option}" has no value.`);
    return value;
  });
}

/** A `bash.exe` on `PATH` may be WSL's, so it is looked for beside git. */
function findGitBash(env: NodeJS.ProcessEnv): string | undefined {
  const git = findProgram('git', env);
  const folders = [
    env.ProgramFiles && join(env.ProgramFiles, 'Git'),
    git && join(git, '../..'),
    git && join(git, '../../..'),
  ];
  const candidates = [
    env.CLAUDE_CODE_GIT_BASH_PATH,
    ...folders.map((folder) => folder && join(folder, 'bin/bash.exe')),
  ];
  return candidates.find((file) => file && existsSync(file));
}

function forGitBash(bash: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const folders = Object.fromEntries(folderVariables.map((name) => [name, withSlashes(env[name]!)]));
  return Object.assign(copyVariables(env), folders, { PATH: [dirname(bash), env.PATH].join(delimiter) });
}
