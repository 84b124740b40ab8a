import { spawn, type SpawnOptions } from 'node:child_process';
import { closeSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { workerStartSeconds } from '../manifest/limits.ts';
import { runtimeFiles } from '../manifest/manifest.ts';
import { homeVariable, neutralFolder, pluginFolders, scratchHomeVariable, userHome } from '../platform/folders.ts';
import { openLog } from '../platform/log.ts';
import { canHandOverPeer } from '../platform/peer.ts';
import { environmentKey, type RouteEnvironment } from '../wire/environment.ts';
import { spawnRenderer } from '../wire/renderer-process.ts';
import type { WorkerStart } from '../wire/worker-start.ts';

export interface NewWorker {
  /** Resolves when it listens, has exited, or has had its time. */
  ready: Promise<unknown>;
  hasExited(): boolean;
}

/**
 * Starts a worker that inherits nothing from this process: no directory, no variable and no pipe of the host's.
 * Where it can, its first renderer starts at the same time, instead of after it.
 */
export function startWorker(
  start: WorkerStart,
  environment: RouteEnvironment,
  node: string = process.execPath,
): NewWorker {
  const key = environmentKey(environment);
  const log = openLog(pluginFolders(start.manifest.plugin.name, start.home).log);
  const renderer = canHandOverPeer && node === process.execPath ? spawnRenderer(environment, log) : undefined;
  const worker = spawn(node, [join(environment.pluginRoot, runtimeFiles.dispatcher)], {
    ...unattached(),
    stdio: ['pipe', 'pipe', log, renderer?.socket],
  });
  renderer?.socket.destroy();
  closeSync(log);

  let exited = false;
  const onExit = (): void => void (exited = true);
  worker.on('error', onExit).on('exit', onExit).unref();
  worker.stdin!.on('error', onExit).end(JSON.stringify({ ...start, renderer: renderer && { key, pid: renderer.pid } }));
  return { ready: whenListening(worker.stdout!), hasExited: () => exited };
}

/** The options for a process that shares no directory, variable or process group with this one. */
export function unattached(): SpawnOptions {
  const env = { [homeVariable()]: userHome(), [scratchHomeVariable]: process.env[scratchHomeVariable] };
  return { cwd: neutralFolder(), env, detached: true, windowsHide: true };
}

/** Resolves to whether a new process said on its standard output, in time, that it listens. */
export function whenListening(output: Readable): Promise<boolean> {
  const timer = setTimeout(() => output.destroy(), workerStartSeconds * 1000);
  return new Promise<boolean>((resolve) => {
    output.once('data', () => resolve(true)).once('close', () => resolve(false));
  }).finally(() => {
    clearTimeout(timer);
    output.destroy();
  });
}
