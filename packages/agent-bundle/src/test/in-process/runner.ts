import type { AgentContext } from '@agent-bundle/runtime';
import type { OpenRunner, RenderOptions } from '@agent-bundle/runtime/internal/answer/runner';
import { decodeDocument } from '@agent-bundle/runtime/internal/document/decode';
import type { AgentDocument } from '@agent-bundle/runtime/internal/document/nodes';
import { messageOf } from '@agent-bundle/runtime/internal/log';
import type { Route } from '@agent-bundle/runtime/host';
import type { App } from '@agent-bundle/runtime/internal/renderer/app';
import { runJobs } from '@agent-bundle/runtime/internal/renderer/jobs';
import { renderRoute } from '@agent-bundle/runtime/internal/renderer/route';
import { openScope, type RequestFacts, type RequestScope } from '@agent-bundle/runtime/internal/renderer/scope';

/** What a renderer and its pool do for one request, in this process. */
export interface LocalRequest {
  open: OpenRunner;
  /** Runs a test's own code in the open request, with no provider started. */
  run<T>(task: (context: AgentContext) => T): Promise<Awaited<T>>;
  /** Ends the request, and runs what it deferred. */
  close(): Promise<void>;
}

export function startLocalRequest(app: App, site: Pick<RequestFacts, 'plugin' | 'pluginRoot'>): LocalRequest {
  let scope: RequestScope | undefined;
  let controller: AbortController;
  let facts: RequestFacts;

  /** After a timeout the next route gets a new scope, as it would get a new renderer. */
  function currentScope(): RequestScope {
    if (scope) return scope;
    controller = new AbortController();
    return (scope = openScope(app, facts, controller.signal));
  }

  async function render(route: Route, { input, onProgress }: RenderOptions = {}): Promise<AgentDocument> {
    const [opened, decoder] = [currentScope(), decodeDocument(onProgress)];
    const out = { write: decoder.write, describeError: messageOf, signal: controller.signal };
    let timer: NodeJS.Timeout | undefined;
    const deadline = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => {
        const error = new Error(`It timed out after ${route.timeout} s.`);
        reject(error);
        controller.abort(error);
        scope = undefined;
        void opened.close();
      }, route.timeout * 1000);
    });
    await Promise.race([deadline, renderRoute(app, opened, { route, input }, out)]).finally(() => clearTimeout(timer));
    return decoder.document;
  }

  return {
    open(request) {
      facts = { ...request, ...site };
      return {
        render,
        rewrite(event) {
          facts = { ...facts, event };
          scope?.replaceEvent(event);
        },
        lease: async (budget) => (await currentScope().storage?.lease(budget)) ?? '',
        depart: async () => currentScope().storage?.depart(),
      };
    },
    run: (task) => currentScope().run(task, []),
    async close() {
      if (!scope) return;
      await scope.close();
      await scope.storage?.settle(true);
      await runJobs(app, scope);
    },
  };
}
