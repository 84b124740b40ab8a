import type { Connection } from '../client/handshake.ts';
import { problem } from '../platform/problems.ts';
import type { Loaders, Place, ServiceAccess } from '../request/app.ts';
import { openChannel } from '../wire/channel.ts';
import { followEndpoint } from '../wire/endpoint.ts';
import { ownEnvironment } from '../wire/environment.ts';
import { structuredFrames } from '../wire/structured.ts';
import { rootOf, serviceAccess, type ServiceCall } from './access.ts';
import { connectToKeeper } from './connect.ts';
import { toError } from './failure.ts';
import type { Reply, ToKeeper } from './messages.ts';

/** A renderer's lasting connection to one keeper. */
interface Link {
  call(call: ServiceCall, signal: AbortSignal): Promise<unknown>;
  isCurrent(): boolean;
}

/** Services in processes of their own. Once a call has been sent, it is never repeated. */
export function remoteServices(loaders: Loaders): ServiceAccess {
  const links = new Map<string, Promise<Link>>();

  async function linkTo(service: string, place: Place): Promise<Link> {
    const root = rootOf(place);
    const key = `${service}\0${root}`;
    const known = links.get(key);
    const link = await known;
    if (link?.isCurrent()) return link;
    // Another call may have got here first.
    if (links.get(key) === known) {
      const opening = connectToKeeper(service, root, place).then((connection) => openLink(connection, service, place));
      links.set(key, opening);
      opening.catch(() => links.delete(key));
    }
    return links.get(key)!;
  }

  return serviceAccess(loaders, async (call, place, signal) => (await linkTo(call.service, place)).call(call, signal));
}

function openLink({ socket, folder, hello }: Connection, service: string, { pluginRoot }: Place): Link {
  const waiting = new Map<number, { resolve(value: unknown): void; reject(error: unknown): void }>();
  const endpoint = followEndpoint(folder);
  const lost = (): Error => problem('service-lost', `The service "${service}" ended unexpectedly.`);
  let lastId = 0;
  const send = openChannel<Reply, ToKeeper>(socket, structuredFrames, (reply) => {
    if (reply.type === 'result') waiting.get(reply.id)?.resolve(reply.value);
    else waiting.get(reply.id)?.reject(toError(reply.failure, pluginRoot));
  });
  // While it is idle, it must not count as something that a request left running.
  socket.unref().once('close', () => waiting.forEach(({ reject }) => reject(lost())));
  send({ type: 'hello', environment: ownEnvironment(pluginRoot) });

  return {
    isCurrent: () => socket.writable && endpoint()?.hello === hello,
    call({ method, args }, signal) {
      signal.throwIfAborted();
      const id = ++lastId;
      send({ type: 'call', id, method, args });
      function cancel(): void {
        send({ type: 'cancel', id, isReplaced: (signal.reason as Error).name === 'AbortError' });
        waiting.get(id)?.reject(signal.reason);
      }
      signal.addEventListener('abort', cancel);
      socket.ref();
      return new Promise((resolve, reject) => waiting.set(id, { resolve, reject })).finally(() => {
        waiting.delete(id);
        if (waiting.size === 0) socket.unref();
        signal.removeEventListener('abort', cancel);
      });
    },
  };
}
