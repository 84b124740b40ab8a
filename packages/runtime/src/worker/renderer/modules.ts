import Module, { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runtimeFiles } from '../../manifest/manifest.ts';
import type { App } from '../../request/app.ts';

/** The project's loaded code. */
export interface LoadedModules {
  /** Whether Node itself has loaded a file from outside the bundle. */
  hasLoadedOutside(): boolean;
  /** Whether `takeOut` would leave nothing that the code has read. */
  canTakeOut(): boolean;
  /** Makes every module of the project run again at its next import, as in a new process. Returns the undoing. */
  takeOut(): () => void;
}

/** What code adds to these cannot be taken back, and adding it twice may throw. */
const builtIns: object[] = [
  ...[Object, Function, Array, String, Number, BigInt, Symbol, Promise, Error, Map, Set, Date, RegExp].flatMap(
    (type) => [type, type.prototype],
  ),
  JSON,
  Math,
  Reflect,
  process,
];

function countBuiltInMembers(): number {
  return builtIns.reduce((sum, object) => sum + Reflect.ownKeys(object).length, 0);
}

/** Call it before any of the project's code has run. `onFailure` is called when a module throws as it loads. */
export function watchModules(app: App, bundle: string, onFailure: () => void): LoadedModules {
  const { modules = {}, routes, providers } = app;
  for (const loaders of [routes, providers]) {
    for (const [key, load] of Object.entries(loaders)) {
      loaders[key] = () => {
        const loading = load();
        loading.catch(onFailure);
        return loading;
      };
    }
  }
  const ownModules = new Set(Object.keys(modules));
  const ownGlobals = new Set(Reflect.ownKeys(globalThis));
  const fetch = Object.getOwnPropertyDescriptor(globalThis, 'fetch');
  const ownMembers = countBuiltInMembers();
  const hasLoadedOutside = watchOutsideModules(bundle);
  // Node's own `fetch` adds these when it is first used.
  const newGlobals = (): (string | symbol)[] =>
    Reflect.ownKeys(globalThis).filter((key) => !ownGlobals.has(key) && !String(key).startsWith('Symbol(undici.'));
  const isDeletable = (key: string | symbol): boolean =>
    Object.getOwnPropertyDescriptor(globalThis, key)!.configurable!;

  return {
    hasLoadedOutside,
    canTakeOut: () => !hasLoadedOutside() && countBuiltInMembers() === ownMembers && newGlobals().every(isDeletable),
    takeOut() {
      const ids = Object.keys(modules).filter((id) => !ownModules.has(id));
      const [loaded, globals] = [takeMembers(modules, ids), takeMembers(globalThis, [...newGlobals(), 'fetch'])];
      if (fetch) Reflect.defineProperty(globalThis, 'fetch', fetch);
      return () => {
        Object.defineProperties(modules, loaded);
        Object.defineProperties(globalThis, globals);
      };
    },
  };
}

function takeMembers(object: object, keys: PropertyKey[]): PropertyDescriptorMap {
  const members: PropertyDescriptorMap = {};
  for (const key of keys) {
    const member = Object.getOwnPropertyDescriptor(object, key);
    if (member && Reflect.deleteProperty(object, key)) members[key] = member;
  }
  return members;
}

/** Tells whether Node itself has loaded a file from outside the bundle, which it keeps for good. */
function watchOutsideModules(bundle: string): () => boolean {
  const { cache } = createRequire(bundle);
  const preloaded = new Set(Object.keys(cache));
  // The store's engine reads nothing of a request.
  const engine = join(bundle, '../..', runtimeFiles.betterSqlite, sep);
  const isOutside = (file: string): boolean => !file.startsWith(engine);
  const hasRequired = (): boolean => Object.keys(cache).some((file) => !preloaded.has(file) && isOutside(file));

  let hasImported = false;
  if ('registerHooks' in Module) {
    (Module.registerHooks as (hooks: object) => void)({
      load(url: string, context: object, next: (url: string, context: object) => unknown): unknown {
        hasImported ||= url.startsWith('file:') ? isOutside(fileURLToPath(url)) : !url.startsWith('node:');
        return next(url, context);
      },
    });
    return () => hasImported || hasRequired();
  }
  // An older Node has no such hook, but loads its ES module loader only at the first `import()`.
  const { moduleLoadList } = process as unknown as { moduleLoadList: string[] };
  const { length } = moduleLoadList;
  return () => moduleLoadList.includes('NativeModule internal/modules/esm/translators', length) || hasRequired();
}
