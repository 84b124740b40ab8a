// What passes between a renderer, a service's keeper and the service's own process.
import type { WorkerPlace } from '../platform/worker-place.ts';
import type { RouteEnvironment } from '../wire/environment.ts';

/** What a new keeper gets on its standard input. Its standard error is the log. */
export interface KeeperStart extends WorkerPlace {
  plugin: string;
  pluginRoot: string;
  build: string;
  service: string;
  root: string;
  folder: string;
  /** It serves only the renderer that started it. */
  once: boolean;
}

export interface Call {
  type: 'call';
  id: number;
  method: string;
  args: unknown[];
}

export interface Cancel {
  type: 'cancel';
  id: number;
  /** Its caller did not run out of time, but was replaced by a newer one. */
  isReplaced: boolean;
}

/** V8 would copy an error without its name and its code. */
export interface Failure {
  message: string;
  name?: string;
  code?: string | number;
  /** Without the path of the plugin's folder, which differs between hosts. */
  stack?: string;
}

export type Reply = { type: 'result'; id: number; value: unknown } | { type: 'failure'; id: number; failure: Failure };

/** `hello` comes first. If this caller's call starts the service, it runs in that environment. */
export type ToKeeper = { type: 'hello'; environment: RouteEnvironment } | Call | Cancel;

export type ToService =
  | { type: 'start'; plugin: string; pluginRoot: string; service: string; root: string }
  | Call
  | { type: 'ping' }
  | { type: 'leave' };

export type FromService =
  | { type: 'started'; idle: number | undefined }
  | { type: 'not-started'; failure: Failure }
  | Reply
  | { type: 'pong' }
  /** The ids of its children, any of which may lead a group of its own. */
  | { type: 'children'; pids: number[] };

/** The argument that makes the project's bundle run a service, and not a renderer. */
export const serviceArgument = 'service';
