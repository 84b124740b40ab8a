// What a host knows of an agent's conversation, and how its definition hands that over.

export interface Message {
  role: 'user' | 'assistant' | 'tool';
  /** For a tool, its result. */
  text: string;
  /** The host's name for the tool. */
  tool?: string;
}

export interface Usage {
  /** How many tokens the context held after the model's latest answer. Undefined where the host does not tell. */
  tokens: number | undefined;
  /** How many it can hold. Undefined where the host does not tell. */
  contextWindow?: number | undefined;
}

/** Whose conversation to read. */
export interface TranscriptSource {
  session: string;
  /** Absent for the root. */
  agent?: string | undefined;
  /** The `transcript` that the codec found in this hook, or in the hook before this MCP call. It may be empty. */
  clue: string;
  /** The hook's payload. It is empty in an MCP call. */
  native: Record<string, unknown>;
  pluginRoot: string;
}

export type TranscriptEntry =
  /** A result that does not name its tool names its `call`. Neighbours with one `id` are pieces of one message. */
  | (Message & { call?: string; id?: string })
  /** The call that such a result answers. */
  | { role: 'call'; call: string; tool: string };

export interface Conversation {
  /** Newest first, and read only as far as they are taken. */
  entries(): Iterable<TranscriptEntry> | AsyncIterable<TranscriptEntry>;
  usage(): Usage | Promise<Usage>;
  /** For a host that writes late: it has yet to write what came before this request. A read waits up to 2 s for that. */
  isBehind?(): boolean;
}

/** Finds an agent's conversation, or says in a sentence why there is none. */
export interface TranscriptReader {
  (source: TranscriptSource): Conversation | string;
  /** For a host that may not say which agent acts, if its transcripts show it. `agent` is then absent. */
  ofUnnamedAgent?(source: TranscriptSource): Conversation | undefined;
}
