import type { AgentDocument } from '../../document/nodes.ts';
import { renderCall, shellCaller } from '../../pipeline/call.ts';
import { timeRequest } from '../../pipeline/deadlines.ts';
import { messageOf } from '../../platform/log.ts';
import type { App, Loaders, ServiceAccess } from '../../request/app.ts';
import { openRequest } from '../../request/request.ts';
import { InputError } from '../../request/route.ts';
import { StateError } from '../../store/errors.ts';
import type { OpenAlone } from '../../wire/alone.ts';
import { inThisProcess } from './in-this-process.ts';
import { createErrorDescriber } from './locate.ts';

type StartServices = (loaders: Loaders) => ServiceAccess & { close(): Promise<void> };

const sandboxRemedy = 'If this runs in a sandbox, which may keep the store from being written, run it outside.';

/** Runs CLI routes with no worker, and any services in this process too. `bundle` is the renderer's file. */
export function runsAlone(app: App, bundle: string, startServices?: StartServices): OpenAlone {
  const locateError = createErrorDescriber(bundle);
  function describeError(error: unknown): string {
    if (error instanceof InputError) return error.message;
    const isClosed = error instanceof StateError && ['read-only', 'unavailable'].includes(error.code);
    return isClosed ? `${locateError(error)}\n${sandboxRemedy}` : locateError(error);
  }
  return ({ host, ...place }) => {
    const services = app.services && startServices?.(app.services.loaders);
    if (services) app.services = services;
    let closing: Promise<unknown> = Promise.resolve();
    process.on('unhandledRejection', (error) => console.error(`Unhandled rejection: ${describeError(error)}`));
    return {
      async run(route, request, onProgress) {
        await closing;
        const timed = timeRequest(route.timeout, async (facts) =>
          inThisProcess(openRequest(app, { ...facts, ...place }, describeError)),
        );
        const runner = timed.open({ ...shellCaller(), host, cwd: process.cwd() });
        const document = await renderCall(runner, { route, request, onProgress }).catch(
          (error: unknown): AgentDocument => [{ type: 'error', text: `${route.name} failed: ${messageOf(error)}` }],
        );
        closing = timed.close(true);
        return document;
      },
      async close() {
        await closing;
        await services?.close();
        await app.storage?.close();
        app.databases?.forEach((database) => database.close());
      },
    };
  };
}
