import { existsSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { lastNodeFile, pluginFolders } from '../../platform/folders.ts';
import { groupsEnded } from '../../platform/groups.ts';
import { keepHeapSmall } from '../../platform/heap.ts';
import type { HostCodecs } from '../../pipeline/codec.ts';
import { workerStartSeconds } from '../../manifest/limits.ts';
import { log, messageOf, trimLog } from '../../platform/log.ts';
import { takeOverPeer } from '../../platform/peer.ts';
import { removePath } from '../../platform/trees.ts';
import type { WorkerStart } from '../../wire/worker-start.ts';
import { openMemos } from './memos.ts';
import { createTracer } from '../trace/tracer.ts';
import { createHookServer } from './hooks.ts';
import { sweep } from './housekeeping.ts';
import { type Admission, listen } from './listen.ts';
import { createPool } from './pool.ts';
import { serveSession } from './sessions.ts';
import type { Worker } from './worker.ts';

const logDescriptor = 2;
const idleMs = 30 * 60_000;
const sweepMs = 60 * 60_000;

/** The dispatcher process. It holds no truth, so it may exit whenever it has nothing in hand. */
export function serveWorker(
  start: WorkerStart,
  codecs: HostCodecs,
  parts: Pick<Worker, 'runCommands' | 'wakes' | 'findShellFiles'> = {},
): void {
  const { manifest, home, conditions, folder, once, renderer } = start;
  const folders = pluginFolders(manifest.plugin.name, home);
  const pool = createPool(logDescriptor, !manifest.state && !manifest.notices && !manifest.database);
  if (renderer) pool.adopt(renderer.key, takeOverPeer(renderer.pid, new Socket({ fd: 3 })));

  let holds = 0;
  let leaveAt = Date.now() + (once ? workerStartSeconds * 1000 : idleMs);
  let sweepAt = 0;
  const hold = (): (() => void) => {
    holds++;
    return () => {
      holds--;
      leaveAt = Date.now() + (once ? 0 : idleMs);
    };
  };

  const worker: Worker = {
    manifest,
    codecs,
    ...parts,
    memos: openMemos(folders.memos),
    sharedMemos: openMemos(folders.sharedMemos),
    pool,
    tracer: createTracer(manifest),
    hold,
  };
  const serveHook = createHookServer(worker);
  const gate: Admission = {
    folder,
    conditions,
    onSession: (socket) => serveSession(worker, socket),
    onHook(socket, nonce) {
      const release = hold();
      serveHook(socket, nonce)
        .catch((error: unknown) => {
          log(messageOf(error));
          socket.destroy();
        })
        .finally(release);
    },
  };
  let leaving = false;

  function exit(): never {
    try {
      if (once) removePath(folder);
    } finally {
      process.exit(); // The reaper ends the renderers.
    }
  }

  function tick(): void {
    const isIdle = holds === 0 && !pool.isBusy();
    // A tick after it stopped listening, so that a client in the middle of its handshake is still served.
    if (leaving && isIdle) {
      if (!once) worker.tracer.drain();
      void pool.stop().then(groupsEnded).then(exit);
    }
    // An upgrade may remove this Node, which then can start no more renderers.
    if (!leaving && (!door.isNamed() || !existsSync(process.execPath) || (isIdle && Date.now() > leaveAt))) {
      leaving = true;
      door.close();
    }
    pool.evictIdle();
    trimLog(folders.log, logDescriptor);
    if (once || leaving || Date.now() < sweepAt) return;
    sweepAt = Date.now() + sweepMs;
    writeFileSync(lastNodeFile(home), `${process.execPath}\n`);
    void sweep(folders, folder);
  }

  const door = listen(gate, () => {
    if (!once) log(`worker ${process.pid} started for build ${manifest.build}`);
    process.on('uncaughtException', (error) => log(`error in the worker: ${error.stack}`));
    keepHeapSmall();
    setInterval(tick, once ? 20 : 500);
  });
}
