import { spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { closeSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { findOrStart, isWorkerOff } from '../client/connect.ts';
import type { Connection } from '../client/handshake.ts';
import { type NewWorker, unattached, whenListening } from '../client/start.ts';
import { servicePrefix } from '../client/workers.ts';
import { readManifest, runtimeFiles } from '../manifest/manifest.ts';
import { accessOf } from '../platform/conditions.ts';
import { pluginFolders } from '../platform/folders.ts';
import { openLog } from '../platform/log.ts';
import { problem } from '../platform/problems.ts';
import { findWorkerPlace, workerFolder } from '../platform/worker-place.ts';
import type { Place } from '../request/app.ts';
import { scratchStoresVariable } from '../store/location/list.ts';
import { sessionMark } from '../wire/session.ts';
import type { KeeperStart } from './messages.ts';

/** Connects to the keeper of a worktree's service, and starts it if none answers. */
export async function connectToKeeper(service: string, root: string, place: Place): Promise<Connection> {
  const { plugin, pluginRoot } = place;
  const { build } = readManifest(pluginRoot);
  const { home, conditions } = findWorkerPlace(plugin);
  const once = isWorkerOff();
  // An older V8 cannot read a newer one's frames. Each starts with the version of its format.
  const format = serialize(0).toString('hex');
  const key = JSON.stringify([build, service, root, format, process.env[scratchStoresVariable], once && process.pid]);
  // Workers that differ only in their umask or limits share a service. One in a sandbox gets its own.
  const shared = { home, conditions: accessOf(conditions) };
  const folder = workerFolder(plugin, servicePrefix + hash('sha256', key).slice(0, 16), shared);
  const start = (): NewWorker => startKeeper({ ...shared, plugin, pluginRoot, build, service, root, folder, once });
  const connection = await findOrStart({ folder, mark: sessionMark, start });
  if (connection) return connection;
  throw problem('service-lost', `The service "${service}" did not start.`, `See ${pluginFolders(plugin, home).log}.`);
}

function startKeeper(start: KeeperStart): NewWorker {
  const log = openLog(pluginFolders(start.plugin, start.home).log);
  const program = join(start.pluginRoot, runtimeFiles.serviceKeeper);
  const starter = spawn(process.execPath, [program], { ...unattached(), stdio: ['pipe', 'pipe', log] });
  closeSync(log);
  starter
    .on('error', () => {})
    .stdin!.on('error', () => {})
    .end(JSON.stringify(start));
  let hasExited = false;
  const ready = whenListening(starter.stdout!).then((listens) => void (hasExited = !listens));
  return { ready, hasExited: () => hasExited };
}
