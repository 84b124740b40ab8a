import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pluginFolders } from '../platform/folders.ts';
import { workerStartSeconds } from '../manifest/limits.ts';
import { mayBeHeldOpen } from '../platform/open-files.ts';
import { type Manifest, runtimeFiles } from '../manifest/manifest.ts';
import { problem } from '../platform/problems.ts';
import type { RouteEnvironment } from '../wire/environment.ts';
import { secretVariables } from '../manifest/settings.ts';
import { findNodeForDatabase, findNodeWithSqlite } from '../platform/node.ts';
import { type Endpoint, readEndpoint } from '../wire/endpoint.ts';
import { type Connection, shakeHands } from './handshake.ts';
import { type NewWorker, startWorker } from './start.ts';
import { findWorkerPlace, usualWorkerPlace, workerFolder } from '../platform/worker-place.ts';
import { removePath } from '../platform/trees.ts';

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
  const tried = new Set(dead);
  const plugin = manifest.plugin.name;
  const usualPlace = isWorkerOff() ? undefined : usualWorkerPlace();
  const usualFolder = usualPlace && workerFolder(plugin, manifest.build, usualPlace);
  const running = usualFolder && (await tryFolder(usualFolder, mark, tried));
  if (running) return running;

  const node = findWorkerNode(manifest, environment.pluginRoot);
  // A worker that cannot open the store must not stay, or a change of Node would mend nothing.
  const once = isWorkerOff() || !node;
  const place = findWorkerPlace(plugin);
  const variant = once ? `.${process.pid}.${Date.now()}.${privateWorkers++}` : '';
  const folder = workerFolder(plugin, manifest.build + variant, place);
  const start = (): NewWorker => startWorker({ ...place, manifest, folder, once }, environment, node);
  const connection = await findOrStart({ folder, mark, tried, start });
  if (connection) return connection;
  throw problem('worker-not-started', 'Its worker did not start.', `See ${pluginFolders(plugin, place.home).log}.`);
}

interface Search {
  folder: string;
  mark: string;
  /** The secrets of the endpoints that have had their turn. */
  tried?: Set<string>;
  start(): NewWorker;
}

/** Connects to the process that a folder names. Of all who find none, one starts it. Undefined if that fails. */
export async function findOrStart({ folder, mark, tried = new Set(), start }: Search): Promise<Connection | undefined> {
  const lock = join(folder, 'starting');
  const deadline = Date.now() + workerStartSeconds * 1000;
  let started: NewWorker | undefined;
  try {
    while (Date.now() < deadline && !started?.hasExited()) {
      // Each time, because a worker is stopped by removing its folder.
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      if (untriedEndpoint(folder, tried)) {
        const connection = await tryFolder(folder, mark, tried);
        if (connection) return connection;
      } else if (!started && takeLock(lock)) {
        // Whoever held the lock may have started one since we looked.
        if (!untriedEndpoint(folder, tried)) {
          started = start();
          await started.ready;
        } else removePath(lock);
      } else await sleep(10);
    }
  } finally {
    if (started) removePath(lock);
  }
  return undefined;
}

function untriedEndpoint(folder: string, tried: Set<string>): Endpoint | undefined {
  const endpoint = readEndpoint(folder);
  return endpoint && !tried.has(endpoint.hello) ? endpoint : undefined;
}

async function tryFolder(folder: string, mark: string, tried: Set<string>): Promise<Connection | undefined> {
  const endpoint = untriedEndpoint(folder, tried);
  if (!endpoint) return undefined;
  tried.add(endpoint.hello);
  return shakeHands(folder, endpoint, mark);
}

export function findWorkerNode(
  { state, notices, database, settings }: Manifest,
  pluginRoot: string,
): string | undefined {
  const binaries = join(pluginRoot, runtimeFiles.betterSqlite);
  if (database) return findNodeForDatabase(binaries);
  const urls = secretVariables(settings.filter(({ key }) => key === 'postgresUrl'));
  const needsSqlite = (state || notices) && !urls.some((name) => process.env[name]);
  return needsSqlite ? findNodeWithSqlite(binaries) : process.execPath;
}

function takeLock(lock: string): boolean {
  const stats = statSync(lock, { throwIfNoEntry: false });
  if (stats && Math.abs(Date.now() - stats.mtimeMs) < staleLockMs) return false;
  if (stats) removePath(lock);
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST' || mayBeHeldOpen(error)) return false;
    throw error;
  }
}
