import type { Identity } from '../identity/identity.ts';
import type { AgentEvent } from './types.ts';

/** What the dispatcher knows of a request. */
export interface RequestFacts extends Identity {
  plugin: string;
  host: string;
  /** The hook's own directory, or the calling agent's. */
  cwd: string;
  pluginRoot: string;
  event?: AgentEvent;
  /** The host's id for the tool call, where it has one. */
  callId?: string;
  /** Where the host keeps the conversation, in terms that only its own reader knows. */
  transcript?: string;
}
