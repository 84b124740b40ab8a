/** One question's worth of access to a host's CLI. It runs in an empty folder that is removed afterwards. */
export interface HeadlessSession {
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
