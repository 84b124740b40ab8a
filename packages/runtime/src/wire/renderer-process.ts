import { join } from 'node:path';
import { runtimeFiles } from '../manifest/manifest.ts';
import { type Peer, startPeer } from '../platform/peer.ts';
import { problem } from '../platform/problems.ts';
import { type RouteEnvironment, splitVariables } from './environment.ts';

/** These versions have `node:sqlite` only behind a flag. */
export const sqliteFlags: string[] = /^(22\.12|23\.[0-3])\./.test(process.versions.node)
  ? ['--experimental-sqlite']
  : [];

/**
 * Starts a renderer whose every write, and its children's, goes to the open file `log` and not into a protocol.
 * `omit` names variables to leave out.
 */
export function spawnRenderer(environment: RouteEnvironment, log: number, omit: string[] = []): Peer {
  const { fixed } = splitVariables(environment.variables);
  for (const name of omit) delete fixed[name];
  return spawnBundle(environment, fixed, log);
}

/** Starts the project's bundle, as a renderer or as a service. */
export function spawnBundle(
  { cwd, pluginRoot }: Omit<RouteEnvironment, 'variables'>,
  variables: NodeJS.ProcessEnv,
  log: number,
  args: string[] = [],
): Peer {
  // No hook may wait for a debugger.
  const NODE_OPTIONS = variables.NODE_OPTIONS?.replace(/"?--inspect(-brk|-wait)?(=\S+|"|(?!\S))/g, '');
  const env = { ...variables, NODE_OPTIONS };
  const peer = startPeer([...sqliteFlags, join(pluginRoot, runtimeFiles.renderer), ...args], { cwd, env, log });
  if (!peer) throw problem('worker-not-started', `${process.execPath} could not be started in ${cwd}.`);
  return peer;
}

/** A stale value in one of these stops Node from starting. */
const startVariables = [
  'NODE_OPTIONS',
  'NODE_ICU_DATA',
  'OPENSSL_CONF',
  'OPENSSL_MODULES',
  'LD_PRELOAD',
  'DYLD_INSERT_LIBRARIES',
];

/** The variables of a environment that may be why its renderer did not start. */
export function suspectVariables(environment: RouteEnvironment): string[] {
  const { fixed } = splitVariables(environment.variables);
  return startVariables.filter((name) => fixed[name]);
}
