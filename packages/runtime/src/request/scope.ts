import { setMaxListeners } from 'node:events';
import { existsSync } from 'node:fs';
import { problem } from '../platform/problems.ts';
import { currentContext, lifeSignal } from './agent.ts';
import type { Known, Workspace } from '../identity/identity.ts';
import type { AgentContext } from './context.ts';
import { findWorkspace } from '../identity/workspace.ts';
import type { RequestFacts } from '../events/request-facts.ts';
import { makeDataFolder } from '../platform/folders.ts';
import { log, messageOf } from '../platform/log.ts';
import type { App, Place } from './app.ts';
import { placeKey } from './place.ts';
import { createProviders } from './providers.ts';
import { absentMembers, type RequestScope } from './storage/seam.ts';
import { builtWithout, type Model, noModel, noTranscript, type Transcript } from './talk/seam.ts';
import { absentElicit } from './elicit/seam.ts';
import type { AskPerson } from '../document/question.ts';

/** A directory that was deleted during the request must not pass for its parent, which has another store. */
function workspaceAt(cwd: string): Known<Workspace> {
  const workspace = findWorkspace(cwd);
  if (!existsSync(cwd)) throw problem('directory-gone', `The directory ${cwd} no longer exists.`);
  return workspace;
}

export function openScope(app: App, request: RequestFacts, signal: AbortSignal): RequestScope {
  let { event } = request;
  let ended = false;
  let askPerson: AskPerson | undefined;
  let found: Known<Workspace> | undefined;
  const cleanUps: (() => unknown)[] = [];
  const workspace = (): Known<Workspace> => (found ??= workspaceAt(request.cwd));
  const storage = app.storage?.open(request, workspace);
  const projectValues = app.projectSettings?.(request);
  let transcript: Transcript | undefined;
  let model: Model | undefined;
  let life: AbortController | undefined;

  function signalOfLife(): AbortSignal | undefined {
    if (ended) return undefined;
    if (signal.aborted) return signal;
    if (!life) {
      life = new AbortController();
      setMaxListeners(0, life.signal);
      signal.addEventListener('abort', () => life!.abort(signal.reason), { signal: life.signal });
    }
    return life.signal;
  }
  const place: Place = { app, plugin: request.plugin, pluginRoot: request.pluginRoot, cwd: request.cwd, workspace };
  // Without the call's id, so that commits there never pass for repeats of each other.
  place.openAt = (cwd) => openScope(app, { ...request, cwd, callId: undefined }, signal);

  function createHandle<Handle extends AgentContext>(members: object, onEventRead?: () => void): Handle {
    const { host, session, actor, pluginRoot } = request;
    const fields = {
      host,
      session,
      actor,
      pluginRoot,
      signal,
      [placeKey]: place,
      [lifeSignal]: signalOfLife,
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
      get transcript() {
        return (transcript ??= app.transcript?.(request) ?? noTranscript(builtWithout('transcript')));
      },
      get model() {
        return (model ??= app.model?.(request, signalOfLife) ?? noModel(builtWithout('model')));
      },
      get settings() {
        return app.settings?.(host, projectValues) ?? {};
      },
      get elicit() {
        return app.elicit?.(askPerson, signal) ?? absentElicit;
      },
      get dataDir() {
        return makeDataFolder(request.plugin);
      },
      get services() {
        return app.services?.open(place, signal) ?? {};
      },
    };
    return new Proxy(Object.assign(fields, storage?.members ?? absentMembers, members) as Handle, {
      get(target, key) {
        if (ended && key !== lifeSignal)
          throw problem('no-request', 'This request has ended.', 'Await work inside the route, or hand it to defer().');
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
      if (keys.length > 0) await providers.settle(keys);
      return await currentContext.run(handle, task, handle);
    },
    askThrough: (ask) => void (askPerson = ask),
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
      life?.abort(new Error('The request has ended.'));
    },
  };
}
