import { AsyncLocalStorage } from 'node:async_hooks';
import { useAgent } from './agent.ts';
import type { Place } from './app.ts';

/** A request's handle has its place under this key. */
export const placeKey: unique symbol = Symbol('place');

/** A service has a place, but no request. */
export const servicePlace = new AsyncLocalStorage<Place>();

export function currentPlace(): Place {
  return servicePlace.getStore() ?? (Reflect.get(useAgent(), placeKey) as Place);
}
