/** A hook payload must be smaller than this many bytes. */
export const maxPayloadBytes = 64 * 1024 * 1024;

/** Array items and object members in a hook payload. */
export const maxPayloadValues = 1_000_000;

/** Of arrays and objects, in a payload or an MCP call's arguments. */
export const maxNesting = 1000;

export const defaultTimeoutSeconds = 30;

/** How long a client waits for a worker to prove itself before it starts another. */
export const handshakeSeconds = 2;

/** How long a client waits for a new worker. */
export const workerStartSeconds = 10;

/** Deadlines nest, so that the innermost party, which knows the most, gives the answer. */
export function nestedDeadlines(hookSeconds: number): { launcher: number; host: number } {
  const launcher = Math.ceil(hookSeconds) + 3;
  return { launcher, host: launcher + 2 * handshakeSeconds + workerStartSeconds + 3 };
}
