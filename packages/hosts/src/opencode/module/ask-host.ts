/** OpenCode's hooks have no time limit, so nothing that one waits for may hang. */
const answerMs = 5000;

/** Resolves to undefined if OpenCode fails, or does not answer in time. */
export function askHost<Answer>(ask: () => Promise<Answer>): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, answerMs, undefined);
    const answer = Promise.resolve().then(ask);
    void answer.then(resolve, () => resolve(undefined)).then(() => clearTimeout(timer));
  });
}
