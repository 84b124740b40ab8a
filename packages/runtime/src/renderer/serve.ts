import { Socket } from 'node:net';
import { onNoticeChange } from '../notices/changes.ts';
import { Agent } from '../document/elements.ts';
import { encodeDocument } from '../document/encode.ts';
import { keepHeapSmall } from '../heap.ts';
import { openChannel } from '../wire/channel.ts';
import { structuredFrames } from '../wire/structured.ts';
import type { App } from './app.ts';
import { runJobs } from './jobs.ts';
import { createErrorDescriber } from './locate.ts';
import type { FromRenderer, ToRenderer } from './messages.ts';
import { InputError, renderRoute } from './route.ts';
import { openScope, type RequestScope } from './scope.ts';

/** The renderer process: serves its dispatcher on descriptor 3, one request at a time. `bundle` is its own file. */
export function serveRenderer(app: App, bundle: string): void {
  const directory = process.cwd();
  const locateError = createErrorDescriber(bundle);
  const describeError = (error: unknown): string => (error instanceof InputError ? error.message : locateError(error));
  const fail = (error: unknown): void => send({ type: 'failed', error: describeError(error) });
  const refuse = (error: unknown): void => send({ type: 'refused', error: describeError(error) });
  const socket = new Socket({ fd: 3 }).on('close', () => process.exit());
  const send = openChannel<ToRenderer, FromRenderer>(socket, structuredFrames, (message) => {
    receive(message).catch(fail);
  });
  let scope: RequestScope;
  // A signal is slow to make, so each request's is made when the one before has closed.
  let controller = new AbortController();
  let { signal } = controller;

  async function receive(message: ToRenderer): Promise<void> {
    if (message.opens) scope = openScope(app, message.opens, signal);
    switch (message.type) {
      case 'rewrite':
        return scope.replaceEvent(message.event);
      case 'render': {
        const write = (chunk: Uint8Array): void => send({ type: 'flight', id: message.id, chunk });
        return renderRoute(app, scope, message, { write, describeError, signal });
      }
      case 'lease':
        return scope.storage!.lease(message.budget).then((text) => send({ type: 'leased', text }), refuse);
      case 'depart':
        return scope.storage!.depart().then(() => send({ type: 'departed' }), refuse);
      case 'abort':
        return controller.abort(new Error(message.reason));
      case 'close':
        await scope.close();
        // An unconfirmed lease lapses by itself, which is no reason to drop the jobs.
        await scope.storage?.settle(message.delivered).catch((error: unknown) => console.error(describeError(error)));
        await runJobs(app, scope, (seconds) => send({ type: 'working', seconds }));
        if (process.cwd() !== directory) process.chdir(directory);
        send({ type: 'closed' });
        ({ signal } = controller = new AbortController());
    }
  }

  // A stray rejection may come from a request that is long over, so it must not fail the present one.
  process.on('unhandledRejection', (error) => console.error(`Unhandled rejection: ${describeError(error)}`));
  process.on('uncaughtException', fail);
  onNoticeChange((notice) => send({ type: 'notice', notice }));
  Error.stackTraceLimit = 30;
  keepHeapSmall();
  send({ type: 'ready' });
  // React's first render is its slowest, and the first request is still on its way.
  setImmediate(() => encodeDocument(Agent.Text({}), { write() {}, describeError }));
}
