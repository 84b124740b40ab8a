import { spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import { join } from 'node:path';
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
  ready: Promise<void>;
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
    cwd: neutralFolder(),
    env: { [homeVariable()]: userHome(), [scratchHomeVariable]: process.env[scratchHomeVariable] },
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'pipe', log, renderer?.socket],
  });
  renderer?.socket.destroy();
  closeSync(log);

  let exited = false;
  const onExit = (): void => void (exited = true);
  worker.on('error', onExit).on('exit', onExit).unref();
  worker.stdin!.on('error', onExit).end(JSON.stringify({ ...start, renderer: renderer && { key, pid: renderer.pid } }));
  const output = worker.stdout!;
  const ready = new Promise<void>((resolve) => {
    output.once('data', () => output.destroy()).once('close', resolve);
    setTimeout(() => output.destroy(), workerStartSeconds * 1000).unref();
  });
  return { ready, hasExited: () => exited };
}
