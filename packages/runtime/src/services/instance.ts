import { setMaxListeners } from 'node:events';
import { findWorkspace } from '../identity/workspace.ts';
import { makeDataFolder } from '../platform/folders.ts';
import { log, messageOf } from '../platform/log.ts';
import { currentContext } from '../request/agent.ts';
import type { Place } from '../request/app.ts';
import { servicePlace } from '../request/place.ts';
import type { ServiceConfig, ServiceContext } from '../request/services.ts';

/** A service's own code, running in this process. */
export interface Instance {
  started: Promise<ServiceConfig | undefined>;
  /** Waits until it has started. */
  call(method: string, args: unknown[]): Promise<unknown>;
  close(): Promise<void>;
}

/** `cwd` is the root that it serves. */
export function startInstance(name: string, { app, plugin, pluginRoot, cwd }: Omit<Place, 'workspace'>): Instance {
  const place: Place = { app, plugin, pluginRoot, cwd, workspace: () => findWorkspace(cwd) };
  // Under the test kit a request is running, and the service must not take that for its own.
  const inside = <Result>(work: () => Result): Result => currentContext.exit(() => servicePlace.run(place, work));
  const life = new AbortController();
  const cleanUps: (() => unknown)[] = [];
  setMaxListeners(0, life.signal);
  const context: ServiceContext = {
    root: cwd,
    pluginRoot,
    signal: life.signal,
    onClose: (cleanUp) => void cleanUps.push(cleanUp),
    get dataDir() {
      return makeDataFolder(plugin);
    },
  };

  const starting = inside(async () => {
    const { default: start, config } = await app.services!.loaders[name]!();
    const methods: unknown = typeof start === 'function' && (await start(context));
    if (typeof methods !== 'object' || methods === null) {
      throw new Error(`The service "${name}" must default-export a function that returns an object of methods.`);
    }
    return { methods, config: config as ServiceConfig | undefined };
  });

  return {
    started: starting.then(({ config }) => config),
    async call(method, args) {
      const { methods } = await starting;
      const member: unknown = Reflect.get(methods, method);
      if (typeof member !== 'function') throw new Error(`The service "${name}" has no method "${method}".`);
      return inside(() => member.apply(methods, args));
    },
    async close() {
      for (const cleanUp of cleanUps.splice(0).reverse()) {
        try {
          await inside(cleanUp);
        } catch (error) {
          log(`error The service "${name}" failed to close: ${messageOf(error)}`);
        }
      }
      life.abort(new Error('The service has stopped.'));
    },
  };
}
