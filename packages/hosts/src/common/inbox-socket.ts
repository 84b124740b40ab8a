import { once } from 'node:events';
import { connect } from 'node:net';

const patienceMs = 10_000;

/** Writes to the socket on which a session takes messages from its own processes, one line of JSON each. */
export async function sendToInbox(path: string | undefined, messages: object[]): Promise<void> {
  if (!path) throw new Error('Its session takes no messages.');
  const socket = connect({ path, signal: AbortSignal.timeout(patienceMs) }).resume();
  socket.end(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
  await once(socket, 'close');
}
