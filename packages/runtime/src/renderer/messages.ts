import type { AgentEvent } from '../events/types.ts';
import type { SentNotice } from '../notices/handle.ts';
import type { RouteCall } from './route.ts';
import type { RequestFacts } from './scope.ts';

/** A request is any number of `render`s, perhaps a `lease` or a `depart`, and `close`. Its first message `opens` it. */
export type ToRenderer = Order & { opens?: RequestFacts };

export type Order =
  | { type: 'rewrite'; event: AgentEvent }
  | ({ type: 'render'; id: number } & RouteCall)
  | { type: 'lease'; budget: number }
  | { type: 'depart' }
  | { type: 'abort'; reason: string }
  | { type: 'close'; delivered: boolean };

export type FromRenderer =
  | { type: 'ready' }
  /** A render is over when its document is whole or has failed. After a failure, more chunks may follow. */
  | { type: 'flight'; id: number; chunk: Uint8Array }
  | { type: 'leased'; text: string }
  | { type: 'departed' }
  /** For the trace. */
  | { type: 'notice'; notice: SentNotice }
  /** The store failed a `lease` or a `depart`. The renderer itself is sound. */
  | { type: 'refused'; error: string }
  /** An uncaught error, after which the renderer cannot be trusted. */
  | { type: 'failed'; error: string }
  /** A deferred job has started, and may take this long. */
  | { type: 'working'; seconds: number }
  | { type: 'closed' };
