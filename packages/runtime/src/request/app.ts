import type { Known, Workspace } from '../identity/identity.ts';
import type { SettingsReader } from '../manifest/settings.ts';
import type { DatabaseFile } from '../store/database/file.ts';
import type { ProjectSettings } from './project-settings.ts';
import type { Services } from './services.ts';
import type { RequestScope, Storage } from './storage/seam.ts';
import type { TalkParts } from './talk/seam.ts';
import type { ElicitPart } from './elicit/seam.ts';

export type Module = Record<string, unknown>;

/** Modules load on first use, so one that throws as it loads fails only its own route. */
export type Loaders = Record<string, () => Promise<Module>>;

/** A project's code, as the generated entry hands it to the renderer. */
export interface App extends TalkParts {
  /** By source file, such as `src/events/stop.tsx`. */
  routes: Loaders;
  /** By key. */
  providers: Loaders;
  /** `src/state.ts`, if there is one. */
  state?: () => Promise<Module>;
  /** Absent from a bundle without settings. */
  settings?: SettingsReader;
  /** Absent from a bundle that opens no setting to projects. */
  projectSettings?: ProjectSettings;
  /** The variables that may hold a secret setting. */
  secretVariables?: string[];
  /** Absent from a bundle that asks the person nothing. */
  elicit?: ElicitPart;
  /** The bundler's cache. A module that is taken out of it runs again at its next import. */
  modules?: Record<string, unknown>;
  /** Absent from a bundle without state or notices. */
  storage?: Storage;
  /** Absent from a bundle without services. */
  services?: ServiceAccess;
  /** A folder that stands in for every database's own, for the test kit. */
  scratchStores?: string;
  /** Those that `openDatabase` has opened, by path. */
  databases?: Map<string, DatabaseFile>;
}

/** Where a plugin's code is running, for what it imports instead of taking from the handle. */
export interface Place {
  app: App;
  plugin: string;
  pluginRoot: string;
  cwd: string;
  workspace(): Known<Workspace>;
  /** The same request in another directory. A service has none. */
  openAt?(cwd: string): RequestScope;
}

/** Only a bundle with services has one, so no other carries their code. */
export interface ServiceAccess {
  loaders: Loaders;
  /** One request's `services`. Its calls reject when `signal` aborts. */
  open(place: Place, signal: AbortSignal): Services;
}

/** A route that a function such as `defineQueryTool` made carries its config and schemas on its default export. */
export function routeExports(module: Module): Module {
  return typeof module.default === 'function' ? { ...module.default, ...module } : module;
}
