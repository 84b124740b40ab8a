import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { runtimeFiles } from '../manifest.ts';
import { environmentOf, type Site } from '../site.ts';

export interface RendererProcess {
  /** Also the id of its process group. */
  pid: number;
  socket: Socket;
  /** Holds the renderer back for as long as it is open. */
  standby?: Socket;
}

export const standbyDescriptor = 4;

/**
 * Starts a renderer whose every write, and its children's, goes to the open file `log` and not into a protocol.
 * `standby` is a program to run ahead of the bundle.
 */
export function spawnRenderer(site: Site, log: number, standby?: string): RendererProcess {
  const flags = standby ? ['--require', standby] : [];
  const child = spawn(process.execPath, [...flags, join(site.pluginRoot, runtimeFiles.renderer)], {
    cwd: site.cwd,
    env: environmentOf(site),
    detached: true,
    stdio: ['ignore', log, log, 'pipe', standby ? 'pipe' : 'ignore'],
  });
  child.on('error', () => {}).unref(); // A failed start leaves no pid.
  if (child.pid === undefined) throw new Error(`${process.execPath} could not be started in ${site.cwd}.`);
  return { pid: child.pid, socket: child.stdio[3] as Socket, standby: child.stdio[standbyDescriptor] as Socket };
}
