import type { EventName, HookAnswer, Outcome } from '@agent-bundle/runtime/host';
import type { Fields } from './common/fields.ts';

/** One use of a tool, in terms that mean the same on every host. Paths start at the agent's directory, or at `~/`. */
export type ToolUse =
  | { shell: string }
  | { read: string }
  | { write: string; content: string }
  | { edit: string; from: string; to: string }
  | { mcp: `${string}/${string}`; input?: Fields }
  | { native: string; input: Fields | string };

/** An event for a simulated host to raise. Fields that an event does not have are ignored. */
export interface EventSpec {
  name: EventName;
  tool?: ToolUse;
  /** The tool's result, on `tool/after`. */
  output?: string;
  ok?: boolean;
  prompt?: string;
  source?: string;
  reason?: string;
  message?: string;
  lastMessage?: string;
  /** On a stop event: a hook has already sent the agent back to work. */
  continued?: boolean;
  /** Laid over the payload. */
  native?: Fields;
}

/** Who raises an event, and where. */
export interface Scene {
  plugin: string;
  session: string;
  /** Absent for the root. */
  agent?: string;
  /** The agent that started it: null for the root, and absent where the host has not recorded it. */
  parent?: string | null;
  cwd: string;
  callId: string;
  /** A scratch folder for the host's transcripts. */
  transcripts: string;
}

/** What a host would write and send for one event. */
export interface Raised {
  /** Empty where the host would raise nothing. */
  nativeEvent: string;
  payload: Fields;
  /** By absolute path. */
  files: Record<string, string>;
}

/** A process as a host would start it. */
export interface Launch {
  argv: string[];
  env: Record<string, string>;
  /** Absent for the agent's directory. */
  cwd?: string;
}

/** Plays a host's part against a built plugin, for tests and tools. It reads the plugin's files as the host does. */
export interface Simulator {
  /** `nativeEvent` is the host's first name for the event. */
  raise(spec: EventSpec, scene: Scene, nativeEvent: string): Raised;
  /** The handlers that match an event. A payload that names no tool matches all of the event's handlers. */
  hooks(pluginRoot: string, nativeEvent: string, payload: Fields): Launch[];
  /** What a handler's answer makes the host do. */
  readAnswer(answer: HookAnswer, event: EventName): Outcome;
  server(pluginRoot: string, name: string): Launch;
  /** The `_meta` of an MCP call. */
  callMeta(scene: Scene): Fields;
}
