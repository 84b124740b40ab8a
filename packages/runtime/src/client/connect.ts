import { mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pluginFolders } from '../platform/folders.ts';
import { workerStartSeconds } from '../manifest/limits.ts';
import type { Manifest } from '../manifest/manifest.ts';
import { problem } from '../platform/problems.ts';
import type { RouteEnvironment } from '../wire/environment.ts';
import { secretVariables } from '../manifest/settings.ts';
import { findNodeWithSqlite } from '../platform/node.ts';
import { readEndpoint } from '../wire/endpoint.ts';
import { type Connection, shakeHands } from './handshake.ts';
import { type NewWorker, startWorker } from './start.ts';
import { findWorkerPlace, workerFolder } from '../platform/worker-place.ts';

export interface ConnectOptions {
  manifest: Manifest;
  environment: RouteEnvironment;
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
export async function connectToWorker({
  manifest,
  environment,
  mark = '',
  dead = [],
}: ConnectOptions): Promise<Connection> {
  const node = findWorkerNode(manifest);
  // A worker that cannot open the store must not stay, or a change of Node would mend nothing.
  const once = isWorkerOff() || !node;
  const plugin = manifest.plugin.name;
  const place = findWorkerPlace(plugin);
  const variant = once ? `.${process.pid}.${Date.now()}.${privateWorkers++}` : '';
  const folder = workerFolder(plugin, manifest.build + variant, place);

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
          started = startWorker({ ...place, manifest, folder, once }, environment, node);
          await started.ready;
        } else rmSync(lock, { recursive: true, force: true });
      } else await sleep(10);
    }
  } finally {
    if (started) rmSync(lock, { recursive: true, force: true });
  }
  throw problem('worker-not-started', 'Its worker did not start.', `See ${pluginFolders(plugin, place.home).log}.`);
}

function findWorkerNode({ sqlite, settings }: Manifest): string | undefined {
  const urls = secretVariables(settings.filter(({ key }) => key === 'postgresUrl'));
  return !sqlite || urls.some((name) => process.env[name]) ? process.execPath : findNodeWithSqlite(sqlite);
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
