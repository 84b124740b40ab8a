/** Messages for the person, in version 2. */
export interface Notes {
  add(message: string, session: string): void;
  /** Shows what waits in one session, or in all. It never rejects. */
  flush(session?: string): Promise<unknown>;
}

type Enter = (input: { sessionID: string; text: string; description: string; resume: false }) => Promise<unknown>;

/**
 * A plugin can show text only as the description of a message to the model. One that came during the model's last
 * step would cause another, so notes wait for a prompt, a tool call or the end of the turn.
 */
export function keepNotes(plugin: string, enter: Enter): Notes {
  const waiting = new Map<string, string[]>();
  const text = `(The ${plugin} plugin showed the user a note.)`;

  async function show(sessionID: string): Promise<void> {
    const description = waiting.get(sessionID)?.join('\n');
    if (waiting.delete(sessionID))
      await enter({ sessionID, text, description: description!, resume: false }).catch(() => {});
  }

  return {
    add: (message, session) => void waiting.set(session, [...(waiting.get(session) ?? []), message]),
    flush: (session) => (session === undefined ? Promise.all([...waiting.keys()].map(show)) : show(session)),
  };
}
