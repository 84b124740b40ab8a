import { openChannel } from '../wire/channel.ts';
import { jsonFrames } from '../wire/json-frames.ts';
import { type Endpoint, followEndpoint } from '../wire/endpoint.ts';
import { type FromWorker, sessionMark, type ToWorker } from '../wire/session.ts';
import { type ConnectOptions, connectToWorker } from './connect.ts';
import { type Connection, shakeHands } from './handshake.ts';

/** A lasting channel to a worker. */
export interface Session {
  send(message: ToWorker): void;
  /** Whether it is open, and its worker has not been dismissed or replaced. */
  isCurrent(): boolean;
  /** Resolves when either side has hung up. */
  closed: Promise<unknown>;
  close(): void;
  /** Lets the process exit while it is open. */
  unref(): void;
}

export type Receive = (message: FromWorker) => void;

/** With this build's worker, which it starts if none answers. */
export async function startSession(options: ConnectOptions, receive: Receive): Promise<Session> {
  return sessionOn(await connectToWorker({ ...options, mark: sessionMark }), receive);
}

/** With a worker that is running. It starts none, and resolves to undefined if that one does not answer. */
export async function joinSession(
  { folder, endpoint }: { folder: string; endpoint: Endpoint },
  receive: Receive = () => {},
): Promise<Session | undefined> {
  const connection = await shakeHands(folder, endpoint, sessionMark);
  return connection && sessionOn(connection, receive);
}

function sessionOn({ socket, folder, hello }: Connection, receive: Receive): Session {
  const endpoint = followEndpoint(folder);
  return {
    send: openChannel<FromWorker, ToWorker>(socket, jsonFrames, receive),
    isCurrent: () => socket.writable && endpoint()?.hello === hello,
    closed: new Promise((resolve) => socket.once('close', resolve)),
    close: () => void socket.destroy(),
    unref: () => void socket.unref(),
  };
}
