import { directoryIdentity } from '../platform/file-version.ts';
import { problem } from '../platform/problems.ts';
import { isSystemVariable } from '../platform/variables.ts';

/** Where route code runs. A renderer serves one environment at a time. */
export interface RouteEnvironment {
  pluginRoot: string;
  cwd: string;
  /** Sorted JSON, so that equal variables are equal strings. */
  variables: string;
}

/** A shell changes these on its way to our client, so they differ between two hooks of one session. */
const shellVariables = new Set(['_', 'SHLVL', 'OLDPWD', 'PWD']);

export function packVariables(variables: NodeJS.ProcessEnv): string {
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

export interface SplitVariables {
  /** What a renderer is started with, and keeps. */
  fixed: NodeJS.ProcessEnv;
  /** What it is handed afterwards, and can exchange. */
  loose: NodeJS.ProcessEnv;
}

export function splitVariables(packed: string): SplitVariables {
  const variables = JSON.parse(packed) as NodeJS.ProcessEnv;
  // A module that Node loads ahead of the bundle may keep any variable.
  if (preloadFlag.test(variables.NODE_OPTIONS ?? '')) return { fixed: variables, loose: {} };
  const parts: SplitVariables = { fixed: {}, loose: {} };
  for (const [name, value] of Object.entries(variables)) {
    const isFixed = isSystemVariable(name) || readAtStart.some((pattern) => pattern.test(name));
    parts[isFixed ? 'fixed' : 'loose'][name] = value;
  }
  return parts;
}

export function ownEnvironment(pluginRoot: string): RouteEnvironment {
  return { pluginRoot, cwd: process.cwd(), variables: packVariables({ ...process.env }) };
}

export function environmentKey({ pluginRoot, cwd, variables }: RouteEnvironment): string {
  const directory = directoryIdentity(cwd);
  if (!directory) throw problem('directory-gone', `The directory ${cwd || 'of the hook'} no longer exists.`);
  return `${directory}\0${pluginRoot}\0${variables}`;
}

/** Equal for the keys of all environments that one process can serve in turn. */
export function familyOf(key: string): string {
  const start = key.lastIndexOf('\0') + 1;
  return key.slice(0, start) + JSON.stringify(splitVariables(key.slice(start)).fixed);
}
