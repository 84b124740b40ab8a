import { decodeDocument } from '../../document/decode.ts';
import type { AgentDocument, NodeOf } from '../../document/nodes.ts';
import { workerStartSeconds } from '../../manifest/limits.ts';
import type { RouteRunner } from '../../pipeline/runner.ts';
import type { Peer } from '../../platform/peer.ts';
import { log } from '../../platform/log.ts';
import { describeProblem } from '../../platform/problems.ts';
import type { SentNotice } from '../../store/notices/handle.ts';
import type { Condition, FromRenderer, Move, Order, ToRenderer } from '../messages.ts';
import type { RouteCall } from '../../request/route.ts';
import type { RequestFacts } from '../../events/request-facts.ts';
import { openChannel } from '../../wire/channel.ts';
import { rendererFrames } from '../frames.ts';
import { respond } from '../../wire/questions.ts';
import { createBacklog } from './backlog.ts';

/** The dispatcher's end of a renderer process. One step at a time; each rejects if the process dies. */
export interface Renderer {
  pid: number;
  alive: boolean;
  ready: Promise<unknown>;
  /** As of its latest `prepare`, `close` or `work`. */
  condition: Condition;
  /** Told of each notice that the present request, or a job that it deferred, has changed. */
  onNotice?(notice: SentNotice): void;
  /** Proves that it still answers, and clears away what earlier requests left. */
  prepare(move?: Move): Promise<void>;
  /** Makes the next order the first of this request. */
  open(request: RequestFacts): void;
  send(order: Order): void;
  render: RouteRunner['render'];
  lease(budget: number): Promise<string>;
  hasWake(): Promise<boolean>;
  depart(): Promise<unknown>;
  close(delivered: boolean): Promise<void>;
  /** Runs the jobs that its requests have deferred. */
  work(): Promise<void>;
  /** Lets it close its stores and exit, and then kills what is left. */
  retire(reason: string): void;
  /** Kills its whole process group. */
  kill(reason: string): void;
}

interface Step {
  receive(message: FromRenderer): void;
  reject(error: Error): void;
}

/** For `onClose` callbacks and the store, on top of what deferred jobs ask for. */
const closeSeconds = 10;
const retireSeconds = 3;
const exited = describeProblem('renderer-lost', 'Its process exited.');

export function attachRenderer(peer: Peer, onExit: () => void): Renderer {
  const { pid, socket } = peer;
  let step: Step | undefined;
  let killTimer: NodeJS.Timeout | undefined;
  let exitReason = exited;
  let opens: RequestFacts | undefined;
  let lastRender = 0;
  /** Plain documents in a row. So many routes are named ahead, which bounds the work that is wasted. */
  let streak = 0;
  let askPerson: RouteCall['askPerson'];
  const warnings: NodeOf<'warning'>[] = [];

  const backlog = createBacklog((message) => {
    if (!renderer.alive) return;
    if (message.type === 'notice') renderer.onNotice?.(message.notice);
    else if (message.type === 'warning') warnings.push(message);
    // Not by `send`, which would open a request that came meanwhile.
    else if (message.type === 'question') void respond(message, askPerson).then(write);
    else if (message.type === 'refused') finishStep()?.reject(new Error(message.error));
    else if (message.type === 'failed') kill(message.error);
    else if (message.type === 'working') allow(message.seconds + closeSeconds, 'Deferred work ran past its timeout.');
    else step?.receive(message);
  });
  const write = openChannel<FromRenderer, ToRenderer>(socket, rendererFrames, backlog.receive);
  socket.on('close', () => kill(exitReason));

  function send(order: Order): void {
    if (backlog.awaited() && order.type !== 'abort') return kill('It had gone on to a route that was not to run.');
    write({ ...order, opens });
    opens = undefined;
  }

  function startStep<T>(listen: (resolve: (value: T) => void, reject: Step['reject']) => Step['receive']): Promise<T> {
    if (!renderer.alive) return Promise.reject(new Error(exited));
    return new Promise((resolve, reject) => (step = { receive: listen(resolve, reject), reject }));
  }

  function awaitMessage<Type extends FromRenderer['type']>(type: Type): Promise<FromRenderer & { type: Type }> {
    return startStep((resolve) => (message) => {
      if (message.type !== type) return;
      finishStep();
      resolve(message as FromRenderer & { type: Type });
    });
  }

  function finishStep(): Step | undefined {
    const finished = step;
    step = undefined;
    clearTimeout(killTimer);
    return finished;
  }

  function allow(seconds: number, reason: string): void {
    clearTimeout(killTimer);
    killTimer = setTimeout(kill, seconds * 1000, reason);
  }

  async function rest(order: Order, lateReason: string): Promise<void> {
    send(order);
    if (renderer.alive) allow(closeSeconds, lateReason);
    renderer.condition = (await awaitMessage('rested')).condition;
  }

  function kill(reason: string): void {
    if (!renderer.alive) return;
    renderer.alive = false;
    log(`renderer ${pid} ended: ${reason}`);
    peer.kill();
    finishStep()?.reject(new Error(reason));
    onExit();
  }

  const renderer: Renderer = {
    pid,
    alive: true,
    ready: Promise.resolve(),
    condition: { hasJobs: false },
    send,
    kill,
    prepare: (move) => rest({ type: 'prepare', move }, 'It stopped answering.'),
    work: () => rest({ type: 'work' }, 'Deferred work did not start in time.'),
    retire(reason) {
      exitReason = reason;
      send({ type: 'leave' });
      allow(retireSeconds, reason);
    },
    open: (request) => void ([opens, streak] = [request, 0]),
    render(route, { input, onProgress, askPerson: ask, following } = {}) {
      askPerson = ask;
      const id = ++lastRender;
      const hasBegun = backlog.awaited() === route.file;
      if (!hasBegun)
        send({ type: 'render', id, route: brief(route), input, following: following?.(streak).map(brief) });
      const { write: decode, document } = decodeDocument(onProgress);
      const rendering = startStep<AgentDocument>((resolve, reject) => {
        // Only an event's or a tool's document has room for a warning.
        document.then((nodes) => resolve(route.kind ? nodes : [...nodes, ...warnings.splice(0)]), reject);
        return (message) => {
          if (message.type !== 'chunk' || message.id !== id) return;
          streak = Array.isArray(message.chunk) ? streak + 1 : 0;
          decode(message.chunk);
        };
      });
      if (hasBegun) backlog.resume();
      return rendering;
    },
    async lease(budget) {
      send({ type: 'lease', budget });
      return (await awaitMessage('leased')).text;
    },
    async hasWake() {
      send({ type: 'peek' });
      return (await awaitMessage('peeked')).hasWake;
    },
    depart() {
      send({ type: 'depart' });
      return awaitMessage('departed');
    },
    async close(delivered) {
      askPerson = undefined;
      // The request could not even be sent.
      if (opens) return void (opens = undefined);
      return rest({ type: 'close', delivered }, 'A request did not close in time.');
    },
  };
  renderer.ready = awaitMessage('ready');
  allow(workerStartSeconds * 3, describeProblem('renderer-lost', 'Its process did not start in time.'));
  return renderer;
}

function brief({ file, providers, kind }: RouteCall['route']): RouteCall['route'] {
  return { file, providers, kind };
}
