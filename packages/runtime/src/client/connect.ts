import { mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pluginFolders } from '../folders.ts';
import { workerStartSeconds } from '../limits.ts';
import { type Manifest, runtimeFiles } from '../manifest.ts';
import type { Site } from '../site.ts';
import { readEndpoint } from '../wire/endpoint.ts';
import { type Connection, shakeHands } from './handshake.ts';
import { type NewWorker, spawnWorker } from './start.ts';
import { findWorkerNode } from './worker-node.ts';
import { findWorkerPlace, workerFolder } from './worker-place.ts';

export interface ConnectOptions {
  manifest: Manifest;
  site: Site;
  /** `sessionMark`, for a lasting channel. */
  mark?: string;
  /** The secrets of endpoints that have just failed to answer, and need not be tried again. */
  dead?: string[];
}

/** Half of the wait for a worker, so that whoever waits on a crashed starter can still start one. */
const staleLockMs = (workerStartSeconds * 1000) / 2;
let privateWorkers = 0;

/** With the worker off, each request gets a worker of its own, which exits when it is done. */
export function isWorkerOff(): boolean {
  return process.env.AGENT_BUNDLE_WORKER === 'off';
}

/** Connects to this build's worker, and starts it if none answers. */
export async function connectToWorker({ manifest, site, mark = '', dead = [] }: ConnectOptions): Promise<Connection> {
  const node = findWorkerNode(manifest);
  // A worker that cannot open the store must not stay, or a change of Node would mend nothing.
  const once = isWorkerOff() || !node;
  const plugin = manifest.plugin.name;
  const place = findWorkerPlace(plugin);
  const variant = once ? `.${process.pid}.${Date.now()}.${privateWorkers++}` : '';
  const folder = workerFolder(plugin, manifest.build + variant, place);
  const { log } = pluginFolders(plugin, place.home);

  const lock = join(folder, 'starting');
  const deadline = Date.now() + workerStartSeconds * 1000;
  let started: NewWorker | undefined;
  try {
    while (Date.now() < deadline && !started?.hasExited()) {
      // Each time, because a worker is stopped by removing its folder.
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const endpoint = readEndpoint(folder);
      if (endpoint && !dead.includes(endpoint.hello)) {
        const connection = await shakeHands(folder, endpoint, mark);
        if (connection) return connection;
        dead = [...dead, endpoint.hello];
      } else if (!started && takeLock(lock)) {
        // Whoever held the lock may have started one since we looked.
        if (readEndpoint(folder)?.hello === endpoint?.hello) {
          started = spawnWorker(log, { node, dispatcher: join(site.pluginRoot, runtimeFiles.dispatcher) }, site);
          await started.serve({ ...place, manifest, folder, once });
        } else rmSync(lock, { recursive: true, force: true });
      } else await sleep(10);
    }
  } finally {
    if (started) rmSync(lock, { recursive: true, force: true });
  }
  throw new Error(`Its worker did not start. See ${log}.`);
}

function takeLock(lock: string): boolean {
  const stats = statSync(lock, { throwIfNoEntry: false });
  if (stats && Math.abs(Date.now() - stats.mtimeMs) < staleLockMs) return false;
  if (stats) rmSync(lock, { recursive: true, force: true });
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}
