import type { EncodeOptions } from '../document/encode.ts';
import type { RequestFacts } from '../events/request-facts.ts';
import type { AgentEvent } from '../events/types.ts';
import type { App } from './app.ts';
import type { AgentContext } from './context.ts';
import { renderRoute, type RouteCall } from './route.ts';
import { openScope } from './scope.ts';
import { reportLostJobs } from './storage/job-reports.ts';
import type { JobHost } from './storage/seam.ts';

/** One request's life, in order: any number of `render`s, perhaps a `lease` or a `depart`, `close`, and `runJobs`. */
export interface Request {
  facts: RequestFacts;
  /** Writes a route's Flight stream. */
  render(call: RouteCall, write: EncodeOptions['write']): Promise<void>;
  /** Runs other code under the request's handle, with no provider started. */
  run<T>(task: (context: AgentContext) => T): Promise<Awaited<T>>;
  rewrite(event: AgentEvent): void;
  lease(budget: number): Promise<string>;
  hasWake(): Promise<boolean>;
  depart(): Promise<void>;
  abort(reason: string): void;
  /** `delivered`: the host has the answer. */
  close(delivered: boolean): Promise<void>;
  /** Runs what the request deferred, and what those jobs defer in turn. */
  runJobs(supervise?: JobHost['supervise']): Promise<void>;
}

export function openRequest(
  app: App,
  facts: RequestFacts,
  describeError: EncodeOptions['describeError'],
  controller: AbortController = new AbortController(),
): Request {
  const { signal } = controller;
  const scope = openScope(app, facts, signal);
  const logError = (error: unknown): void => console.error(describeError(error));
  return {
    facts,
    render: (call, write) => renderRoute(app, scope, call, { write, describeError, signal }),
    run: (task) => scope.run(task, []),
    rewrite: scope.replaceEvent,
    async lease(budget) {
      await reportLostJobs(scope).catch(logError);
      return scope.storage?.lease(budget) ?? '';
    },
    async hasWake() {
      await reportLostJobs(scope).catch(logError);
      return scope.storage?.hasWake() ?? false;
    },
    depart: async () => scope.storage?.depart(),
    abort: (reason) => controller.abort(new Error(reason)),
    async close(delivered) {
      await scope.close();
      // An unconfirmed lease lapses by itself, which is no reason to drop the jobs.
      await scope.storage?.settle(delivered).catch(logError);
    },
    runJobs: async (supervise = (_job, run) => run()) =>
      scope.storage?.runJobs({ open: (jobSignal) => openScope(app, facts, jobSignal), supervise }),
  };
}
