import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { handshakeSeconds } from '@agent-bundle/runtime/host';
import { shakeHands } from '@agent-bundle/runtime/internal/client/handshake';
import { machinePrefix, pluginFolders, workerHomes } from '@agent-bundle/runtime/internal/folders';
import { type Endpoint, readEndpoint } from '@agent-bundle/runtime/internal/wire/endpoint';
import { sessionMark } from '@agent-bundle/runtime/internal/wire/session';

const exitWaitMs = 8000;

/** A worker as its endpoint file records it. It may have exited since. */
export interface RecordedWorker {
  folder: string;
  build: string;
  endpoint: Endpoint;
}

/** A plugin's workers on this machine. A shared home also holds those of other machines. */
export function recordedWorkers(plugin: string, home?: string): RecordedWorker[] {
  const homes = home ? [home] : workerHomes().map(({ path }) => path);
  return homes.flatMap((path) => workersIn(pluginFolders(plugin, path).run));
}

/** The log of the home that a worker used last. */
export function logFile(plugin: string): string {
  const files = workerHomes().map(({ path }) => pluginFolders(plugin, path).log);
  const writtenAt = (file: string): number => (existsSync(file) ? statSync(file).mtimeMs : 0);
  return files.reduce((latest, file) => (writtenAt(file) > writtenAt(latest) ? file : latest));
}

function workersIn(run: string): RecordedWorker[] {
  const machine = machinePrefix();
  return (existsSync(run) ? readdirSync(run) : []).flatMap((name) => {
    const folder = join(run, name);
    const [build] = /^[\da-f]{16}/.exec(name.startsWith(machine) ? name.slice(machine.length) : '') ?? [];
    const endpoint = readEndpoint(folder);
    return build && endpoint ? [{ folder, build, endpoint }] : [];
  });
}

/** The worker finishes what it has in hand, and exits. Its pid may have been reused, so nothing is signalled. */
export function dismiss({ folder }: RecordedWorker): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

export type WorkerHealth = 'running' | 'deaf' | 'gone';

export async function probe({ folder, endpoint }: RecordedWorker): Promise<WorkerHealth> {
  const started = Date.now();
  const connection = await shakeHands(folder, endpoint, sessionMark);
  connection?.socket.destroy();
  if (connection) return 'running';
  return Date.now() - started < handshakeSeconds * 900 ? 'gone' : 'deaf';
}

/** Dismisses a plugin's workers, and waits a little for them to exit. `busy` ones exit when their work is done. */
export async function stopWorkers(plugin: string): Promise<{ stopped: number; busy: number }> {
  const endings = await Promise.all(
    recordedWorkers(plugin).map(async (worker) => {
      // Only its exit closes this connection.
      const { socket } = (await shakeHands(worker.folder, worker.endpoint, sessionMark)) ?? {};
      dismiss(worker);
      if (!socket) return 'gone';
      const exit = new Promise((resolve) => socket.once('close', () => resolve('stopped')));
      return Promise.race([exit, sleep(exitWaitMs, 'busy', { ref: false })]).finally(() => socket.destroy());
    }),
  );
  const count = (ending: string): number => endings.filter((each) => each === ending).length;
  return { stopped: count('stopped'), busy: count('busy') };
}
