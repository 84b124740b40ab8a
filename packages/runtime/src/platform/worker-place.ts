import { hash } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { problem } from './problems.ts';
import { machinePrefix, pluginFolders, type WorkerHome, workerHomes } from './folders.ts';
import { messageOf, openLog } from './log.ts';
import { nearestExisting } from './nearest-existing.ts';
import { ownConditions } from './conditions.ts';
import { keepPrivate } from './privacy.ts';
import { removePath } from './trees.ts';

/** Where the worker for this process keeps its files, and which hooks it serves. */
export interface WorkerPlace {
  home: string;
  /** What `conditionsScript` prints. */
  conditions: string;
}

const networkLink = '/proc/self/ns/net';

/** Takes the first home that can hold a worker, and prepares it. */
export function findWorkerPlace(plugin: string): WorkerPlace {
  const causes: string[] = [];
  for (const home of workerHomes()) {
    try {
      prepare(home, plugin);
      return { home: home.path, conditions: ownConditions() };
    } catch (error) {
      causes.push(messageOf(error));
    }
  }
  throw problem('worker-not-started', `No folder can hold its worker: ${causes.join('; ')}.`);
}

/**
 * Where the usual worker is, without a folder being prepared. That is for Windows, where the Node client serves every
 * hook, a virus scanner reads each new file, and no folder's owner could be checked anyway.
 */
export function usualWorkerPlace(): WorkerPlace | undefined {
  const [home] = process.platform === 'win32' ? workerHomes() : [];
  return home && !home.ownFolder ? { home: home.path, conditions: ownConditions() } : undefined;
}

/** A worker admits only those who can write in its folder, which a host's sandbox does not allow. */
export function canReachWorker(plugin: string): boolean {
  try {
    accessSync(nearestExisting(pluginFolders(plugin).run), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The launcher tries each folder whose name starts with the machine and the build. */
export function workerFolder(plugin: string, build: string, { home, conditions }: WorkerPlace): string {
  // A worker in another network cannot be reached, and must not be taken for dead.
  const network = process.platform === 'linux' && existsSync(networkLink) ? readlinkSync(networkLink) : '';
  const variant = hash('sha256', conditions + network).slice(0, 8);
  return join(pluginFolders(plugin, home).run, `${machinePrefix()}${build}-${variant}`);
}

/** Throws unless the folders are this user's alone and take a write, which a full disk refuses. */
function prepare({ path, ownFolder }: WorkerHome, plugin: string): void {
  if (ownFolder) {
    makeFolder(ownFolder);
    if (lstatSync(ownFolder).isSymbolicLink()) throw new Error(`${ownFolder} is a link`);
    keepPrivate(ownFolder, true);
    mkdirSync(path, { recursive: true });
  }
  const { root, run, log } = pluginFolders(plugin, path);
  makeFolder(dirname(root));
  makeFolder(root);
  keepPrivate(root);
  makeFolder(run);
  closeSync(openLog(log));
  const trial = join(run, `.${process.pid}`);
  try {
    writeFileSync(trial, '\n');
  } finally {
    removePath(trial);
  }
}

/** One level only: a home that is missing is not ours to make, and under `/proc` Node would try for ever. */
function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, 0o700);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  }
}
