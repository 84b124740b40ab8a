import type { AgentDocument, NodeOf } from '../document/nodes.ts';
import type { McpRequest } from '../host.ts';
import type { Site } from '../site.ts';
import type { TraceEntry } from '../trace/entries.ts';

/** Follows the client's secret when it wants a lasting channel instead of one hook's exchange. */
export const sessionMark = ' session';

/** What a lasting client, such as the MCP server, sends. */
export type ToWorker =
  /** Before any call: where the client runs. */
  | { type: 'hello'; host: string; site: Site }
  | { type: 'call'; id: number; request: McpRequest }
  | { type: 'cancel'; id: number }
  /** A viewer, which needs no `hello`, is ready for one more batch of the trace. */
  | { type: 'watch' }
  /** `dev` asks where to start the next build's first renderer. */
  | { type: 'latest-site' }
  /** Asks the worker to hang up once it has no request or deferred work in hand. */
  | { type: 'settle' };

export type ToViewer = { type: 'trace'; entries: TraceEntry[] };

export type LatestSite = { type: 'site'; site?: Site };

export type FromWorker =
  | { type: 'progress'; id: number; progress: NodeOf<'progress'> }
  | { type: 'result'; id: number; document: AgentDocument };
