import { jsonFrames, openChannel } from '../wire/channel.ts';
import { readEndpoint } from '../wire/endpoint.ts';
import { type FromWorker, sessionMark, type ToWorker } from '../wire/session.ts';
import { shakeHands } from './handshake.ts';

/** Resolves when the worker of a folder has finished its requests and deferred work, or is gone. */
export async function settleWorker(folder: string): Promise<void> {
  const endpoint = readEndpoint(folder);
  const connection = endpoint && (await shakeHands(folder, endpoint, sessionMark));
  if (!connection) return;
  const { socket } = connection;
  openChannel<FromWorker, ToWorker>(socket, jsonFrames, () => {})({ type: 'settle' });
  await new Promise((resolve) => socket.once('close', resolve));
}
