import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { json } from 'node:stream/consumers';
import type { ModelProtocol } from '@agent-bundle/hosts';
import type { Script } from './script.ts';

export interface ModelServer {
  url: string;
  /** Serves a script under a made-up key of its own, which is how sessions that run at once are told apart. */
  add(script: Script, onError: (error: unknown) => void): string;
  close(): void;
}

/** Answers these model protocols on a socket that is already listening. */
export function serveModel(listener: Server, protocols: ModelProtocol[]): ModelServer {
  const scripts = new Map<string, { script: Script; onError: (error: unknown) => void }>();

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '', headers } = request;
    // Each protocol has its own header for the key.
    const session = scripts.get(/scripted-[\da-f-]{36}/.exec(JSON.stringify(headers))?.[0] ?? '');
    const protocol = protocols.find(({ endpoint }) => endpoint.test(url));
    if (!session || !protocol) return void response.writeHead(404).end();
    try {
      const body = await json(request);
      const read = protocol.read(body, headers);
      const answer = protocol.write(await session.script.answer(protocol, read, body), url, read, body);
      response.writeHead(200, { 'content-type': answer.type }).end(answer.body);
    } catch (error) {
      session.onError(error);
      response.writeHead(400).end();
    }
  }

  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => void respond(request, response));
  server.listen(listener);

  return {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    add(script, onError) {
      const key = `scripted-${randomUUID()}`;
      scripts.set(key, { script, onError });
      return key;
    },
    close: () => server.close().closeAllConnections(),
  };
}
