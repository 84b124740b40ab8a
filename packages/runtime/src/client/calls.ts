import type { ProgressListener } from '../document/decode.ts';
import type { AgentDocument } from '../document/nodes.ts';
import type { McpRequest } from '../pipeline/codec.ts';
import { keepInstalledFolder } from '../platform/installed-folder.ts';
import { nestedDeadlines } from '../manifest/limits.ts';
import { type Manifest, readManifest } from '../manifest/manifest.ts';
import { problem } from '../platform/problems.ts';
import type { RouteEnvironment } from '../wire/environment.ts';
import { isWorkerOff } from './connect.ts';
import { startSession } from './session.ts';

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
export function linkToWorker(host: string, environment: RouteEnvironment): CallWorker {
  keepInstalledFolder(environment.pluginRoot, readManifest(environment.pluginRoot).plugin);
  let latest: Promise<Link | undefined> = Promise.resolve(undefined);
  return async (request, options) => {
    const { manifest } = options;
    const next = latest.then((link) => (link?.isCurrent(manifest) ? link : openLink(host, environment, manifest)));
    latest = next.catch(() => undefined);
    return (await next).call(request, options);
  };
}

async function openLink(host: string, environment: RouteEnvironment, manifest: Manifest): Promise<Link> {
  const pending = new Map<number, Pending>();
  let lastId = 0;

  const { send, closed, close, isCurrent } = await startSession({ manifest, environment }, (message) => {
    if (message.type === 'progress') pending.get(message.id)?.onProgress(message.progress);
    else if (message.type === 'result') pending.get(message.id)?.resolve(message.document);
  });
  void closed.then(() => {
    const error = problem(
      'worker-lost',
      'The worker stopped, or did not answer in time. The call may or may not have run.',
    );
    for (const { reject } of pending.values()) reject(error);
  });
  send({ type: 'hello', host, environment });

  return {
    isCurrent: ({ build }) => !isWorkerOff() && build === manifest.build && isCurrent(),
    call(request, { timeout, signal, onProgress }) {
      signal.throwIfAborted();
      const id = ++lastId;
      send({ type: 'call', id, request });
      const timer = setTimeout(close, nestedDeadlines(timeout).launcher * 1000);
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
