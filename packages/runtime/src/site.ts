import { statSync } from 'node:fs';

/** Where route code runs. A renderer serves one site only. */
export interface Site {
  pluginRoot: string;
  cwd: string;
  /** The variables as sorted JSON, so that equal environments are equal strings. */
  env: string;
}

/** A shell changes these on its way to our client, so they differ between two hooks of one session. */
const shellVariables = new Set(['_', 'SHLVL', 'OLDPWD', 'PWD']);

export function packEnvironment(variables: NodeJS.ProcessEnv): string {
  const names = Object.keys(variables).filter((name) => !shellVariables.has(name));
  return JSON.stringify(variables, names.sort());
}

export function environmentOf({ env, cwd }: Site): NodeJS.ProcessEnv {
  return { ...(JSON.parse(env) as NodeJS.ProcessEnv), PWD: cwd };
}

export function ownSite(pluginRoot: string): Site {
  return { pluginRoot, cwd: process.cwd(), env: packEnvironment({ ...process.env }) };
}

/** The directory counts by its inode: one that was deleted and made again is another directory. */
export function siteKey({ pluginRoot, cwd, env }: Site): string {
  const stats = statSync(cwd, { throwIfNoEntry: false });
  if (!stats) throw new Error(`The directory ${cwd} no longer exists.`);
  return `${stats.dev}:${stats.ino}\0${pluginRoot}\0${env}`;
}
