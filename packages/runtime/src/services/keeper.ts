import type { Socket } from 'node:net';
import { recordedWorkers } from '../client/workers.ts';
import { workerStartSeconds } from '../manifest/limits.ts';
import { followManifest } from '../manifest/manifest.ts';
import { directoryIdentity } from '../platform/file-version.ts';
import { groupsEnded } from '../platform/groups.ts';
import { keepHeapSmall } from '../platform/heap.ts';
import { log, messageOf } from '../platform/log.ts';
import { identifyProcess } from '../platform/processes.ts';
import { startReaper } from '../platform/reaper.ts';
import { removePath } from '../platform/trees.ts';
import { openChannel } from '../wire/channel.ts';
import type { RouteEnvironment } from '../wire/environment.ts';
import { structuredFrames } from '../wire/structured.ts';
import { listen } from '../worker/dispatcher/listen.ts';
import type { Call, KeeperStart, Reply, ToKeeper } from './messages.ts';
import { type ServiceProcess, startProcess } from './process.ts';

const tickMs = 250;

/**
 * The process that callers of one service connect to. It runs no author code, so it answers while the service is
 * busy, and can end one that spins. It starts the next only once the last has ended.
 */
export function keepService(start: KeeperStart): void {
  const { plugin, pluginRoot, build, root, folder, home, conditions, once } = start;
  const [guard, manifest, rootIdentity] = [startReaper(), followManifest(pluginRoot), directoryIdentity(root)];
  const door = listen({ folder, conditions, onHook: (socket) => socket.destroy(), onSession: serveCaller }, () => {
    process.on('uncaughtException', (error) => log(`error in a service's keeper: ${error.stack}`));
    keepHeapSmall();
    setInterval(tick, tickMs);
  });
  const firstCallBy = performance.now() + workerStartSeconds * 1000;
  let service: ServiceProcess | undefined;
  let [callers, queued, isLeaving] = [0, 0, false];

  function serveCaller(socket: Socket): void {
    /** For each call that it is waiting for, what to do if it stops. */
    const open = new Map<number, (isReplaced: boolean) => void>();
    let environment: RouteEnvironment;
    const send = openChannel<ToKeeper, Reply>(socket, structuredFrames, (message) => {
      if (message.type === 'hello') environment = message.environment;
      else if (message.type === 'cancel') giveUp(message.id, message.isReplaced);
      else
        pass(message).catch((error) =>
          reply({ type: 'failure', id: message.id, failure: { message: messageOf(error) } }),
        );
    });

    function reply(message: Reply): void {
      if (open.delete(message.id)) send(message);
    }

    function giveUp(id: number, isReplaced: boolean): void {
      open.get(id)?.(isReplaced);
      open.delete(id);
    }

    async function pass(call: Call): Promise<void> {
      open.set(call.id, () => {});
      const last = service;
      if (last && !last.isServing()) {
        queued++;
        await last.ended;
        queued--;
        if (service === last) service = undefined;
      }
      if (!open.has(call.id)) return;
      service ??= startProcess(start, environment, guard);
      open.set(call.id, service.call(call, reply));
    }

    callers++;
    socket.once('close', () => {
      callers--;
      for (const id of open.keys()) giveUp(id, false);
    });
  }

  function hasWorker(): boolean {
    return recordedWorkers(plugin, home).some(
      (worker) => worker.build === build && identifyProcess(worker.endpoint.pid),
    );
  }

  function isWanted(): boolean {
    if (!door.isNamed() || directoryIdentity(root) !== rootIdentity || manifest().build !== build) return false;
    if (!service) return performance.now() < firstCallBy;
    return callers > 0 || (!once && hasWorker());
  }

  function tick(): void {
    if (queued > 0) return;
    // A tick after it stopped listening, so that a call that was on its way is still served.
    if (isLeaving) return service?.isBusy() ? undefined : void leave();
    if (service?.isIdle()) service.stop();
    if (isWanted() && !service?.hasEnded()) return;
    isLeaving = true;
    door.close();
  }

  async function leave(): Promise<void> {
    service?.stop();
    await service?.ended;
    await groupsEnded();
    try {
      if (once) removePath(folder);
    } finally {
      process.exit();
    }
  }
}
