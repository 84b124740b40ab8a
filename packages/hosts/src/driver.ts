import type { IncomingHttpHeaders } from 'node:http';
import type { ToolUse } from './simulator.ts';

/** Runs the real host against a scripted model, in tests. */
export interface HostDriver {
  cli: HostCli;
  model: ModelProtocol;
}

/** A request to the model, whatever protocol it came in. */
export interface ModelRequest {
  /** `summary` is a host asking for text of its own, such as a compacted history. */
  from: 'root' | 'subagent' | 'summary';
  /** Every piece of text that the model did not write itself, in order. */
  texts: string[];
  /** Tool results by call id. */
  results: Map<string, string>;
  tools: string[];
  /** Given by a host whose agents can work elsewhere than the session. */
  cwd?: string;
}

export interface Call {
  name: string;
  namespace?: string;
  input: Record<string, unknown> | string;
}

export type Reply = { say: string } | { calls: (Call & { id: string })[]; contextFull: boolean };

/** Yields the calls of one reply and is resumed with their results. Returns the result that belongs to the step. */
export type Calls = Generator<Call[], string[], string[]>;

/** In the prompt of each delegation. Nothing else ties a subagent to the call that started it on every host. */
export const scriptedTask: RegExp = /Scripted task number (\d+)\./;

export interface Delegation {
  prompt: string;
  worktree: boolean;
  type?: string;
}

/** The model's side of one host. */
export interface ModelProtocol {
  endpoint: RegExp;
  read(body: unknown, headers: IncomingHttpHeaders): ModelRequest;
  write(reply: Reply, url: string, request: ModelRequest, body: unknown): { type: string; body: string };
  use(step: ToolUse, agent: { cwd: string; tools: string[] }): Calls;
  delegate(subagents: Delegation[]): Calls;
}

export interface SessionOptions {
  prompt: string;
  /**
   * `allow` approves every tool beforehand. `ask` leaves the host's permission flow on; nobody is there to answer,
   * so a call that needs approval fails unless a hook allows it.
   */
  permissions: 'allow' | 'ask';
  /** Continues the latest session of this home and directory. */
  resume: boolean;
  /** `false` leaves hooks unreviewed, on a host that skips those. */
  trustHooks: boolean;
}

/** The command-line side of one host. */
export interface HostCli {
  package: string;
  /** The file in that package that starts the host: a Node script, or a program. */
  entry: string;
  /** The same program in `node_modules`, for a project that pins only the package for its platform. */
  platformEntry?: string;
  /** The oldest Node that runs that script, if 20.19 does not. */
  node?: string;
  /** The system's programs that it needs, beyond a shell's usual ones. */
  needs?: string[];
  /** Files, relative to the home, that keep the host offline and pointed at the model. */
  settings(modelUrl: string): Record<string, string>;
  env(modelUrl: string, key: string): Record<string, string>;
  session(options: SessionOptions, home: string): string[];
  /** For a host that exits as a failure when a hook refuses the prompt. Tells that from other failures. */
  isRefusal?(shown: string): boolean;
  /** What a person would have seen of a session. */
  shown(stdout: string, stderr: string): string;
}

/** What a message of a model's API holds: text, or blocks that may hold more. */
export type MessageContent = string | { text?: string; tool_use_id?: string; content?: MessageContent }[];

export function textsOf(content: MessageContent = []): string[] {
  if (typeof content === 'string') return [content];
  return content.flatMap((block) => block.text ?? textsOf(block.content));
}

/** Frames events as a server-sent stream, each named by its `type`. */
export function eventStream(events: { type: string; [field: string]: unknown }[]): { type: string; body: string } {
  const body = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
  return { type: 'text/event-stream', body };
}
