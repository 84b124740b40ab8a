import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { fileVersion } from '@agent-bundle/runtime/host';

/*
 * Codex starts a hook in the user's login shell. Whatever a start-up file prints there comes before the answer,
 * and Codex then takes the whole for plain text.
 */

/** Holds the shell that Codex started. */
export const shellVariable = 'AGENT_BUNDLE_SHELL';

const trialMs = 2000;
const trials = new WeakMap<object, { version: string; prints: boolean }>();

/** The start-up file that a shell reads even for one command, if there is one. */
function startUpFile(shell: string, env: NodeJS.ProcessEnv): string | undefined {
  if (basename(shell).includes('zsh')) return join(env.ZDOTDIR || env.HOME || '/', '.zshenv');
  const isRemote = env.SSH_CLIENT ?? env.SSH2_CLIENT;
  return env.BASH_ENV || (isRemote && join(env.HOME || '/', '.bashrc'));
}

/** Nothing can be ruled out without an environment, or in PowerShell, whose profile may print too. */
export function mayPrint(env: NodeJS.ProcessEnv | undefined): boolean {
  return !env?.[shellVariable] || Boolean(startUpFile(env[shellVariable], env));
}

/** Starts the shell to see, once for each environment and version of the file. */
export function shellPrints(env: NodeJS.ProcessEnv, shell: string | undefined = env[shellVariable]): boolean {
  if (!shell || !startUpFile(shell, env)) return false;
  // The file has already changed the hook's variables, perhaps so that it stays silent a second time.
  const { HOME, PATH, USER, BASH_ENV, SSH_CLIENT, SSH2_CLIENT } = env;
  const environments = [env, { HOME, PATH, USER, BASH_ENV, SSH_CLIENT, SSH2_CLIENT }];
  const version = environments.map((each) => fileVersion(startUpFile(shell, each)!)).join();
  const last = trials.get(env);
  if (last?.version === version) return last.prints;
  const prints = environments.some((each) => {
    const { stdout } = spawnSync(shell, ['-c', ':'], {
      env: each,
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: trialMs,
    });
    return /\S/.test(String(stdout ?? ''));
  });
  trials.set(env, { version, prints });
  return prints;
}
