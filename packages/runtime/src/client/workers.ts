import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { handshakeSeconds } from '../manifest/limits.ts';
import { machinePrefix, pluginFolders, workerHomes } from '../platform/folders.ts';
import { removePath } from '../platform/trees.ts';
import { type Endpoint, readEndpoint } from '../wire/endpoint.ts';
import { joinSession } from './session.ts';

const exitWaitMs = 8000;

/** A worker as its endpoint file records it. It may have exited since. */
export interface RecordedWorker {
  folder: string;
  build: string;
  endpoint: Endpoint;
}

/** A plugin's workers on this machine. A shared home also holds those of other machines. */
export function recordedWorkers(plugin: string, home?: string): RecordedWorker[] {
  return recorded(plugin, machinePrefix(), home);
}

/** The folders of services' keepers have this where a worker's has its build. */
export const servicePrefix = 'service-';

function recorded(plugin: string, prefix: string, home?: string): RecordedWorker[] {
  const homes = home ? [home] : workerHomes().map(({ path }) => path);
  return homes.flatMap((path) => workersIn(pluginFolders(plugin, path).run, prefix));
}

/** The log of the home that a worker used last. */
export function logFile(plugin: string): string {
  const files = workerHomes().map(({ path }) => pluginFolders(plugin, path).log);
  const writtenAt = (file: string): number => (existsSync(file) ? statSync(file).mtimeMs : 0);
  return files.reduce((latest, file) => (writtenAt(file) > writtenAt(latest) ? file : latest));
}

function workersIn(run: string, prefix: string): RecordedWorker[] {
  return (existsSync(run) ? readdirSync(run) : []).flatMap((name) => {
    const folder = join(run, name);
    const [build] = /^[\da-f]{16}/.exec(name.startsWith(prefix) ? name.slice(prefix.length) : '') ?? [];
    const endpoint = readEndpoint(folder);
    return build && endpoint ? [{ folder, build, endpoint }] : [];
  });
}

/** The worker finishes what it has in hand, and exits. Its pid may have been reused, so nothing is signalled. */
export function dismiss({ folder }: RecordedWorker): void {
  removePath(folder);
}

export type WorkerHealth = 'running' | 'deaf' | 'gone';

export async function probe(worker: RecordedWorker): Promise<WorkerHealth> {
  const started = Date.now();
  const session = await joinSession(worker);
  session?.close();
  if (session) return 'running';
  return Date.now() - started < handshakeSeconds * 900 ? 'gone' : 'deaf';
}

/** Resolves when a worker has finished its requests and deferred work, or is gone. */
export async function settle(worker: RecordedWorker): Promise<void> {
  const session = await joinSession(worker);
  session?.send({ type: 'settle' });
  await session?.closed;
}

/** Dismisses a plugin's workers and services, and waits a little for them to exit. `busy` ones exit when their work is done. */
export async function stopWorkers(plugin: string): Promise<{ stopped: number; busy: number }> {
  const services = recorded(plugin, machinePrefix() + servicePrefix).map(stop);
  const endings = await Promise.all(recordedWorkers(plugin).map(stop));
  await Promise.all(services);
  const count = (ending: string): number => endings.filter((each) => each === ending).length;
  return { stopped: count('stopped'), busy: count('busy') };
}

async function stop(worker: RecordedWorker): Promise<string> {
  // Only its exit closes this connection.
  const session = await joinSession(worker);
  dismiss(worker);
  if (!session) return 'gone';
  const exit = session.closed.then(() => 'stopped');
  return Promise.race([exit, sleep(exitWaitMs, 'busy', { ref: false })]).finally(session.close);
}
