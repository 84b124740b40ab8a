import type { ToolUse } from '@agent-bundle/hosts';

/** A subagent with a script of its own. `worktree` needs Claude Code, and nesting needs Claude Code or Codex. */
export interface SubagentStep {
  subagent: string;
  steps: Step[];
  worktree?: boolean;
  /** One of a plugin's agents, as the host calls it. By default it is the host's general one. */
  type?: string;
}

/** One thing that the scripted model does, in terms that mean the same on every host. */
export type Step =
  | ToolUse
  | SubagentStep
  /** Starts the subagents together and waits for all of them. */
  | { parallel: SubagentStep[] }
  /** Tries to end the turn. Later steps run only if something, such as a stop hook, asks the model again. */
  | { say: string }
  /** Runs a command that does nothing and reports a full context window, so that Claude Code or Codex compacts. */
  | { compact: true }
  /** Holds the model's answer back until the callback settles. */
  | { wait: (agent: AgentRecord) => unknown }
  /** Picks the step from what the agent has received so far. */
  | { choose: (agent: AgentRecord) => Step | Promise<Step> };

/** One request that a host made to the model. */
export interface RequestRecord {
  /** The text that this agent's previous request did not hold. */
  text: string;
  /** The names of the tools on offer. */
  tools: string[];
  /** When the request had arrived and when its answer left, by `performance.now()`. */
  receivedAt: number;
  answeredAt?: number;
  /** The untouched JSON body, in the host's own protocol. */
  body: unknown;
}

/** What came back from one step. */
export interface StepRecord {
  /** The tool's result, as the host worded it for the model. */
  result: string;
  /** All new text that followed the step: the result, hook context and the host's own reminders. */
  received: string;
  /** Usually one; more where the host needs several calls for the step, and none after the last word. */
  requests: RequestRecord[];
}

/** What one agent's model received. */
export interface AgentRecord {
  name: string;
  /** The agent's directory: the session's, or its own worktree. */
  cwd: string;
  /** The text of the first request: instructions, start-up context and the prompt. */
  opening: string;
  /** The text of all requests, each piece once. */
  received: string;
  /** One record for each step that was reached, at the step's index. */
  steps: StepRecord[];
  requests: RequestRecord[];
}
