import { spawn } from 'node:child_process';
import { closeSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Manifest } from '@agent-bundle/runtime/host';
import type { WorkerStart } from '@agent-bundle/runtime/internal/dispatcher/serve';
import { pluginFolders, workerFolder } from '@agent-bundle/runtime/internal/folders';
import { openLog } from '@agent-bundle/runtime/internal/log';
import { prebuiltFolder } from '../programs/prebuilt.ts';
import { dismiss, recordedWorkers } from '../workers.ts';

/** Takes the manifest of the build that has replaced the previous one, if any has. */
export type FinishHandover = (next: Manifest | undefined) => void;

/**
 * If a host has been using the previous build, starts the next worker while the compiler is still at work.
 * A dispatcher is the same program in every build, and waits on its input to learn which one it serves.
 */
export function startHandover(previous: Manifest | undefined): FinishHandover {
  if (!previous) return () => {};
  const plugin = previous.plugin.name;
  const predecessors = (): ReturnType<typeof recordedWorkers> =>
    recordedWorkers(plugin).filter(({ build }) => build === previous.build);
  const successor = predecessors().length > 0 ? spawnDispatcher(plugin) : undefined;

  return (next) => {
    const isReplaced = next !== undefined && next.build !== previous.build;
    if (isReplaced) predecessors().forEach(dismiss);
    if (!successor || !isReplaced || next.plugin.name !== plugin) return void successor?.kill('SIGKILL');
    const start: WorkerStart = { manifest: next, folder: workerFolder(plugin, next.build), once: false };
    mkdirSync(start.folder, { recursive: true, mode: 0o700 });
    successor.stdin!.end(JSON.stringify(start));
  };
}

function spawnDispatcher(plugin: string): ReturnType<typeof spawn> {
  const log = openLog(pluginFolders(plugin).log);
  const child = spawn(process.execPath, [join(prebuiltFolder, 'dispatcher.cjs')], {
    cwd: '/',
    env: { HOME: homedir() },
    detached: true,
    stdio: ['pipe', 'ignore', log],
  });
  closeSync(log);
  // Without it, the next hook starts a worker as usual.
  for (const emitter of [child, child.stdin!]) emitter.on('error', () => {});
  child.unref();
  return child;
}
