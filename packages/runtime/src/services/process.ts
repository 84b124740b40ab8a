import { killGroup } from '../platform/groups.ts';
import { log } from '../platform/log.ts';
import { describeProblem } from '../platform/problems.ts';
import { openChannel } from '../wire/channel.ts';
import type { RouteEnvironment } from '../wire/environment.ts';
import { spawnBundle } from '../wire/renderer-process.ts';
import { structuredFrames } from '../wire/structured.ts';
import {
  type Call,
  type Failure,
  type FromService,
  type KeeperStart,
  type Reply,
  serviceArgument,
  type ToService,
} from './messages.ts';

const logDescriptor = 2;
const defaultIdleSeconds = 600;
const closeMs = 2000;
const blockedMs = 2000;
const startMs = 5 * 60_000;

/** One life of a service's process, as its keeper sees it. */
export interface ServiceProcess {
  /** Returns the function to call if its caller stops waiting. */
  call(call: Call, reply: (reply: Reply) => void): (isReplaced: boolean) => void;
  /** Whether any caller is waiting. */
  isBusy(): boolean;
  isIdle(): boolean;
  /** False once it has ended, or has been told to. */
  isServing(): boolean;
  hasEnded(): boolean;
  /** Lets it clean up, and then ends it with all that it started. */
  stop(): void;
  ended: Promise<void>;
}

/** `guard` is told of the process groups that must not outlive the keeper. */
export function startProcess(
  { plugin, service, root }: KeeperStart,
  { pluginRoot, variables }: RouteEnvironment,
  guard: (groups: number[]) => void,
): ServiceProcess {
  const peer = spawnBundle({ pluginRoot, cwd: root }, JSON.parse(variables), logDescriptor, [serviceArgument]);
  const send = openChannel<FromService, ToService>(peer.socket, structuredFrames, receive);
  /** In the order of the calls. */
  const waiting = new Map<number, (reply: Reply) => void>();
  /** The earliest call that lost its caller since the service last showed that it is not blocked. */
  let suspect: number | undefined;
  let verdict: NodeJS.Timeout | undefined;
  let children: number[] = [];
  let failure: Failure | undefined;
  let [lastId, usedAt, idleSeconds] = [0, performance.now(), defaultIdleSeconds];
  let [hasStarted, isServing, hasEnded] = [false, true, false];
  const startTimer = setTimeout(() => kill(`did not start within ${startMs / 60_000} minutes`), startMs);

  function receive(message: FromService): void {
    switch (message.type) {
      case 'started':
        hasStarted = true;
        clearTimeout(startTimer);
        idleSeconds = message.idle ?? idleSeconds;
        return;
      case 'not-started':
        failure = message.failure;
        return stop();
      case 'children':
        children = message.pids;
        return guard([peer.pid, ...children]);
      case 'pong':
        suspect = undefined;
        return clearTimeout(verdict);
      default:
        waiting.get(message.id)?.(message);
        waiting.delete(message.id);
        usedAt = performance.now();
    }
  }

  /** A service that spins can do nothing for anyone. But an earlier caller who still waits may expect it to take long. */
  function checkOn(id: number): void {
    if (!waiting.delete(id)) return;
    usedAt = performance.now();
    if (suspect !== undefined) return void (suspect = Math.min(suspect, id));
    suspect = id;
    send({ type: 'ping' });
    verdict = setTimeout(judge, blockedMs);
  }

  function judge(): void {
    const [earliest = Infinity] = waiting.keys();
    if (!hasStarted || earliest < suspect!) verdict!.refresh();
    else kill('was ended, because it was still blocked after its caller had given up');
  }

  function lost(what: string): Failure {
    const cause = `The service "${service}" ${what}.`;
    log(`error ${cause}`);
    return { message: describeProblem('service-lost', cause) };
  }

  function kill(why: string): void {
    failure ??= lost(why);
    isServing = false;
    peer.kill();
  }

  function stop(): void {
    if (!isServing) return;
    isServing = false;
    send({ type: 'leave' });
    const timer = setTimeout(() => kill('did not close in time'), closeMs);
    void ended.then(() => clearTimeout(timer));
  }

  const ended = new Promise<void>((resolve) => peer.socket.once('close', resolve)).then(() => {
    if (isServing || waiting.size > 0) failure ??= lost('ended unexpectedly');
    [isServing, hasEnded] = [false, true];
    for (const timer of [startTimer, verdict]) clearTimeout(timer);
    peer.kill();
    for (const pid of children) killGroup(pid);
    guard([]);
    for (const [id, reply] of waiting) reply({ type: 'failure', id, failure: failure! });
    waiting.clear();
  });

  guard([peer.pid]);
  send({ type: 'start', plugin, pluginRoot, service, root });
  log(`service ${service} started as ${peer.pid} for ${root}`);
  return {
    call(call, reply) {
      const id = ++lastId;
      waiting.set(id, (answer) => reply({ ...answer, id: call.id }));
      send({ ...call, id });
      return (isReplaced) => (isReplaced ? void waiting.delete(id) : checkOn(id));
    },
    isBusy: () => waiting.size > 0,
    isIdle: () => waiting.size === 0 && performance.now() - usedAt > idleSeconds * 1000,
    isServing: () => isServing,
    hasEnded: () => hasEnded,
    stop,
    ended,
  };
}
