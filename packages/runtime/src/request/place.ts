import type { Known, Workspace } from '../identity/identity.ts';
import { useAgent } from './agent.ts';
import type { App } from './app.ts';

/** Where a plugin's code is running, for what it imports instead of taking from the handle. */
export interface Place {
  app: App;
  plugin: string;
  pluginRoot: string;
  cwd: string;
  workspace(): Known<Workspace>;
}

/** A request's handle has its place under this key. */
export const placeKey: unique symbol = Symbol('place');

export function currentPlace(): Place {
  return Reflect.get(useAgent(), placeKey) as Place;
}
