import { existsSync, mkdirSync } from 'node:fs';
import { currentContext } from '../context/current.ts';
import type { Identity, Known, Workspace } from '../context/identity.ts';
import type { AgentContext } from '../context/types.ts';
import { findWorkspace } from '../context/workspace.ts';
import type { AgentEvent } from '../events/types.ts';
import { pluginFolders } from '../folders.ts';
import { log, messageOf } from '../log.ts';
import type { App } from './app.ts';
import { createProviders } from './providers.ts';
import { absentMembers, type StorageMount } from './storage.ts';

/** What the dispatcher knows of a request. */
export interface RequestFacts extends Identity {
  plugin: string;
  host: string;
  /** The hook's own directory, or the calling agent's. */
  cwd: string;
  pluginRoot: string;
  event?: AgentEvent;
  /** The host's id for the tool call, where it has one. */
  callId?: string;
}

/** One request, from its first route to its end. */
export interface RequestScope {
  request: RequestFacts;
  storage: StorageMount | undefined;
  /** Runs `task` under the request's handle, once the given providers (default all) have run. */
  run<T>(task: (context: AgentContext) => T, providers?: readonly string[]): Promise<Awaited<T>>;
  /** Makes later routes see the call as an earlier one rewrote it. */
  replaceEvent(event: AgentEvent): void;
  close(): Promise<void>;
}

/** A directory that was deleted during the request must not pass for its parent, which has another store. */
function workspaceAt(cwd: string): Known<Workspace> {
  const workspace = findWorkspace(cwd);
  if (!existsSync(cwd)) throw new Error(`The directory ${cwd} no longer exists.`);
  return workspace;
}

export function openScope(app: App, request: RequestFacts, signal: AbortSignal): RequestScope {
  let { event } = request;
  let ended = false;
  let found: Known<Workspace> | undefined;
  const cleanUps: (() => unknown)[] = [];
  const workspace = (): Known<Workspace> => (found ??= workspaceAt(request.cwd));
  const storage = app.storage?.mount(request, workspace);

  function createHandle<Handle extends AgentContext>(members: object, onEventRead?: () => void): Handle {
    const { host, session, actor, pluginRoot } = request;
    const fields = {
      host,
      session,
      actor,
      pluginRoot,
      signal,
      get event() {
        onEventRead?.();
        return event;
      },
      get workspace() {
        return workspace();
      },
      get machine() {
        return storage?.machine();
      },
      get settings() {
        return app.settings?.(host) ?? {};
      },
      get dataDir() {
        const { data } = pluginFolders(request.plugin);
        mkdirSync(data, { recursive: true, mode: 0o700 });
        return data;
      },
    };
    return new Proxy(Object.assign(fields, storage?.members ?? absentMembers, members) as Handle, {
      get(target, key) {
        if (ended) throw new Error('This request has ended. Await work inside the route, or hand it to defer().');
        return Reflect.get(target, key);
      },
    });
  }

  const onClose = (cleanUp: () => unknown): void => void cleanUps.push(cleanUp);
  const providers = createProviders(app.providers, (members, onEventRead) =>
    createHandle({ ...members, onClose }, onEventRead),
  );
  const handle = createHandle({ providers: providers.values });

  return {
    request,
    storage,
    async run<T>(
      task: (context: AgentContext) => T,
      keys: readonly string[] = Object.keys(app.providers),
    ): Promise<Awaited<T>> {
      await providers.settle(keys);
      return await currentContext.run(handle, task, handle);
    },
    replaceEvent(rewritten) {
      event = rewritten;
      providers.forgetEvent();
    },
    async close() {
      for (const cleanUp of cleanUps.reverse()) {
        try {
          await currentContext.run(handle, cleanUp);
        } catch (error) {
          log(`error A provider failed to close: ${messageOf(error)}`);
        }
      }
      ended = true;
    },
  };
}
