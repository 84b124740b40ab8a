import { deepFreeze, type Path } from './json.ts';

/** Sets the value at a path or, with no value, deletes it. The empty path is the whole state. */
export type Patch = readonly [path: Path, value?: unknown];

type Container = Record<string | number, unknown>;

/**
 * Applies patches to a frozen state, copying each changed container once, and freezes the result.
 * Mutative's `apply` will not do: it throws on a path through "constructor", which is a fair key in users' data.
 */
export function applyPatches(state: unknown, patches: readonly Patch[]): unknown {
  const root: Container = { state };
  const copies: Container[] = [];
  for (const [path, value] of patches) {
    let parent = root;
    let key: string | number = 'state';
    for (const step of path) {
      let child = ownValue(parent, key) as Container;
      if (Object.isFrozen(child)) {
        child = shallowCopy(child);
        copies.push(child);
        assign(parent, key, child);
      }
      parent = child;
      key = step;
    }
    if (value === undefined) delete parent[key];
    else assign(parent, key, deepFreeze(value));
  }
  for (const copy of copies) Object.freeze(copy);
  return root.state;
}

function ownValue(container: Container, key: string | number): unknown {
  if (!Object.hasOwn(container, key)) throw new TypeError(`there is no "${key}" to change`);
  return container[key];
}

function shallowCopy(container: Container): Container {
  return (Array.isArray(container) ? [...container] : { ...container }) as Container;
}

function assign(container: Container, key: string | number, value: unknown): void {
  if (key !== '__proto__') container[key] = value;
  else Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });
}
