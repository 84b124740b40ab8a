import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import type { ScratchPostgres } from './scratch-server.ts';

/** The network between a test's clients and its server. */
export interface Relay {
  url: string;
  /** `stall` passes nothing on. `lose-answer` lets the server have one request, and breaks the line at its answer. */
  mode: 'pass' | 'stall' | 'lose-answer';
  /** How often a client has spoken after the server did. */
  roundTrips: number;
  mostConnections: number;
  close(): void;
}

/**
 * Puts a relay in front of a scratch server, to count what passes and to break it. It listens on loopback or, given
 * a `folder`, on a socket there, which a real host reaches from its own network.
 *
 * @example
 * const relay = await startRelay(postgres, { folder: home.path });
 * await runHost('codex', { home, cwd, steps, env: { NOTES_POSTGRES_URL: relay.url } });
 */
export async function startRelay({ url, port }: ScratchPostgres, { folder }: { folder?: string } = {}): Promise<Relay> {
  const clients = new Set<Socket>();
  const listener = createServer({ noDelay: true }, (client) => {
    const server = connect({ port, host: '127.0.0.1', noDelay: true });
    const hangUp = (): void => {
      clients.delete(client.destroy());
      server.destroy();
    };
    let isWaiting = false;
    relay.mostConnections = Math.max(relay.mostConnections, clients.add(client).size);
    for (const socket of [client, server]) socket.on('error', hangUp).on('end', hangUp);
    client.on('data', (bytes) => {
      if (!isWaiting) relay.roundTrips++;
      isWaiting = true;
      if (relay.mode !== 'stall') server.write(bytes);
    });
    server.on('data', (bytes) => {
      isWaiting = false;
      if (relay.mode !== 'lose-answer') return void client.write(bytes);
      relay.mode = 'pass';
      hangUp();
    });
  });
  const place = folder ? { path: join(folder, `.s.PGSQL.${port}`) } : { host: '127.0.0.1', port: 0 };
  await once(listener.listen(place), 'listening');
  const relay: Relay = {
    url: folder
      ? `${url}?host=${encodeURIComponent(folder)}`
      : url.replace(`:${port}/`, `:${(listener.address() as AddressInfo).port}/`),
    mode: 'pass',
    roundTrips: 0,
    mostConnections: 0,
    close() {
      listener.close();
      for (const client of clients) client.destroy();
    },
  };
  return relay;
}
