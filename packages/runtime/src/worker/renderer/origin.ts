import { AsyncLocalStorage } from 'node:async_hooks';

/** One request's time in the process, its jobs included. */
export interface Turn {
  /** Set when the turn ends: the variables as it left them, for the callbacks that it left behind. */
  env?: NodeJS.ProcessEnv;
}

/** Who started the code that is running. Timers, sockets and promises carry it along. */
export interface Origin {
  turn: Turn;
  /** Stands in for the process's variables. */
  env?: NodeJS.ProcessEnv | undefined;
  /** Fails the job that this code belongs to. */
  crash?(error: unknown): void;
}

export const origins = new AsyncLocalStorage<Origin>();

/**
 * Stops code that a finished request left running from changing the variables, directory or umask, or from exiting.
 * Returns the function that puts the real `process.env` back, in case a route has replaced it.
 */
export function fenceProcess(isCurrent: (origin: Origin) => boolean): () => void {
  const { env, chdir, umask, exit } = process;
  const shared = { env };
  const holder = (): { env?: NodeJS.ProcessEnv | undefined } => {
    const origin = origins.getStore();
    return origin?.env ? origin : origin?.turn.env ? origin.turn : shared;
  };
  const accessor: PropertyDescriptor = {
    configurable: true,
    enumerable: true,
    get: () => holder().env,
    set: (value: NodeJS.ProcessEnv) => (holder().env = value),
  };

  function assertTurn(call: string): void {
    if (origins.getStore()?.turn.env) throw new Error(`${call} would disturb the other requests in this process.`);
  }

  process.chdir = (directory) => {
    assertTurn('process.chdir()');
    chdir(directory);
  };
  process.umask = (mask?: string | number) => {
    if (mask !== undefined) assertTurn('process.umask()');
    return umask(mask!);
  };
  process.exit = (...code) => {
    const origin = origins.getStore();
    if (!origin || isCurrent(origin)) return exit(...code);
    const error = new Error(`It called process.exit(${code[0] ?? ''}).`);
    origin.crash?.(error);
    throw error;
  };

  const restore = (): void => {
    shared.env = env;
    Object.defineProperty(process, 'env', accessor);
  };
  restore();
  return restore;
}
