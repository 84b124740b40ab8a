import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { runtimeFiles } from '../manifest.ts';
import { environmentOf, type Site } from '../site.ts';

export interface RendererProcess {
  /** Also the id of its process group. */
  pid: number;
  socket: Socket;
}

/** Starts a renderer whose every write, and its children's, goes to the open file `log` and not into a protocol. */
export function spawnRenderer(site: Site, log: number): RendererProcess {
  const child = spawn(process.execPath, [join(site.pluginRoot, runtimeFiles.renderer)], {
    cwd: site.cwd,
    env: environmentOf(site),
    detached: true,
    stdio: ['ignore', log, log, 'pipe'],
  });
  child.on('error', () => {}).unref(); // A failed start leaves no pid.
  if (child.pid === undefined) throw new Error(`${process.execPath} could not be started in ${site.cwd}.`);
  return { pid: child.pid, socket: child.stdio[3] as Socket };
}
