import type { AgentDocument, NodeOf } from '../document/nodes.ts';
import type { McpRequest } from '../pipeline/codec.ts';
import type { RouteEnvironment } from './environment.ts';
import type { TraceEntry } from './trace.ts';

/** Follows the client's secret when it wants a lasting channel instead of one hook's exchange. */
export const sessionMark = ' session';

/** What a lasting client, such as the MCP server, sends. */
export type ToWorker =
  /** Before any call: where the client runs. */
  | { type: 'hello'; host: string; environment: RouteEnvironment }
  | { type: 'call'; id: number; request: McpRequest }
  | { type: 'cancel'; id: number }
  /** A viewer, which needs no `hello`, is ready for one more batch of the trace. */
  | { type: 'watch' }
  /** Asks the worker to hang up once it has no request or deferred work in hand. */
  | { type: 'settle' };

export type FromWorker =
  | { type: 'trace'; entries: TraceEntry[] }
  | { type: 'progress'; id: number; progress: NodeOf<'progress'> }
  | { type: 'result'; id: number; document: AgentDocument };
