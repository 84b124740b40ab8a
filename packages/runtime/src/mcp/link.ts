import { connectToWorker, isWorkerOff } from '../client/connect.ts';
import type { ProgressListener } from '../document/decode.ts';
import type { AgentDocument } from '../document/nodes.ts';
import { cachedByVersion } from '../file-version.ts';
import type { McpRequest } from '../host.ts';
import { keepInstalledFolder } from '../installed-folder.ts';
import { nestedDeadlines } from '../limits.ts';
import { type Manifest, readManifest } from '../manifest.ts';
import type { Site } from '../site.ts';
import { jsonFrames, openChannel } from '../wire/channel.ts';
import { endpointFile, readEndpoint } from '../wire/endpoint.ts';
import { type FromWorker, sessionMark, type ToWorker } from '../wire/session.ts';

export interface CallOptions {
  manifest: Manifest;
  /** The route's timeout in seconds. */
  timeout: number;
  signal: AbortSignal;
  onProgress: ProgressListener;
}

/** Runs a call in the worker. It rejects if the worker is lost, and never sends a call twice. */
export type CallWorker = (request: McpRequest, options: CallOptions) => Promise<AgentDocument>;

interface Link {
  isCurrent(manifest: Manifest): boolean;
  call: CallWorker;
}

interface Pending {
  resolve(document: AgentDocument): void;
  reject(error: Error): void;
  onProgress: ProgressListener;
}

/** Keeps one connection to the worker, and makes a new one when the worker or the build has changed. */
export function linkToWorker(host: string, site: Site): CallWorker {
  keepInstalledFolder(site.pluginRoot, readManifest(site.pluginRoot).plugin);
  let latest: Promise<Link | undefined> = Promise.resolve(undefined);
  return async (request, options) => {
    const { manifest } = options;
    const next = latest.then((link) => (link?.isCurrent(manifest) ? link : openLink(host, site, manifest)));
    latest = next.catch(() => undefined);
    return (await next).call(request, options);
  };
}

async function openLink(host: string, site: Site, manifest: Manifest): Promise<Link> {
  const { socket, hello, folder } = await connectToWorker({ manifest, site, mark: sessionMark });
  const endpoint = cachedByVersion(endpointFile(folder), () => readEndpoint(folder));
  const pending = new Map<number, Pending>();
  let lastId = 0;

  const send = openChannel<FromWorker, ToWorker>(socket, jsonFrames, (message) => {
    if (message.type === 'progress') pending.get(message.id)?.onProgress(message.progress);
    else pending.get(message.id)?.resolve(message.document);
  });
  socket.on('close', () => {
    const error = new Error('The worker stopped, or did not answer in time. The call may or may not have run.');
    for (const { reject } of pending.values()) reject(error);
  });
  send({ type: 'hello', host, site });

  return {
    isCurrent: ({ build }) =>
      !isWorkerOff() && socket.writable && build === manifest.build && endpoint()?.hello === hello,
    call(request, { timeout, signal, onProgress }) {
      signal.throwIfAborted();
      const id = ++lastId;
      send({ type: 'call', id, request });
      const timer = setTimeout(() => socket.destroy(), nestedDeadlines(timeout).launcher * 1000);
      signal.addEventListener('abort', () => send({ type: 'cancel', id }));
      return new Promise<AgentDocument>((resolve, reject) => pending.set(id, { resolve, reject, onProgress })).finally(
        () => {
          clearTimeout(timer);
          pending.delete(id);
        },
      );
    },
  };
}
