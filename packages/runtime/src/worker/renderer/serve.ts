import { Agent } from '../../document/elements.ts';
import { encodeDocument } from '../../document/encode.ts';
import type { Chunk } from '../../document/nodes.ts';
import { callersVariable } from '../../identity/callers.ts';
import { keepHeapSmall } from '../../platform/heap.ts';
import { log } from '../../platform/log.ts';
import { createParking } from '../../platform/parking.ts';
import { becomePeer } from '../../platform/peer.ts';
import type { App } from '../../request/app.ts';
import { openRequest, type Request } from '../../request/request.ts';
import { InputError } from '../../request/route.ts';
import { keepJobReports } from '../../request/storage/job-reports.ts';
import { onStoreWarning } from '../../request/storage/warnings.ts';
import { onNoticeChange } from '../../store/notices/changes.ts';
import { openChannel } from '../../wire/channel.ts';
import { rendererFrames } from '../frames.ts';
import type { Condition, FromRenderer, Move, ToRenderer } from '../messages.ts';
import { type Deferral, work } from './jobs.ts';
import { createErrorDescriber } from './locate.ts';
import { type Origin, origins, type Turn } from './origin.ts';
import { setVariable } from './surroundings.ts';
import { createTurns } from './turns.ts';
import { trackQuestions } from '../../wire/questions.ts';

/** Requests whose jobs may wait in one process, where they will all run at once. */
const maxDeferrals = 32;

/** After this long it waits to be asked again, because an `abort` may be lying unread behind a route that blocked. */
const maxUnaskedMs = 20;

/** Whatever the event, none of these decides, rewrites or is a mistake. */
const informingTypes = new Set(['context', 'markdown', 'warning', 'message']);

function onlyInforms(chunk: Chunk): boolean {
  return Array.isArray(chunk) && chunk.every(({ type }) => informingTypes.has(type));
}

/** The renderer process: serves its dispatcher on descriptor 3, one request at a time. `bundle` is its own file. */
export function serveRenderer(app: App, bundle: string): void {
  const locateError = createErrorDescriber(bundle);
  const describeError = (error: unknown): string => (error instanceof InputError ? error.message : locateError(error));
  const fail = (error: unknown): void => send({ type: 'failed', error: describeError(error) });
  const refuse = (error: unknown): void => send({ type: 'refused', error: describeError(error) });
  const socket = becomePeer().once('close', leave);
  const send = openChannel<ToRenderer, FromRenderer>(socket, rendererFrames, (message) => {
    receive(message).catch(fail);
  });
  const openJobs = keepJobReports();
  const questions = trackQuestions();
  const askPerson = questions.askBy(send);
  const deferrals: Deferral[] = [];
  let request: Request;
  /** The current request's turn. */
  let turn: Turn | undefined;
  let leaving: Promise<void> | undefined;
  // A signal is slow to make, so each request's is made when the one before has closed.
  let controller = new AbortController();

  function rest(condition: Partial<Condition> = turns.condition()): void {
    if (deferrals.length === 0) parking.park();
    send({ type: 'rested', condition: { ...condition, hasJobs: deferrals.length > 0, spent: turns.spent } });
  }

  function prepare(move: Move | undefined): void {
    const isPinned = !turns.prepare(move, deferrals.length > 0);
    rest({ ...turns.condition(), isPinned });
  }

  async function render({ id, route, input, following = [] }: ToRenderer & { type: 'render' }): Promise<void> {
    const routes = [route, ...following];
    const { signal } = controller;
    const until = performance.now() + maxUnaskedMs;
    for (let [at, goesOn] = [0, true]; goesOn && !signal.aborted; at++) {
      const [current, next] = [routes[at]!, routes[at + 1]];
      goesOn = false;
      const write = (chunk: Chunk): void => {
        const goesOnTo = onlyInforms(chunk) && performance.now() < until ? next?.file : undefined;
        goesOn ||= goesOnTo !== undefined;
        send({ type: 'chunk', id: id + at, chunk, goesOnTo });
      };
      // The dispatcher must know which route is running, even if that one never yields.
      if (socket.writableLength > 0) await new Promise((resolve) => socket.write('', resolve));
      setVariable(process.env, callersVariable, turns.callersOf(request.facts, current.file));
      await origins.run({ turn: turn! }, request.render, { route: current, input, askPerson }, write);
    }
  }

  async function receive(message: ToRenderer): Promise<void> {
    if (message.type === 'leave') return leave();
    if (message.opens || message.type === 'prepare') parking.unpark();
    if (message.opens) {
      turn = turns.begin();
      request = openRequest(app, message.opens, describeError, controller);
    }
    switch (message.type) {
      case 'prepare':
        return prepare(message.move);
      case 'rewrite':
        return request.rewrite(message.event);
      case 'render':
        return render(message);
      case 'response':
        return questions.receive(message);
      case 'lease':
        return origins
          .run({ turn: turn! }, request.lease, message.budget)
          .then((text) => send({ type: 'leased', text }), refuse);
      case 'peek':
        return origins
          .run({ turn: turn! }, request.hasWake)
          .then((hasWake) => send({ type: 'peeked', hasWake }), refuse);
      case 'depart':
        return origins.run({ turn: turn! }, request.depart).then(() => send({ type: 'departed' }), refuse);
      case 'abort':
        return request.abort(message.reason);
      case 'close':
        await origins.run({ turn: turn! }, request.close, message.delivered);
        if (openJobs.isAnyOf(request.facts)) deferrals.push({ request, turn: turn! });
        else turns.end();
        if (deferrals.length >= maxDeferrals) turns.spent ??= 'It held as many jobs as it may.';
        turn = undefined;
        rest();
        controller = new AbortController();
        // Node makes it only when it is first read.
        return void controller.signal;
      case 'work':
        await work(turns, deferrals.splice(0), (seconds) => send({ type: 'working', seconds }));
        openJobs.dropAll();
        turns.end();
        return rest();
    }
  }

  function leave(): void {
    leaving ??= Promise.resolve(app.storage?.close())
      .then(() => app.databases?.forEach((database) => database.close()))
      .catch((error: unknown) => console.error(describeError(error)))
      .then(() => process.exit());
  }

  /** An uncaught error fails the request or the job whose code threw it, and no other. */
  function onUncaught(error: unknown): void {
    const origin = origins.getStore();
    if (turn && (!origin || isCurrent(origin))) return fail(error);
    turns.spent ??= 'It met an uncaught error.';
    log(`error Uncaught, after its route had answered: ${describeError(error)}`);
    origin?.crash?.(error);
  }

  const isCurrent = (origin: Origin): boolean => origin.turn === turn;
  // A stray rejection may come from a request that is long over, so it must not fail the present one.
  process.on('unhandledRejection', (error) => console.error(`Unhandled rejection: ${describeError(error)}`));
  process.on('uncaughtException', onUncaught);
  const turns = createTurns(app, bundle, isCurrent);
  const parking = createParking(turns.hasLeftovers);
  onNoticeChange((notice) => send({ type: 'notice', notice }));
  onStoreWarning((text) => send({ type: 'warning', text }));
  Error.stackTraceLimit = 30;
  keepHeapSmall();
  parking.park();
  send({ type: 'ready' });
  // React's first render is its slowest, and the first request is still on its way.
  setImmediate(() => encodeDocument(Agent.Text({}), { write() {}, describeError }));
}
