import { decodeDocument, type ProgressListener } from '../document/decode.ts';
import type { AgentDocument } from '../document/nodes.ts';
import { workerStartSeconds } from '../limits.ts';
import { log } from '../log.ts';
import type { SentNotice } from '../notices/handle.ts';
import type { FromRenderer, ToRenderer } from '../renderer/messages.ts';
import type { RouteCall } from '../renderer/route.ts';
import type { RendererProcess } from '../renderer/spawn.ts';
import { openChannel } from '../wire/channel.ts';
import { structuredFrames } from '../wire/structured.ts';

/** The dispatcher's end of a renderer process. One step at a time; each rejects if the process dies. */
export interface Renderer {
  pid: number;
  alive: boolean;
  ready: Promise<unknown>;
  /** Told of each notice that the present request, or a job that it deferred, has changed. */
  onNotice?(notice: SentNotice): void;
  send(message: ToRenderer): void;
  render(call: RouteCall, onProgress?: ProgressListener): Promise<AgentDocument>;
  lease(budget: number): Promise<string>;
  depart(): Promise<unknown>;
  /** Ends the request, and resolves when its deferred work is done too. */
  close(delivered: boolean): Promise<unknown>;
  /** Kills its whole process group. */
  kill(reason: string): void;
}

interface Step {
  until: FromRenderer['type'];
  resolve(message: FromRenderer): void;
  reject(error: Error): void;
  onChunk?(chunk: Uint8Array): void;
}

/** For `onClose` callbacks and the store, on top of what deferred jobs ask for. */
const closeSeconds = 10;

export function attachRenderer({ pid, socket }: RendererProcess, onExit: () => void): Renderer {
  let step: Step | undefined;
  let killTimer: NodeJS.Timeout | undefined;
  let killAt = 0;

  const send = openChannel<FromRenderer, ToRenderer>(socket, structuredFrames, (message) => {
    if (message.type === 'flight') step?.onChunk?.(message.chunk);
    else if (message.type === 'notice') renderer.onNotice?.(message.notice);
    else if (message.type === 'refused') finishStep()?.reject(new Error(message.error));
    else if (message.type === 'failed') kill(message.error);
    else if (message.type === 'working') allow(message.seconds + closeSeconds, 'Deferred work ran past its timeout.');
    else if (message.type === step?.until) finishStep()?.resolve(message);
  });
  socket.on('close', () => kill('Its process exited.'));

  function awaitMessage<Type extends FromRenderer['type']>(
    until: Type,
    onChunk?: Step['onChunk'],
  ): Promise<FromRenderer & { type: Type }> {
    if (!renderer.alive) return Promise.reject(new Error('Its process exited.'));
    return new Promise((resolve, reject) => (step = { until, resolve: resolve as Step['resolve'], reject, onChunk }));
  }

  function finishStep(): Step | undefined {
    const finished = step;
    step = undefined;
    killAt = 0;
    clearTimeout(killTimer);
    return finished;
  }

  function allow(seconds: number, reason: string): void {
    killAt = Math.max(killAt, Date.now() + seconds * 1000);
    clearTimeout(killTimer);
    killTimer = setTimeout(kill, killAt - Date.now(), reason);
  }

  function kill(reason: string): void {
    if (!renderer.alive) return;
    renderer.alive = false;
    log(`renderer ${pid} ended: ${reason}`);
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // The whole group has exited already.
    }
    socket.destroy();
    finishStep()?.reject(new Error(reason));
    onExit();
  }

  const renderer: Renderer = {
    pid,
    alive: true,
    ready: Promise.resolve(),
    send,
    kill,
    async render({ route: { file, providers, kind }, input }, onProgress) {
      const decoder = decodeDocument(onProgress);
      send({ type: 'render', route: { file, providers, kind }, input });
      await awaitMessage('rendered', decoder.write);
      return decoder.end();
    },
    async lease(budget) {
      send({ type: 'lease', budget });
      return (await awaitMessage('leased')).text;
    },
    depart() {
      send({ type: 'depart' });
      return awaitMessage('departed');
    },
    close(delivered) {
      send({ type: 'close', delivered });
      if (renderer.alive) allow(closeSeconds, 'A request did not close in time.');
      return awaitMessage('closed');
    },
  };
  renderer.ready = awaitMessage('ready');
  allow(workerStartSeconds * 3, 'Its process did not start in time.');
  return renderer;
}
