import type { Socket } from 'node:net';
import { answerCall, findTool } from '../answer/call.ts';
import type { AgentDocument } from '../document/nodes.ts';
import { jsonFrames, openChannel } from '../wire/channel.ts';
import type { FromWorker, ToWorker } from '../wire/session.ts';
import { type PooledRequest, startRequest } from './request.ts';
import type { Worker } from './worker.ts';

/** Serves a lasting client, such as an MCP server, on an admitted socket. */
export function serveSession(worker: Worker, socket: Socket): void {
  const { manifest, codecs, memos, pool } = worker;
  const running = new Map<number, PooledRequest>();
  let client: ToWorker & { type: 'hello' };

  const send = openChannel<ToWorker, FromWorker>(socket, jsonFrames, (message) => {
    if (message.type === 'hello') client = message;
    else if (message.type === 'cancel') running.get(message.id)?.cancel('The caller cancelled it.');
    else if (message.type === 'settle') endWhenIdle();
    else {
      const release = worker.hold();
      run(message)
        .then((document) => send({ type: 'result', id: message.id, document }))
        .catch(() => socket.destroy())
        .finally(release);
    }
  });
  socket.on('close', () => {
    for (const request of running.values()) request.cancel('The caller went away.');
  });

  function endWhenIdle(): void {
    if (pool.isBusy()) setTimeout(endWhenIdle, 2);
    else socket.end();
  }

  async function run({ id, request }: ToWorker & { type: 'call' }): Promise<AgentDocument> {
    const route = findTool(manifest, request);
    if (!route) return [{ type: 'error', text: `There is no tool "${request.tool}".` }];
    const pooled = startRequest(pool, manifest.plugin.name, client.site, route.timeout);
    running.set(id, pooled);
    const document = await answerCall(
      { manifest, codec: codecs[client.host]!, memos, open: pooled.open },
      { route, request, cwd: client.site.cwd, onProgress: (progress) => send({ type: 'progress', id, progress }) },
    );
    running.delete(id);
    pooled.close(true);
    return document;
  }
}
