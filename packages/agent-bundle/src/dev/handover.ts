import { mkdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Manifest } from '@agent-bundle/runtime/host';
import { shakeHands } from '@agent-bundle/runtime/internal/client/handshake';
import { type NewWorker, spawnWorker } from '@agent-bundle/runtime/internal/client/start';
import { findWorkerPlace, type WorkerPlace, workerFolder } from '@agent-bundle/runtime/internal/client/worker-place';
import { pluginFolders } from '@agent-bundle/runtime/internal/folders';
import type { Site } from '@agent-bundle/runtime/internal/site';
import { jsonFrames, openChannel } from '@agent-bundle/runtime/internal/wire/channel';
import { type LatestSite, sessionMark, type ToWorker } from '@agent-bundle/runtime/internal/wire/session';
import { findBuilt } from '../built.ts';
import { artifactFolder } from '../compiler/emit/write.ts';
import { programFile } from '../programs/prebuilt.ts';
import { dismiss, type RecordedWorker, recordedWorkers } from '../workers.ts';

/** Passes a host from each build's worker to the next one's, so that the hook after a save finds it warm. */
export interface Handover {
  /** If a host has been using the plugin, starts the next worker, with a renderer for the site that was served last. */
  prepare(): void;
  /** Gives the next worker its build, writes that build, and dismisses the worker of the one that it replaced. */
  replace(next: Manifest, write: () => boolean): Promise<void>;
  close(): void;
}

export function openHandover(root: string): Handover {
  let successor: { plugin: string; worker?: NewWorker } | undefined;
  let site: Site | undefined;
  let place: WorkerPlace | undefined;

  async function startSuccessor(plugin: string, predecessor: RecordedWorker): Promise<void> {
    const starting: typeof successor = (successor = { plugin });
    const latest = await askForLatestSite(predecessor);
    // A copy of the artifact will not get the new code.
    if (latest?.pluginRoot.startsWith(join(root, artifactFolder) + sep)) site = latest;
    const programs = { dispatcher: programFile('dispatcher'), standby: programFile('standby') };
    if (successor !== starting) return;
    place = findWorkerPlace(plugin);
    starting.worker = spawnWorker(pluginFolders(plugin, place.home).log, programs, site);
  }

  /** The successor, if it can serve this plugin. */
  function takeSuccessor(plugin?: string): NewWorker | undefined {
    const { worker, plugin: meantFor } = successor ?? {};
    successor = undefined;
    return meantFor === plugin ? worker : worker?.abandon();
  }

  return {
    prepare() {
      const built = findBuilt(root)?.manifest;
      const [predecessor] = built && !successor ? workersOf(built) : [];
      // The site's directory may be gone. Without a successor, the next hook starts a worker as usual.
      if (predecessor) startSuccessor(built!.plugin.name, predecessor).catch(() => (site = undefined));
    },
    async replace(next, write) {
      const previous = findBuilt(root)?.manifest;
      if (!previous || previous.build === next.build) return void write();
      // Once the person has stopped or purged the plugin, a save must not start it again.
      const worker = takeSuccessor(workersOf(previous).length > 0 ? next.plugin.name : undefined);
      if (worker && place) {
        const folder = workerFolder(next.plugin.name, next.build, place);
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        void worker.serve({ ...place, manifest: next, folder, once: false });
      }
      // That goes out in the next turn, and the worker gets ready while the files are written.
      await setImmediate();
      if (!write()) return worker?.abandon();
      worker?.releaseRenderer();
      workersOf(previous).forEach(dismiss);
    },
    close: () => void takeSuccessor(),
  };
}

function workersOf({ plugin, build }: Manifest): RecordedWorker[] {
  return recordedWorkers(plugin.name).filter((worker) => worker.build === build);
}

async function askForLatestSite({ folder, endpoint }: RecordedWorker): Promise<Site | undefined> {
  const socket = (await shakeHands(folder, endpoint, sessionMark))?.socket;
  if (!socket) return undefined;
  return new Promise<Site | undefined>((resolve) => {
    socket.unref().once('close', () => resolve(undefined));
    openChannel<LatestSite, ToWorker>(socket, jsonFrames, ({ site }) => resolve(site))({ type: 'latest-site' });
  }).finally(() => socket.destroy());
}
