/** One question's worth of access to a host's CLI. It runs in an empty folder that is removed afterwards. */
export interface HeadlessSession {
  /** The model that the asker has named, if any. */
  model?: string | undefined;
  /** The id of the asking route's session, if any. */
  session?: string | undefined;
  /** The `transcript` that the codec found for the asking route, if any. */
  clue?: string | undefined;
  /** The real path of that folder. */
  cwd: string;
  /** Runs once the CLI has ended, however it did, to remove what it has kept of the question. */
  afterwards(cleanUp: () => unknown): void;
  /** Runs the CLI to its end, and gives what it printed. It rejects if the CLI fails. */
  run(args: string[], options?: { input?: string; env?: Record<string, string> }): Promise<string>;
  /** Writes a file for the CLI to read, outside the folder that it runs in, and gives its path. */
  write(name: string, text: string): string;
}

/** How one host answers a question with its tools, hooks, plugins and MCP servers off. */
export type Headless = (question: string, session: HeadlessSession) => Promise<string>;

/** A leading `/` would make the question one of the host's commands. */
export function asPlainText(question: string): string {
  return question.startsWith('/') ? `\n${question}` : question;
}

/** The option by which most hosts take a model. */
export function modelOption(model: string | undefined): string[] {
  return model ? [`--model=${model}`] : [];
}
