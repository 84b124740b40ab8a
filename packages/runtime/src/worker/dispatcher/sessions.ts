import type { Socket } from 'node:net';
import { answerCall, callerReasons, findRoute } from '../../pipeline/call.ts';
import type { TimedRequest } from '../../pipeline/deadlines.ts';
import { noAnswer } from '../../pipeline/hook.ts';
import type { OpenRunner } from '../../pipeline/runner.ts';
import type { AgentDocument } from '../../document/nodes.ts';
import type { TraceViewer } from '../../wire/trace-buffer.ts';
import { openChannel } from '../../wire/channel.ts';
import { jsonFrames } from '../../wire/json-frames.ts';
import type { FromWorker, ToWorker } from '../../wire/session.ts';
import { startHook } from './hook-run.ts';
import { startRequest } from './request.ts';
import type { Worker } from './worker.ts';
import { trackQuestions } from '../../wire/questions.ts';

/** Serves a lasting client, such as an MCP server, a host's module or a viewer of the trace, on an admitted socket. */
export function serveSession(worker: Worker, socket: Socket): void {
  const { manifest, codecs, memos, pool, tracer } = worker;
  const running = new Map<number, Pick<TimedRequest, 'cancel'>>();
  /** By a hook's id: tells whether the host has its answer. */
  const deliveries = new Map<number, (isDelivered: boolean) => void>();
  const questions = trackQuestions();
  let client: ToWorker & { type: 'hello' };
  let env: NodeJS.ProcessEnv;
  let viewer: TraceViewer | undefined;

  const send = openChannel<ToWorker, FromWorker>(socket, jsonFrames, (message) => {
    if (message.type === 'hello') [client, env] = [message, JSON.parse(message.environment.variables)];
    else if (message.type === 'taken') deliveries.get(message.id)?.(true);
    else if (message.type === 'cancel') cancel(message.id);
    else if (message.type === 'response') questions.receive(message);
    else if (message.type === 'settle') endWhenIdle();
    else if (message.type === 'watch') sendTrace();
    else {
      const release = worker.hold();
      (message.type === 'hook' ? runHook(message) : runCall(message)).catch(() => socket.destroy()).finally(release);
    }
  });
  socket.on('close', () => {
    viewer?.detach();
    for (const request of running.values()) request.cancel(callerReasons.gone);
    for (const tell of deliveries.values()) tell(false);
  });

  function cancel(id: number): void {
    running.get(id)?.cancel(callerReasons.cancelled);
    deliveries.get(id)?.(false);
  }

  function sendTrace(): void {
    viewer ??= tracer.attach((entries) => send({ type: 'trace', entries }));
    viewer.pull();
  }

  function endWhenIdle(): void {
    if (pool.isBusy()) setTimeout(endWhenIdle, 2);
    else socket.end();
  }

  async function runHook({ id, hook: hookId, payload: text }: ToWorker & { type: 'hook' }): Promise<void> {
    const { host, environment } = client;
    const hook = manifest.hooks[host]?.find((each) => each.id === hookId);
    // A host may still hold the hooks of an earlier build.
    if (!hook) return send({ type: 'answer', id, answer: noAnswer });
    const delivered = new Promise<boolean>((resolve) => deliveries.set(id, resolve));
    const arrived = { host, hook, payload: { text }, environment, env };
    const run = startHook(worker, arrived, (answer) => send({ type: 'answer', id, answer }));
    running.set(id, run);
    await run.answered.finally(() => void delivered.then(run.close));
    await delivered;
    running.delete(id);
    deliveries.delete(id);
  }

  async function runCall({ id, request }: ToWorker & { type: 'call' }): Promise<void> {
    const answer = (document: AgentDocument): void => send({ type: 'result', id, document });
    const route = findRoute(manifest, request);
    if (!route) return answer([{ type: 'error', text: `There is no ${request.kind ?? 'tool'} "${request.tool}".` }]);
    const pooled = startRequest(worker, client.environment, route.timeout);
    running.set(id, pooled);
    let traceResult: ((document: AgentDocument) => void) | undefined;
    const open: OpenRunner = (facts) => {
      // The trace is of agents, and a `--watch` would flood it.
      if (request.kind === 'cli') return pooled.open(facts);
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
        askPerson: questions.askBy((asked) => send({ ...asked, id })),
      },
    );
    answer(document);
    traceResult?.(document);
    running.delete(id);
    void pooled.close(true);
  }
}
