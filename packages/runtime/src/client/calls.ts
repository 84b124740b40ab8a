import type { ProgressListener } from '../document/decode.ts';
import type { AgentDocument } from '../document/nodes.ts';
import type { McpRequest } from '../pipeline/codec.ts';
import { keepInstalledFolder } from '../platform/installed-folder.ts';
import { nestedDeadlines } from '../manifest/limits.ts';
import { type Manifest, readManifest } from '../manifest/manifest.ts';
import { messageOf } from '../platform/log.ts';
import { problem } from '../platform/problems.ts';
import type { RouteEnvironment } from '../wire/environment.ts';
import { isWorkerOff } from './connect.ts';
import { keepLink, type Link, openLink } from './link.ts';
import { startSession } from './session.ts';
import type { AskPerson } from '../document/question.ts';

export interface CallOptions {
  manifest: Manifest;
  /** The route's timeout in seconds. */
  timeout: number;
  signal?: AbortSignal;
  onProgress: ProgressListener;
  askPerson?: AskPerson;
}

/** No worker could be reached, so the call was not sent. */
export class NoWorker extends Error {}

/** Runs a call in the worker. It rejects if the worker is lost, and never sends a call twice. */
export type CallWorker = (request: McpRequest, options: CallOptions) => Promise<AgentDocument>;

/** Keeps one connection to the worker, and makes a new one when the worker or the build has changed. */
export function keepWorkerLink(host: string, environment: RouteEnvironment): (manifest: Manifest) => Promise<Link> {
  const latest = keepLink(
    async (manifest: Manifest) => {
      const link = await openLink((receive) => startSession({ manifest, environment }, receive)).catch(
        (error: unknown) => {
          throw new NoWorker(messageOf(error));
        },
      );
      link.send({ type: 'hello', host, environment });
      return { link, build: manifest.build };
    },
    ({ link, build }, manifest) => !isWorkerOff() && build === manifest.build && link.isCurrent(),
  );
  return async (manifest) => (await latest(manifest)).link;
}

export function linkToWorker(host: string, environment: RouteEnvironment): CallWorker {
  keepInstalledFolder(environment.pluginRoot, readManifest(environment.pluginRoot).plugin);
  const latest = keepWorkerLink(host, environment);
  return async (request, { manifest, timeout, ...options }) => {
    const link = await latest(manifest);
    const reply = await link.ask({ type: 'call', request }, { ...options, seconds: nestedDeadlines(timeout).launcher });
    if (reply) return reply.document;
    throw problem('worker-lost', 'The worker stopped, or did not answer in time. The call may or may not have run.');
  };
}
