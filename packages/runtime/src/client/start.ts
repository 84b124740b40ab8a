import { spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { WorkerStart } from '../dispatcher/serve.ts';
import { pluginFolders } from '../folders.ts';
import { openLog } from '../log.ts';
import { runtimeFiles } from '../manifest.ts';
import { spawnRenderer } from '../renderer/spawn.ts';
import { type Site, siteKey } from '../site.ts';

/**
 * Starts a worker that inherits nothing from this process: no directory, no variable and no pipe of the host's.
 * The site's first renderer starts at the same time, instead of after it. Returns whether the worker has exited.
 */
export function startWorker(start: Omit<WorkerStart, 'renderer'>, site: Site): () => boolean {
  const log = openLog(pluginFolders(start.manifest.plugin.name).log);
  const key = siteKey(site);
  const renderer = spawnRenderer(site, log);
  const worker = spawn(process.execPath, [join(site.pluginRoot, runtimeFiles.dispatcher)], {
    cwd: '/',
    env: { HOME: homedir() },
    detached: true,
    stdio: ['pipe', 'ignore', log, renderer.socket],
  });
  renderer.socket.destroy();
  closeSync(log);

  let exited = false;
  const onExit = (): void => void (exited = true);
  worker.on('error', onExit).on('exit', onExit).unref();
  worker.stdin!.on('error', onExit).end(JSON.stringify({ ...start, renderer: { key, pid: renderer.pid } }));
  return () => exited;
}
