import type { Identity } from '../identity/identity.ts';
import type { AgentEvent, EventName, Tool } from '../events/types.ts';
import type { Features } from './features.ts';
import type { McpLimits } from './mcp-limits.ts';
import type { Memos } from './memos.ts';

export type Decision = 'deny' | 'ask' | 'allow' | 'continue';

/** What takes effect in a host's answer to one event. */
export interface EventSupport {
  /** The host's events that raise it. */
  native: readonly string[];
  /** Text reaches the model. */
  context: boolean;
  decisions: readonly Decision[];
  /** The call can be changed before it runs, or its output after. */
  rewrite?: boolean;
  /** Its context can be lost, as when another plugin's pushes it out, so notices wait for another event. */
  crowded?: boolean;
  /** How much context the host keeps of all its hooks together, if not all. What has no room waits for a later event. */
  room?: Room;
  /** When the host does not raise it, as a sentence. A route that can block must then name the host in its `targets`. */
  gap?: string;
  /** The only sources of a session's start, or types of a notification, that it has. In Claude Code's words. */
  causes?: readonly string[];
  /** After a call: it never tells that one has failed. */
  hidesFailures?: boolean;
  /** How single ones of those events differ. */
  except?: Record<string, NarrowSupport>;
}

export interface Room {
  /** If there are several, each has a channel of its own, which `encode` picks by the outcome's `place`. */
  answers?: number;
  characters?: number;
}

export interface NarrowSupport extends Pick<EventSupport, 'context' | 'decisions' | 'rewrite'> {
  /** The kinds and names of the only tools that raise it. Absent if any does. */
  tools?: readonly string[];
}

/** What a host can do. The same data drives build errors and run-time fallbacks. */
export interface Capabilities {
  events: Partial<Record<EventName, EventSupport>>;
  /** Events that the codec must see to tell who raises the others. Each gets a hook that only calls `watch`. */
  watches?: readonly { event: EventName; tools?: string[] }[];
  /** Routes get no longer than this for one hook, on a host that stops waiting whatever a handler's timeout says. */
  longestHookSeconds?: number;
  /** What else it can do for a plugin, and why not the rest. */
  features?: Features;
  mcp: {
    limits: McpLimits;
    /** The model gets `structuredContent` in place of a tool's text, or on top of it. So a result has only text. */
    structuredHidesText: boolean;
    /** Only the hook before an MCP call tells who makes it. */
    joinsThroughHook: boolean;
    /** The event before an MCP call whose answer can add to the call's `_meta`. Its hook only calls `tagCall`. */
    tagEvent?: EventName;
    /** The host's tool that reads a resource, if only the hook before it tells the reader's directory. */
    resourceTool?: string;
    /** Experimental capabilities for the server to declare. */
    experimental?: Record<string, object>;
  };
}

/** A payload in common terms. */
export interface HookCall extends Identity {
  event: AgentEvent;
  /** Where routes run, if the host starts hooks elsewhere than in the agent's directory. */
  cwd?: string;
  callId?: string;
  /** The `clue` for the host's `transcript` and `ask`, usually a file's path. An MCP call gets that of its hook. */
  transcript?: string;
  /** On a stop event: a hook has already sent the agent back to work in this turn. */
  continued?: boolean;
  /** Before an MCP call. */
  join?: Join;
  /** What takes effect in the answer to this call, where that is less than the host's capabilities say. */
  support?: EventSupport;
  /** Fills in what the host writes down only a moment after it has raised the event. */
  complete?(): Promise<void>;
  /** The event after a rewrite, where that takes more than `readTool`. */
  reread?(input: Record<string, unknown>): AgentEvent;
}

/** A payload that is no event for routes, and why. */
export interface Skip {
  skip: string;
  /** For a host that needs one all the same. */
  answer?: HookAnswer;
}

/** What an MCP request and the hook before it both tell, and so what pairs them. */
export interface Join {
  key: string;
  /** The key names a caller, who may make many calls. Otherwise it names one call. */
  shared?: boolean;
  /** Tells apart calls that have the same key. */
  hostPid?: number;
  /** In a hook: the arguments that the tool will get, if the host has added some of its own. */
  input?: Record<string, unknown>;
}

/** What the routes of one hook decided together, already fitted to the host's capabilities. */
export interface Outcome {
  decision?: { kind: Decision; reason: string };
  /** For the model. */
  context?: string;
  /** On an event with a `room`: how many other plugins give context ahead of this one, if any do. */
  place?: number;
  /** For the person. */
  message?: string;
  /** The call's whole new input. */
  input?: Record<string, unknown>;
  /** The call's new output. */
  output?: string;
}

/** What the hook's process gives the host. */
export interface HookAnswer {
  /** 0 or 2. The launcher takes any other for a crash. */
  code: number;
  stdout: string;
  stderr: string;
}

/** What a codec knows of the hook that it answers. A failure may leave all but the event's names unknown. */
export interface AnswerTarget {
  event: EventName;
  nativeEvent: string;
  native?: Record<string, unknown>;
  env?: NodeJS.ProcessEnv;
}

export interface McpRequest {
  server: string;
  /** Absent for a tool call. A CLI route has no server. */
  kind?: 'resource' | 'prompt' | 'cli';
  /** The name of the tool, resource or prompt. */
  tool: string;
  input: unknown;
  meta: Record<string, unknown>;
  /** The process that started the server. Unknown on Windows. */
  hostPid?: number;
}

/** What an MCP request tells of its caller, or how to find the hook that noted it. */
export type McpCaller = { identity: Identity; cwd?: string; transcript?: string } | Join;

/** The run-time half of a host. It is bundled into every plugin, so it imports no build code. */
export interface HostCodec {
  name: string;
  capabilities: Capabilities;
  /** Throws if the payload is unusable. `skip` gives the reason why it is not an event for routes. */
  decode(
    event: EventName,
    payload: Record<string, unknown>,
    hook: { memos: Memos; env: NodeJS.ProcessEnv },
  ): HookCall | Skip;
  /** Notes what an event of `capabilities.watches` tells about later ones. */
  watch?(event: EventName, payload: Record<string, unknown>, memos: Memos): void;
  /** Notes what an answer tells about later events. */
  answered?(call: HookCall, outcome: Outcome, memos: Memos): void;
  /** Describes a tool call, again after each rewrite. */
  readTool(name: string, input: Record<string, unknown>, cwd: string): Tool;
  encode(outcome: Outcome, target: AnswerTarget): HookAnswer;
  /** Answers `mcp.tagEvent` with what `identifyCaller` will read. */
  tagCall?(call: HookCall): HookAnswer;
  identifyCaller(request: McpRequest): McpCaller;
  /** How the person switches a plugin off. */
  disableHint(plugin: string): string;
}

export type HostCodecs = Record<string, HostCodec>;
