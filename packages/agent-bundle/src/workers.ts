import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pluginFolders, workerFolder } from '@agent-bundle/runtime/internal/folders';
import { type Endpoint, readEndpoint } from '@agent-bundle/runtime/internal/wire/endpoint';

/** A worker as its endpoint file records it. It may have exited since. */
export interface RecordedWorker {
  folder: string;
  build: string;
  endpoint: Endpoint;
}

/** A plugin's workers on this machine. A shared home also holds those of other machines. */
export function recordedWorkers(plugin: string, home?: string): RecordedWorker[] {
  const { run } = pluginFolders(plugin, home);
  const machine = basename(workerFolder(plugin, ''));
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
