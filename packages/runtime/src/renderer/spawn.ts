import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { runtimeFiles } from '../manifest.ts';
import { type Site, splitEnvironment } from '../site.ts';

export interface RendererProcess {
  /** Also the id of its process group. */
  pid: number;
  socket: Socket;
  /** Holds the renderer back for as long as it is open. */
  standby?: Socket;
}

export const standbyDescriptor = 4;

/** These versions have `node:sqlite` only behind a flag. */
const sqliteFlags = /^(22\.12|23\.[0-3])\./.test(process.versions.node) ? ['--experimental-sqlite'] : [];

/**
 * Starts a renderer whose every write, and its children's, goes to the open file `log` and not into a protocol.
 * `standby` is a program to run ahead of the bundle, and `omit` names variables to leave out.
 */
export function spawnRenderer(site: Site, log: number, standby?: string, omit: string[] = []): RendererProcess {
  const flags = [...sqliteFlags, ...(standby ? ['--require', standby] : [])];
  const { fixed } = splitEnvironment(site.env);
  for (const name of omit) delete fixed[name];
  const child = spawn(process.execPath, [...flags, join(site.pluginRoot, runtimeFiles.renderer)], {
    cwd: site.cwd,
    // No hook may wait for a debugger.
    env: { ...fixed, NODE_OPTIONS: fixed.NODE_OPTIONS?.replace(/"?--inspect(-brk|-wait)?(=\S+|"|(?!\S))/g, '') },
    detached: true,
    stdio: ['ignore', log, log, 'pipe', standby ? 'pipe' : 'ignore'],
  });
  child.on('error', () => {}).unref(); // A failed start leaves no pid.
  if (child.pid === undefined) throw new Error(`${process.execPath} could not be started in ${site.cwd}.`);
  return { pid: child.pid, socket: child.stdio[3] as Socket, standby: child.stdio[standbyDescriptor] as Socket };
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

/** The variables of a site that may be why its renderer did not start. */
export function suspectVariables(site: Site): string[] {
  const { fixed } = splitEnvironment(site.env);
  return startVariables.filter((name) => fixed[name]);
}
