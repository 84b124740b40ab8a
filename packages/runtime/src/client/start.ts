import { spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import type { WorkerStart } from '../dispatcher/serve.ts';
import { scratchHomeVariable, userHome } from '../folders.ts';
import { workerStartSeconds } from '../limits.ts';
import { openLog } from '../log.ts';
import { spawnRenderer } from '../renderer/spawn.ts';
import { type Site, siteKey } from '../site.ts';

/** A worker that is starting. Its dispatcher is the same program in every build, and waits to learn which it serves. */
export interface NewWorker {
  /** Resolves when it listens, has exited, or has had its time. */
  serve(start: Omit<WorkerStart, 'renderer'>): Promise<void>;
  /** Lets a renderer on standby load its bundle. */
  releaseRenderer(): void;
  hasExited(): boolean;
  /** Ends it, before it has served anyone. */
  abandon(): undefined;
}

/**
 * Starts a worker that inherits nothing from this process: no directory, no variable and no pipe of the host's.
 * The first renderer of `site` starts at the same time, instead of after it.
 */
export function spawnWorker(
  logFile: string,
  { node = process.execPath, dispatcher, standby }: { node?: string; dispatcher: string; standby?: string },
  site?: Site,
): NewWorker {
  const key = site && siteKey(site);
  const log = openLog(logFile);
  const renderer = site && node === process.execPath ? spawnRenderer(site, log, standby) : undefined;
  const worker = spawn(node, [dispatcher], {
    cwd: '/',
    env: { HOME: userHome(), [scratchHomeVariable]: process.env[scratchHomeVariable] },
    detached: true,
    stdio: ['pipe', 'pipe', log, renderer?.socket],
  });
  renderer?.socket.destroy();
  closeSync(log);

  let exited = false;
  const onExit = (): void => void (exited = true);
  worker.on('error', onExit).on('exit', onExit).unref();
  const input = worker.stdin!.on('error', onExit);
  const output = worker.stdout!;
  const releaseRenderer = (): void => void renderer?.standby?.destroy();
  return {
    serve(start) {
      const json = JSON.stringify({ ...start, renderer: renderer && { key, pid: renderer.pid } });
      input.end(json);
      return new Promise<void>((resolve) => {
        if (output.destroyed) resolve();
        output.once('data', () => output.destroy()).once('close', resolve);
        setTimeout(() => output.destroy(), workerStartSeconds * 1000).unref();
      });
    },
    releaseRenderer,
    hasExited: () => exited,
    abandon() {
      worker.kill('SIGKILL');
      // It leaves as soon as it finds its dispatcher gone.
      releaseRenderer();
    },
  };
}
