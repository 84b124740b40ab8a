import { delimiter, isAbsolute } from 'node:path';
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

const fileVariable = /(.PATH|FILE|DIR|CERTS|CONF|DATA|MODULES|PRELOAD|LIBRARIES|ALIASES)$/;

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

/** Which environments one process can serve in turn. */
export interface Kinship {
  /** Equal for those that it can serve without leaving its directory. */
  family: string;
  /** Equal for those of any directory. */
  clan: string;
}

export function kinshipOf(key: string): Kinship {
  const [directory, pluginRoot, variables] = key.split('\0') as [string, string, string];
  const { fixed } = splitVariables(variables);
  const clan = `${pluginRoot}\0${JSON.stringify(fixed)}`;
  const family = `${directory}\0${clan}`;
  return { family, clan: Object.entries(fixed).some(mayNameLocalFile) ? family : clan };
}

/** Whether the same value may stand for another file in another directory. */
function mayNameLocalFile([name, value = '']: [string, string | undefined]): boolean {
  if (name === 'NODE_OPTIONS') return preloadFlag.test(value) || /[./\\]|-(conf|dir|file)/.test(value);
  return fileVariable.test(name) && value !== '' && !value.split(delimiter).every(isAbsolute);
}
