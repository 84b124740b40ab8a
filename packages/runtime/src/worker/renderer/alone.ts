import type { AgentDocument } from '../../document/nodes.ts';
import { renderCall, shellCaller } from '../../pipeline/call.ts';
import { timeRequest } from '../../pipeline/deadlines.ts';
import { messageOf } from '../../platform/log.ts';
import type { App } from '../../request/app.ts';
import { openRequest } from '../../request/request.ts';
import { InputError } from '../../request/route.ts';
import type { OpenAlone } from '../../wire/alone.ts';
import { inThisProcess } from './in-this-process.ts';
import { createErrorDescriber } from './locate.ts';

/** Runs CLI routes with no worker. `bundle` is the renderer's file. */
export function runsAlone(app: App, bundle: string): OpenAlone {
  const locateError = createErrorDescriber(bundle);
  const describeError = (error: unknown): string => (error instanceof InputError ? error.message : locateError(error));
  return ({ host, ...place }) => {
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
      close: () => closing.then(() => app.storage?.close()),
    };
  };
}
