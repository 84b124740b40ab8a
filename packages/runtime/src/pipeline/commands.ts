import type { AgentEvent } from '../events/types.ts';
import type { EventRoute, Manifest } from '../manifest/manifest.ts';
import type { HookCall } from './codec.ts';
import type { Verdict } from './verdict.ts';

/** One event for the command hooks of a route. */
export interface CommandCall extends Pick<HookCall, 'session' | 'actor' | 'callId' | 'continued'> {
  manifest: Manifest;
  host: string;
  route: EventRoute;
  event: AgentEvent;
  /** The session's directory. */
  cwd: string;
  /** When the hook must answer, by `Date.now()`. */
  deadline: number;
  /** Keeps context for the agent's next event that can carry it. */
  leave(context: string): void;
  /** Tells the log and the trace of a command that failed. */
  onError(cause: string): void;
}

/** Where command hooks run. */
export interface CommandPlace {
  pluginRoot: string;
  env: NodeJS.ProcessEnv;
  /** This process serves many hooks, and ends itself whatever it has left open. */
  isWorker?: boolean;
  /** Aborts if the host no longer waits. */
  signal?: AbortSignal;
  /** Told of each command that goes on after the answer. Its promise never rejects. */
  onBackground(work: Promise<void>): void;
}

/** Runs a route's command hooks. It rejects only if it could not ask them: their own failures are in the verdict. */
export type RunCommands = (call: CommandCall, place: CommandPlace) => Promise<Verdict>;
