import type { AgentContext } from '../context/types.ts';
import type { RequestFacts } from './scope.ts';

/** Runs a task under a fresh handle for the same actor, whose `signal` is the one given. */
export type WithHandle = <T>(task: (context: AgentContext) => T, signal: AbortSignal) => Promise<Awaited<T>>;

/** Work to do after the answer has gone. */
export interface DeferredJob {
  /** Seconds, after which the dispatcher kills the renderer. */
  timeout: number;
  run(withHandle: WithHandle): Promise<void>;
}

/** One request's view of the store. */
export interface StorageMount {
  members: Pick<AgentContext, 'state' | 'notices' | 'defer'>;
  /** Leases the actor's pending notices that fit in `budget` characters, as the text to deliver. */
  lease(budget: number): Promise<string>;
  /** Confirms the lease, or gives it back if the answer never reached the host. */
  settle(delivered: boolean): Promise<void>;
  /** Hands over the jobs that `defer` has queued. */
  takeJobs(): DeferredJob[];
}

/** The seam through which a bundle that uses state, notices or `defer` pays for them, and no other does. */
export interface Storage {
  mount(request: RequestFacts, workspace: () => AgentContext['workspace']): StorageMount;
}

function refusing<Member extends object>(reason: string): Member {
  const refuse = (): never => {
    throw new Error(reason);
  };
  return new Proxy(refuse, { get: () => refuse }) as Member;
}

/** Stands in for what a bundle lacks, so that using it says how to get it. */
export const absentMembers: StorageMount['members'] = {
  state: refusing('This plugin has no state. Default-export defineState(…) from src/state.ts.'),
  notices: refusing('This plugin has no notices. Set `notices: true` in agent-bundle.config.ts.'),
  defer: refusing('This plugin was built without defer(). Set `notices: true` in agent-bundle.config.ts.'),
};
