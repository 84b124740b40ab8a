import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { runtimeFiles } from '../manifest/manifest.ts';
import { problem } from '../platform/problems.ts';
import { type RouteEnvironment, splitVariables } from './environment.ts';

export interface RendererProcess {
  /** Also the id of its process group. */
  pid: number;
  socket: Socket;
}

/** These versions have `node:sqlite` only behind a flag. */
const sqliteFlags = /^(22\.12|23\.[0-3])\./.test(process.versions.node) ? ['--experimental-sqlite'] : [];

/**
 * Starts a renderer whose every write, and its children's, goes to the open file `log` and not into a protocol.
 * `omit` names variables to leave out.
 */
export function spawnRenderer(environment: RouteEnvironment, log: number, omit: string[] = []): RendererProcess {
  const { fixed } = splitVariables(environment.variables);
  for (const name of omit) delete fixed[name];
  const child = spawn(process.execPath, [...sqliteFlags, join(environment.pluginRoot, runtimeFiles.renderer)], {
    cwd: environment.cwd,
    // No hook may wait for a debugger.
    env: { ...fixed, NODE_OPTIONS: fixed.NODE_OPTIONS?.replace(/"?--inspect(-brk|-wait)?(=\S+|"|(?!\S))/g, '') },
    detached: true,
    stdio: ['ignore', log, log, 'pipe'],
  });
  child.on('error', () => {}).unref(); // A failed start leaves no pid.
  if (child.pid === undefined)
    throw problem('worker-not-started', `${process.execPath} could not be started in ${environment.cwd}.`);
  return { pid: child.pid, socket: child.stdio[3] as Socket };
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
