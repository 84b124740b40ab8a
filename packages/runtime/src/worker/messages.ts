import type { Chunk } from '../document/nodes.ts';
import type { AgentEvent } from '../events/types.ts';
import type { SentNotice } from '../store/notices/handle.ts';
import type { RouteCall } from '../request/route.ts';
import type { RequestFacts } from '../events/request-facts.ts';
import type { Asked, Responded } from '../wire/questions.ts';

/**
 * After `prepare`, a request is any number of `render`s, perhaps a `lease` or a `depart`, and `close`.
 * Its first message `opens` it. What it deferred waits for `work`.
 */
export type ToRenderer = Order & { opens?: RequestFacts };

export type Order =
  | { type: 'prepare'; move?: Move | undefined }
  | { type: 'rewrite'; event: AgentEvent }
  /** The renderer goes on to each of `following` unasked, under the next id, while the documents before only inform. */
  | ({ type: 'render'; id: number; following?: RouteCall['route'][] | undefined } & Omit<RouteCall, 'askPerson'>)
  | Responded
  | { type: 'lease'; budget: number }
  | { type: 'peek' }
  | { type: 'depart' }
  | { type: 'abort'; reason: string }
  | { type: 'close'; delivered: boolean }
  | { type: 'work' }
  /** It is a message because a pipe on Windows cannot be closed by half. */
  | { type: 'leave' };

/** To another environment than that of the requests before. */
export interface Move {
  key: string;
  cwd: string;
  variables: NodeJS.ProcessEnv;
  /** The key of the environment that it leaves, if that one's modules are to be kept for its return. */
  shelveAs?: string | undefined;
}

/** How a renderer stands between two requests. */
export interface Condition {
  /** Deferred jobs are waiting for `work`. */
  hasJobs: boolean;
  /** Nothing was left changed or running, so a request with the same variables needs no `prepare`. */
  isClean?: boolean;
  /** Something that it cannot forget may hold its variables, so it takes no others. */
  isPinned?: boolean;
  /** Something that it cannot set aside may rely on its directory, so it stays there. */
  isRooted?: boolean;
  /** It holds much memory, so another copy of its modules would too. */
  isLarge?: boolean;
  /** Why it must serve no more requests. */
  spent?: string | undefined;
}

export type FromRenderer =
  | { type: 'ready' }
  /** A render is over when its document is whole or has failed. After a failure, more chunks may follow. */
  | { type: 'chunk'; id: number; chunk: Chunk; goesOnTo?: string | undefined }
  | Asked
  | { type: 'leased'; text: string }
  | { type: 'peeked'; hasWake: boolean }
  | { type: 'departed' }
  /** For the trace. */
  | { type: 'notice'; notice: SentNotice }
  /** From a store, to go with the next document. */
  | { type: 'warning'; text: string }
  /** The store failed a `lease`, a `peek` or a `depart`. The renderer itself is sound. */
  | { type: 'refused'; error: string }
  /** An uncaught error, after which the renderer cannot be trusted. */
  | { type: 'failed'; error: string }
  /** The deferred jobs that are running may take this much longer. */
  | { type: 'working'; seconds: number }
  /** Answers `prepare`, `close` and `work`. */
  | { type: 'rested'; condition: Condition };
