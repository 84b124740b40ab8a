import type { Socket } from 'node:net';
import { answerCall, callerReasons, findRoute } from '../../pipeline/call.ts';
import type { TimedRequest } from '../../pipeline/deadlines.ts';
import type { OpenRunner } from '../../pipeline/runner.ts';
import type { AgentDocument } from '../../document/nodes.ts';
import type { TraceViewer } from '../../wire/trace-buffer.ts';
import { jsonFrames, openChannel } from '../../wire/channel.ts';
import type { FromWorker, ToWorker } from '../../wire/session.ts';
import { startRequest } from './request.ts';
import type { Worker } from './worker.ts';

/** Serves a lasting client, such as an MCP server or a viewer of the trace, on an admitted socket. */
export function serveSession(worker: Worker, socket: Socket): void {
  const { manifest, codecs, memos, pool, tracer } = worker;
  const running = new Map<number, TimedRequest>();
  let client: ToWorker & { type: 'hello' };
  let viewer: TraceViewer | undefined;

  const send = openChannel<ToWorker, FromWorker>(socket, jsonFrames, (message) => {
    if (message.type === 'hello') client = message;
    else if (message.type === 'cancel') running.get(message.id)?.cancel(callerReasons.cancelled);
    else if (message.type === 'settle') endWhenIdle();
    else if (message.type === 'watch') sendTrace();
    else {
      const release = worker.hold();
      run(message)
        .catch(() => socket.destroy())
        .finally(release);
    }
  });
  socket.on('close', () => {
    viewer?.detach();
    for (const request of running.values()) request.cancel(callerReasons.gone);
  });

  function sendTrace(): void {
    viewer ??= tracer.attach((entries) => send({ type: 'trace', entries }));
    viewer.pull();
  }

  function endWhenIdle(): void {
    if (pool.isBusy()) setTimeout(endWhenIdle, 2);
    else socket.end();
  }

  async function run({ id, request }: ToWorker & { type: 'call' }): Promise<void> {
    const answer = (document: AgentDocument): void => send({ type: 'result', id, document });
    const route = findRoute(manifest, request);
    if (!route) return answer([{ type: 'error', text: `There is no ${request.kind ?? 'tool'} "${request.tool}".` }]);
    const pooled = startRequest(worker, client.environment, route.timeout);
    running.set(id, pooled);
    let traceResult: ((document: AgentDocument) => void) | undefined;
    const open: OpenRunner = (facts) => {
      traceResult = tracer.call(client.environment.variables, {
        host: facts.host,
        actor: facts.actor,
        request,
        file: route.file,
      });
      return pooled.open(facts);
    };
    const document = await answerCall(
      { manifest, codec: codecs[client.host]!, memos, open },
      {
        route,
        request,
        cwd: client.environment.cwd,
        onProgress: (progress) => send({ type: 'progress', id, progress }),
      },
    );
    answer(document);
    traceResult?.(document);
    running.delete(id);
    void pooled.close(true);
  }
}
