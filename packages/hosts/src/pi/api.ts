// The part of Pi's extension API that the module uses, and that the player stands in for.
import type { Fields } from '../common/fields.ts';

export interface CustomMessage {
  customType: string;
  content: string;
  display: boolean;
}

export interface Context {
  cwd: string;
  hasUI: boolean;
  model?: { contextWindow: number };
  /** Set while the agent works. */
  signal?: AbortSignal;
  sessionManager: { getSessionId(): string; getSessionFile(): string | undefined; getBranch(): { type: string }[] };
  ui: {
    confirm(title: string, text: string, options: { signal?: AbortSignal }): Promise<boolean>;
    notify(text: string, level: 'warning' | 'error'): void;
  };
}

/** What a handler may return. Each event reads its own fields. */
export interface Result {
  action?: 'handled';
  block?: boolean;
  reason?: string;
  content?: { type: 'text'; text: string }[];
  entries?: (CustomMessage & { type: 'custom_message' })[];
  continue?: boolean;
}

export type Handler = (event: Fields, ctx: Context) => Result | void | Promise<Result | void>;

export interface Pi {
  on(event: string, handler: Handler): void;
  sendMessage(message: CustomMessage, options: { triggerTurn?: false; deliverAs?: 'nextTurn' }): void;
  sendUserMessage(text: string, options: { deliverAs: 'followUp' }): void;
  registerMcpServer(name: string, config: object): void;
}

/** What the build gives the module. */
export interface PiData {
  /** Pi's names of the events that have a hook. */
  events: string[];
  mcpServers?: Record<string, object>;
}
