import type { RequestFacts } from '../../events/request-facts.ts';
import type { AgentEvent } from '../../events/types.ts';
import type { AgentContext } from '../context.ts';
import type { AskPerson } from '../../document/question.ts';

/** The handle and the providers of one request or job. */
export interface RequestScope {
  request: RequestFacts;
  storage: RequestStorage | undefined;
  /** Runs `task` under the request's handle, once the given providers (default all) have run. */
  run<T>(task: (context: AgentContext) => T, providers?: readonly string[]): Promise<Awaited<T>>;
  /** Gives `elicit` its way to the person. */
  askThrough(ask: AskPerson | undefined): void;
  /** Makes later routes see the call as an earlier one rewrote it. */
  replaceEvent(event: AgentEvent): void;
  close(): Promise<void>;
}

/** The code that is about to run: a route, or a job that it deferred. */
export interface Owner {
  file: string;
  providers?: readonly string[] | undefined;
  /** Names the job, if its event has a call id. */
  job?: string | undefined;
  /** The route's providers are running again, for a job. */
  repeated?: boolean;
}

/** What deferred jobs need of the renderer. */
export interface JobHost {
  /** A fresh scope for the same actor. */
  open(signal: AbortSignal): RequestScope;
  /** Runs one job. `crash` gets what its code throws where nothing can catch it. */
  supervise(
    job: { route: Owner; timeout: number },
    run: () => Promise<void>,
    crash: (error: unknown) => void,
  ): Promise<void>;
}

/** One request's view of the store. */
export interface RequestStorage {
  members: Pick<AgentContext, 'state' | 'notices' | 'defer'>;
  machine(): AgentContext['machine'];
  enter(owner: Owner): void;
  /** Leases up to `budget` characters of the actor's pending notices, and gives the text to deliver. */
  lease(budget: number): Promise<string>;
  /** Whether one of those pending notices wakes. */
  hasWake(): Promise<boolean>;
  /** Records that the actor has ended. */
  depart(): Promise<void>;
  /** Ends the request. Confirms the lease, or gives it back if the answer never reached the host. */
  settle(delivered: boolean): Promise<void>;
  /** Runs what was deferred. It rejects if a job would not stop. */
  runJobs(host: JobHost): Promise<void>;
}

/** Only a bundle that uses state, notices or `defer` has one, so no other carries their code. */
export interface Storage {
  open(request: RequestFacts, workspace: () => AgentContext['workspace']): RequestStorage;
  /** Called before the process exits. */
  close(): Promise<void>;
}

function refusing<Member extends object>(reason: string): Member {
  const refuse = (): never => {
    throw new Error(reason);
  };
  return new Proxy(refuse, { get: () => refuse }) as Member;
}

/** Stands in for what a bundle lacks, so that using it says how to get it. */
export const absentMembers: RequestStorage['members'] = {
  state: refusing('This plugin has no state. Default-export defineState(…) from src/state.ts.'),
  notices: refusing('This plugin has no notices. Set `notices: true` in agent-bundle.config.ts.'),
  defer: refusing('This plugin was built without defer(). Set `notices: true` in agent-bundle.config.ts.'),
};
