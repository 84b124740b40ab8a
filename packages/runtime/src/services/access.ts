import { setMaxListeners } from 'node:events';
import type { Loaders, Place, ServiceAccess } from '../request/app.ts';
import { untilAborted } from '../platform/until-aborted.ts';

export interface ServiceCall {
  service: string;
  method: string;
  args: unknown[];
}

/** Takes a call to its service. It may give up once `signal` aborts. */
export type Carrier = (call: ServiceCall, place: Place, signal: AbortSignal) => Promise<unknown>;

/** `await` and `JSON.stringify` look for these on any object. */
const notMethods = ['then', 'toJSON'];

export function serviceAccess(loaders: Loaders, carry: Carrier): ServiceAccess {
  function stub(service: string, place: Place, signal: AbortSignal): object {
    const get = (_: object, method: string | symbol): unknown =>
      typeof method === 'string' && !notMethods.includes(method)
        ? (...args: unknown[]) => whileWanted(signal, () => carry({ service, method, args }, place, signal))
        : undefined;
    return new Proxy({}, { get });
  }
  return {
    loaders,
    open: (place, signal) => Object.fromEntries(Object.keys(loaders).map((name) => [name, stub(name, place, signal)])),
  };
}

async function whileWanted<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
  signal.throwIfAborted();
  // A request may make any number of calls at once.
  setMaxListeners(0, signal);
  return untilAborted(work(), signal);
}

/** The folder that a service started from this place would serve. */
export function rootOf({ workspace, cwd }: Place): string {
  const found = workspace();
  return found.available ? found.value.root : cwd;
}
