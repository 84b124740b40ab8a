import type { ProgressListener } from '../document/decode.ts';
import type { AgentDocument } from '../document/nodes.ts';
import type { AgentEvent } from '../events/types.ts';
import type { Route } from '../manifest.ts';
import type { RequestFacts } from '../renderer/scope.ts';

export interface RenderOptions {
  /** An MCP call's arguments. */
  input?: unknown;
  onProgress?: ProgressListener;
}

/** Runs the routes of one request, wherever they live: in a renderer process, or in a test's own. */
export interface RouteRunner {
  /** Rejects if the route throws, dies or passes its timeout. */
  render(route: Route, options?: RenderOptions): Promise<AgentDocument>;
  rewrite(event: AgentEvent): void;
  /** The actor's pending notices that fit in `budget` characters. */
  lease(budget: number): Promise<string>;
  /** Tells the ledger that the actor has ended. */
  depart(): Promise<unknown>;
}

/** Whoever passes this also closes what it opened, once the answer has gone. */
export type OpenRunner = (request: Omit<RequestFacts, 'plugin' | 'pluginRoot'>) => RouteRunner;
