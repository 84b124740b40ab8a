import type { ReactNode } from 'react';
import type { AgentEvent } from '../events/types.ts';
import type { Settings } from '../manifest/settings.ts';
import type { Notices } from '../store/notices/handle.ts';
import type { StateShape } from '../store/state/definition.ts';
import type { StateHandle } from '../store/state/handle.ts';
import type { Identity, Known, Workspace } from '../identity/identity.ts';
import type { Services } from './services.ts';
import type { Model, Transcript } from './talk/seam.ts';
import type { Elicit } from './elicit/seam.ts';

/** The project's providers by key. `.agent-bundle/types.d.ts` fills this in. */
export interface Providers {}

/** The project's other types. `.agent-bundle/types.d.ts` fills this in. */
export interface Project {}

export type ProviderKey = keyof Providers & string;

type ProjectState = Project extends { state: infer Definition extends StateShape } ? Definition : StateShape;

export interface DeferOptions {
  /** A newer job with this key in the same worktree cancels this one. */
  key?: string;
  /** Seconds. */
  timeout?: number;
  /** If the actor is idle when the job has something to tell, it starts a turn for that, where its host has a way. */
  wake?: boolean;
}

/** What `agent()` and `useAgent()` give. It throws once its request has ended. */
export interface AgentContext extends Identity {
  host: string;
  workspace: Known<Workspace>;
  /** Tells this machine from the others that share its store. Undefined while the store is local. */
  machine: string | undefined;
  /** Undefined in an MCP call. */
  event: AgentEvent | undefined;
  /** Aborts at the route's deadline, and when the host cancels. */
  signal: AbortSignal;
  providers: Providers;
  /** The worktree's long-lived processes, from `src/services`. */
  services: Services;
  state: StateHandle<ProjectState>;
  notices: Notices;
  transcript: Transcript;
  model: Model;
  /** What the user chose, or the project, or the defaults. Reading a value of the wrong type throws. */
  settings: Settings;
  /** Runs `job` after the answer has gone. What it returns reaches the same actor as a notice. */
  defer(job: (context: AgentContext) => ReactNode | Promise<ReactNode | void> | void, options?: DeferOptions): void;
  /** In a tool: asks the person to fill in a form. */
  elicit: Elicit;
  /** The installed plugin's folder. Never write to it. */
  pluginRoot: string;
  /** A folder for this plugin's own files, which outlives updates. */
  dataDir: string;
}

/**
 * What a provider receives.
 *
 * @example
 * export default async function branch({ provider }: ProviderContext) {
 *   return (await provider('gitWorktree')).branch;
 * }
 */
export interface ProviderContext extends AgentContext {
  provider<Key extends ProviderKey>(key: Key): Promise<Providers[Key]>;
  /** Runs when the request ends, last in first out. */
  onClose(cleanUp: () => unknown): void;
}
