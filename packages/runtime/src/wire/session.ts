import type { AgentDocument, NodeOf } from '../document/nodes.ts';
import type { HookAnswer, McpRequest } from '../pipeline/codec.ts';
import type { RouteEnvironment } from './environment.ts';
import type { TraceEntry } from './trace.ts';
import type { Asked as AskedPerson, Responded } from './questions.ts';

/** Follows the client's secret when it wants a lasting channel instead of one hook's exchange. */
export const sessionMark = ' session';

/** What the worker replies to once. A `hook` is named by its id, and comes from a client in a host's own process. */
export type Question = { type: 'call'; request: McpRequest } | { type: 'hook'; hook: string; payload: string };

export type Reply<Asked extends Question> = FromWorker & { type: Asked extends { type: 'call' } ? 'result' : 'answer' };

/** What a lasting client, such as the MCP server, sends. */
export type ToWorker =
  /** Before any question, and again when it changes: where the client runs. */
  | { type: 'hello'; host: string; environment: RouteEnvironment }
  | (Question & { id: number })
  | Responded
  | { type: 'cancel'; id: number }
  /** The host has a hook's answer. */
  | { type: 'taken'; id: number }
  /** A viewer, which needs no `hello`, is ready for one more batch of the trace. */
  | { type: 'watch' }
  /** Asks the worker to hang up once it has no request or deferred work in hand. */
  | { type: 'settle' };

export type FromWorker =
  | { type: 'trace'; entries: TraceEntry[] }
  | { type: 'progress'; id: number; progress: NodeOf<'progress'> }
  | (AskedPerson & { id: number })
  | { type: 'result'; id: number; document: AgentDocument }
  | { type: 'answer'; id: number; answer: HookAnswer };
