import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { fileVersion } from '@agent-bundle/runtime/host';

/*
 * Codex starts a hook in the account's own shell. Whatever a start-up file prints there comes before the answer,
 * and Codex then takes the whole for plain text.
 */

/** Holds the shell that Codex started. */
export const shellVariable = 'AGENT_BUNDLE_SHELL';

const trialMs = 2000;
const trials = new WeakMap<object, { version: string | undefined; prints: boolean }>();

/** The start-up file that a shell reads even for one command, if there is one. */
function startUpFile(shell: string, env: NodeJS.ProcessEnv): string | undefined {
  if (basename(shell).includes('zsh')) return join(env.ZDOTDIR || env.HOME || '/', '.zshenv');
  const isRemote = env.SSH_CLIENT ?? env.SSH2_CLIENT;
  return env.BASH_ENV || (isRemote && join(env.HOME || '/', '.bashrc'));
}

/** Without an environment, nothing can be ruled out. */
export function mayPrint(env: NodeJS.ProcessEnv | undefined): boolean {
  return !env || Boolean(startUpFile(env[shellVariable] ?? '', env));
}

/** Starts the shell to see, once for each environment and version of the file. */
export function shellPrints(shell: string | undefined, env: NodeJS.ProcessEnv): boolean {
  const file = shell && startUpFile(shell, env);
  if (!file) return false;
  const version = fileVersion(file);
  const last = trials.get(env);
  if (last && last.version === version) return last.prints;
  const { stdout } = spawnSync(shell, ['-c', ':'], { env, stdio: ['ignore', 'pipe', 'ignore'], timeout: trialMs });
  const prints = /\S/.test(String(stdout ?? ''));
  trials.set(env, { version, prints });
  return prints;
}
