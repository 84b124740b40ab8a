import { isContainer } from './json.ts';

type Container = Record<PropertyKey, unknown>;

/** A frozen part of the state, and the ordinary copy that a reducer changes in its place. */
export interface Draft {
  readonly origin: object;
  readonly copy: object;
}

export interface Drafts {
  /** What the reducer is given. */
  readonly root: object;
  /** Undefined for what the reducer made itself, and for the parts that it never looked at. */
  find(value: unknown): Draft | undefined;
}

/**
 * Lets a reducer change a frozen state. Each part is copied when it is first reached, and every operation then works
 * on an ordinary object or array. So order, identity and holes are those of plain JavaScript.
 */
export function openDrafts(state: object): Drafts {
  const drafts = new Map<unknown, Draft>();
  /** What the reducer put in, which stays itself even if it is frozen. */
  const given = new Set<unknown>();

  const isUntouched = (value: unknown): value is object =>
    isContainer(value) && !drafts.has(value) && Object.isFrozen(value) && !given.has(value);
  const reach = (value: unknown): unknown => (isUntouched(value) ? draftOf(value) : value);

  /** Through the proxy, these methods would copy every item that they move. */
  function direct(method: 'shift' | 'unshift' | 'splice'): (...values: unknown[]) => unknown {
    return function (this: unknown, ...values) {
      for (const value of values) given.add(value);
      const result: unknown = Reflect.apply(Array.prototype[method], drafts.get(this)?.copy ?? this, values);
      return method === 'splice' ? (result as unknown[]).map(reach) : reach(result);
    };
  }
  const movers = new Map<unknown, unknown>(
    (['shift', 'unshift', 'splice'] as const).map((method) => [Array.prototype[method], direct(method)]),
  );

  const handler: ProxyHandler<Container> = {
    get(copy, key) {
      // In users' data it is a key like any other, and must not lead to what every object shares.
      if (key === '__proto__' && !Object.hasOwn(copy, key)) return undefined;
      const value = copy[key];
      if (typeof value === 'function') return movers.get(value) ?? value;
      if (isUntouched(value)) Reflect.set(copy, key, draftOf(value));
      return copy[key];
    },
    set(copy, key, value) {
      given.add(value);
      if (key !== '__proto__') return Reflect.set(copy, key, value);
      return Reflect.defineProperty(copy, key, { value, enumerable: true, writable: true, configurable: true });
    },
  };

  function draftOf(origin: object): object {
    const copy = Array.isArray(origin) ? [...origin] : { ...origin };
    const proxy = new Proxy(copy as Container, handler);
    drafts.set(proxy, { origin, copy });
    return proxy;
  }

  return { root: draftOf(state), find: (value) => drafts.get(value) };
}
