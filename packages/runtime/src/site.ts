import { statSync } from 'node:fs';

/** Where route code runs. A renderer serves one site at a time. */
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

/** Node, the system's libraries and our stores read these once in a process's life. */
const readAtStart = [
  /^(NODE_(?!ENV$)|UV_|V8_|ICU_|OPENSSL_|SSL_)/,
  /^(LD_|DYLD_|MALLOC_|GLIBC_|RES_|LC_)|^(TZ|TZDIR|LANG|LANGUAGE|LOCPATH|LOCALDOMAIN|HOSTALIASES)$/,
  /^(https?|all|no)_proxy$/i,
  /^(AGENT_BUNDLE_|XDG_[A-Z]+_(HOME|DIR)$|PG[A-Z]+$|SQLITE_|HOME$|HOSTNAME$)/,
];

const preloadFlag = /(^|[\s"])(-r|--(require|import|(experimental[-_])?loader))\b/;

export interface Environment {
  /** What a renderer is started with, and keeps. */
  fixed: NodeJS.ProcessEnv;
  /** What it is handed afterwards, and can exchange. */
  loose: NodeJS.ProcessEnv;
}

export function splitEnvironment(env: Site['env']): Environment {
  const variables = JSON.parse(env) as NodeJS.ProcessEnv;
  // A module that Node loads ahead of the bundle may keep any variable.
  if (preloadFlag.test(variables.NODE_OPTIONS ?? '')) return { fixed: variables, loose: {} };
  const parts: Environment = { fixed: {}, loose: {} };
  for (const [name, value] of Object.entries(variables)) {
    parts[readAtStart.some((pattern) => pattern.test(name)) ? 'fixed' : 'loose'][name] = value;
  }
  return parts;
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

/** Equal for the keys of all sites that one process can serve in turn. */
export function familyOf(key: string): string {
  const start = key.lastIndexOf('\0') + 1;
  return key.slice(0, start) + JSON.stringify(splitEnvironment(key.slice(start)).fixed);
}
